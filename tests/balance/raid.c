#include "balance/targets.h"
#include "game/modes/raid/kinds.h"

enum {
    OTHER_FIELD_SEEDS = 4
};

// The heart comes out of Helios, so its time is that of the two together.
static void judge_bosses(const Series *expert)
{
    for (int kind = KIND_GAME_FIRST; kind < raid_kind_count; kind++) {
        int seconds = series_boss_seconds(expert, kind);
        const char *name = raid_kind(kind)->name;
        if (raid_group(kind) == RAID_GROUP_BOSS)
            judge(seconds >= 40 && seconds <= 80, "%s lasts the expert 40 to 80 s: %d s", name,
                  seconds);
        else if (raid_group(kind) == RAID_GROUP_MID_BOSS)
            judge(seconds >= 12 && seconds <= 35, "%s lasts the expert 12 to 35 s: %d s", name,
                  seconds);
    }
}

static void judge_spare_ships(const Series *expert)
{
    int most[SEEDS_MAX];
    int left[SEEDS_MAX];
    for (int i = 0; i < expert->count; i++) {
        const Trial *trial = &expert->trials[i];
        most[i] = trial->most_lives - 1;
        left[i] = int_max(trial->waves[int_min(trial->wave, TRIAL_WAVES)].lives - 1, 0);
    }
    int usual_most = median(most, expert->count);
    int usual_left = median(left, expert->count);
    judge(usual_most <= 4 && usual_left <= 2,
          "the expert holds at most four spare ships, and ends with at most two: %d and %d",
          usual_most, usual_left);
}

// It stops at the first game that reaches the ending, since each takes seconds.
static void judge_field(int width, int height)
{
    Entrant entrant = {MODE_RAID, STYLE_EXPERT, width, height};
    uint32_t seed = 1;
    while (seed <= OTHER_FIELD_SEEDS && !trial_run(&entrant, seed).finished)
        seed++;
    judge(seed <= OTHER_FIELD_SEEDS,
          "the expert reaches the ending at %dx%d within %d games: in game %u", width, height,
          OTHER_FIELD_SEEDS, seed);
}

void judge_raid(const Series by[STYLE_COUNT])
{
    judge_ending(by);
    judge_bosses(&by[STYLE_EXPERT]);
    judge_spare_ships(&by[STYLE_EXPERT]);
    judge_field(320, 240);
    judge_field(270, 480);
}
