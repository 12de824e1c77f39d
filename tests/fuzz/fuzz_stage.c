// A stage is refused with a line and a cause, or else it can be played.
#include "fuzz/fuzz.h"

#include "game/engine/world.h"
#include "game/modes/raid/stage.h"

enum {
    TICKS_PLAYED = SECONDS(5)
};

static Setup setup;

static void set_up(int rules, const uint8_t *data, size_t size)
{
    setup_init_rules(&setup, rules, MODE_RAID, 1, 320, 240);
    memcpy(setup.stage_text, data, size);
    setup.stage_length = (int)size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Campaign campaign;
    static World world;
    if (size > SETUP_STAGE_TEXT_MAX)
        return 0;
    StageFaults faults;
    bool playable =
        stage_parse_all(&campaign, RULES_VERSION, (const char *)data, (int)size, &faults);
    require(playable || faults.count > 0);
    for (int i = 0; i < faults.count && i < STAGE_FAULTS_MAX; i++)
        require(faults.listed[i].line >= 1 && *faults.listed[i].cause);

    // Each version of the rules has its own reading, and no revision refuses what played before.
    for (int rules = 1; rules <= RULES_VERSION; rules++) {
        set_up(rules, data, size);
        TextError error;
        bool readable = setup_text_is_readable(&setup, &error);
        require(rules < RULES_VERSION || readable == playable);
        require(rules == RULES_1 || !readable || playable);
        if (!readable) {
            require(error.line >= 1 && *error.cause);
            continue;
        }
        // From just before its last line is due, so that the fuzzer need not wait for it.
        const Stage *stage = &campaign.stages[0];
        if (playable && stage->entry_count)
            setup.start_tick = int_max(0, stage->entries[stage->entry_count - 1].tick - 1);
        world_start(&world, &setup);
        const Command firing[PLAYER_COUNT] = {{.held = ACTION_BIT(ACTION_FIRE)}};
        for (int tick = 0; tick < TICKS_PLAYED; tick++)
            world_step(&world, firing);
    }
    return 0;
}
