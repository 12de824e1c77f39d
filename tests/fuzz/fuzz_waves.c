// A file of waves, for Evade or Rocks, is refused with a line and a cause, or else it can be
// played.
#include "fuzz/fuzz.h"

#include "game/engine/world.h"
#include "game/modes/reader.h"

enum {
    TICKS_PLAYED = SECONDS(5)
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Setup setup;
    static World world;
    if (size > SETUP_STAGE_TEXT_MAX)
        return 0;
    ModeId mode = reader_mode_of((const char *)data, (int)size);
    // The length picks the wave and the field's shape, so that the fuzzer can reach them all.
    setup_init(&setup, mode == MODE_ROCKS ? mode : MODE_EVADE, 1,
               size % 2 ? FIELD_SIZE_MAX : FIELD_SIZE_MIN, 320);
    setup_set_text(&setup, data, (int)size);
    setup.start_wave = 1 + (int)size / 2 % EVADE_WAVES_MAX;
    TextError error;
    if (!setup_text_is_readable(&setup, &error)) {
        require(error.line >= 1 && *error.cause);
        return 0;
    }
    world_start(&world, &setup);
    require(!world.unplayable);
    const Command flying[PLAYER_COUNT] = {{.held = ACTION_BIT(ACTION_LEFT)}};
    for (int tick = 0; tick < TICKS_PLAYED; tick++)
        world_step(&world, flying);
    return 0;
}
