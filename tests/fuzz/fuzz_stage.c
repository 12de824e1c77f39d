// A stage is refused with a line and a cause, or else it can be played.
#include "fuzz/fuzz.h"

#include "game/raid/stage.h"
#include "game/world.h"

enum {
    TICKS_PLAYED = SECONDS(5)
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Campaign campaign;
    static Setup setup;
    static World world;
    TextError error;
    if (!stage_parse(&campaign, (const char *)data, (int)size, &error)) {
        require(error.line >= 1 && *error.cause);
        return 0;
    }
    setup_init(&setup, MODE_RAID, 1, 320, 240);
    memcpy(setup.stage_text, data, size);
    setup.stage_length = (int)size;
    // From just before its last line is due, so that the fuzzer need not wait for it.
    const Stage *stage = &campaign.stages[0];
    if (stage->entry_count)
        setup.start_tick = int_max(0, stage->entries[stage->entry_count - 1].tick - 1);
    world_start(&world, &setup);
    const Command firing[PLAYER_COUNT] = {{.held = ACTION_BIT(ACTION_FIRE)}};
    for (int tick = 0; tick < TICKS_PLAYED; tick++)
        world_step(&world, firing);
    return 0;
}
