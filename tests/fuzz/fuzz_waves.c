// A file of waves is refused with a line and a cause, or else it can be played.
#include "fuzz/fuzz.h"

#include "game/evade/evade.h"

enum {
    TICKS_PLAYED = SECONDS(5)
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static WaveList list;
    static Setup setup;
    static World world;
    TextError error;
    if (!waves_parse(&list, RULES_VERSION, (const char *)data, (int)size, &error)) {
        require(error.line >= 1 && *error.cause);
        return 0;
    }
    // The length picks the wave and the field's shape, so that the fuzzer can reach them all.
    setup_init(&setup, MODE_EVADE, 1, size % 2 ? FIELD_SIZE_MAX : FIELD_SIZE_MIN, 320);
    memcpy(setup.stage_text, data, size);
    setup.stage_length = (int)size;
    setup.start_wave = 1 + (int)size / 2 % list.wave_count;
    world_start(&world, &setup);
    require(!world.unplayable);
    const Command flying[PLAYER_COUNT] = {{.held = ACTION_BIT(ACTION_LEFT)}};
    for (int tick = 0; tick < TICKS_PLAYED; tick++)
        world_step(&world, flying);
    return 0;
}
