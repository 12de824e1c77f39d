#include "game/modes/rocks/rocks.h"
#include "balance/targets.h"

#include <stdlib.h>

enum {
    // A run holds a third of the upgrades, so a best tenth has to be large to show a favourite.
    RUNS_PER_SEED = 4,
};

typedef struct {
    int score;
    uint32_t upgrades;
} Run;

static void judge_each_against_none(void)
{
    static Series none, only;
    series_play(&none, (Entrant){MODE_ROCKS, STYLE_EXPERT, .upgrade = NO_UPGRADES}, "no upgrades");
    int least = INT32_MAX;
    const char *weakest = "";
    for (int kind = ROCKS_UPGRADE_FIRST; kind < ROCKS_KIND_COUNT; kind++) {
        const char *name = rocks_game.kinds[kind].name;
        series_play(&only, (Entrant){MODE_ROCKS, STYLE_EXPERT, .upgrade = kind}, name);
        while (only.score <= none.score && series_double((Series *[]){&only, &none}, 2))
            continue;
        int percent = (int)(100LL * only.score / int_max(none.score, 1));
        weakest = percent < least ? name : weakest;
        least = int_min(least, percent);
    }
    judge(least > 100, "every upgrade beats taking none: the weakest, %s, scores %d%%", weakest,
          least);
}

static int best_first(const void *a, const void *b)
{
    return int_sign(((const Run *)b)->score - ((const Run *)a)->score);
}

// The percentage of the best tenth that holds the upgrade which is commonest there.
static int favourite_percent(Run *runs, int count, const char **name)
{
    qsort(runs, (size_t)count, sizeof *runs, best_first);
    int tenth = int_max(count / 10, 1);
    int most = 0;
    for (int kind = ROCKS_UPGRADE_FIRST; kind < ROCKS_KIND_COUNT; kind++) {
        int holders = 0;
        for (int i = 0; i < tenth; i++)
            holders += (runs[i].upgrades & rocks_upgrade_bit(kind)) != 0;
        *name = holders > most ? rocks_game.kinds[kind].name : *name;
        most = int_max(most, holders);
    }
    return (100 * most + tenth - 1) / tenth;
}

static void judge_best_tenth(const Series *expert)
{
    static Run runs[RUNS_PER_SEED * SEEDS_MAX];
    const char *favourite = "";
    int count = 0;
    int doublings = 0;
    int percent;
    do {
        for (; count < RUNS_PER_SEED * series_seed_count() << doublings; count++) {
            Trial trial = count < expert->count ? expert->trials[count]
                                                : trial_run(&expert->entrant, series_seed(count));
            runs[count] = (Run){trial.scores[0], trial.upgrades};
        }
        percent = favourite_percent(runs, count, &favourite);
    } while (percent > 60 && series_may_double(doublings++));
    judge(percent <= 60,
          "no upgrade is in more than 60%% of the best tenth of %d runs: %s is in %d%%", count,
          favourite, percent);
}

void judge_upgrades(const Series *expert)
{
    judge_each_against_none();
    judge_best_tenth(expert);
}

void judge_rocks(const Series by[STYLE_COUNT])
{
    static Series square, upright;
    series_print_heading();
    series_play(&square, (Entrant){MODE_ROCKS, STYLE_NOVICE, 320, 240}, "4:3");
    series_play(&upright, (Entrant){MODE_ROCKS, STYLE_NOVICE, 270, 480}, "upright");
    judge_upgrades(&by[STYLE_EXPERT]);
    const Series *const fields[] = {&square, &upright};
    for (int i = 0; i < COUNT_OF(fields); i++)
        judge(fields[i]->seconds >= 60 && fields[i]->seconds <= 240 &&
                  fields[i]->seeker_percent >= 60,
              "the novice's time and seekers hold on %s field: %d s, %d%%",
              i == 0 ? "a 4:3" : "an upright", fields[i]->seconds, fields[i]->seeker_percent);
    judge_ending(by);
}
