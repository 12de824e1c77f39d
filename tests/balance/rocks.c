#include "game/modes/rocks/rocks.h"
#include "balance/targets.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    // A run holds a third of the upgrades, so a best tenth has to be large to show a favourite.
    RUNS_PER_SEED = 4,
    FIRST_RUN_SEED = 500001,
};

typedef struct {
    int score;
    uint32_t upgrades;
} Run;

static void judge_each_against_none(Series *series)
{
    series_play(series, (Entrant){MODE_ROCKS, STYLE_EXPERT, .upgrade = NO_UPGRADES}, "no upgrades");
    int none = series->score;
    int least = INT32_MAX;
    const char *weakest = "";
    for (int kind = ROCKS_UPGRADE_FIRST; kind < ROCKS_KIND_COUNT; kind++) {
        const char *name = rocks_game.kinds[kind].name;
        series_play(series, (Entrant){MODE_ROCKS, STYLE_EXPERT, .upgrade = kind}, name);
        weakest = series->score < least ? name : weakest;
        least = int_min(least, series->score);
    }
    judge(least > none, "every upgrade beats taking none: the weakest, %s, scores %d%%", weakest,
          (int)(100LL * least / int_max(none, 1)));
}

static int best_first(const void *a, const void *b)
{
    return int_sign(((const Run *)b)->score - ((const Run *)a)->score);
}

static void judge_best_tenth(int count)
{
    static Run runs[RUNS_PER_SEED * SEEDS_MAX];
    for (int i = 0; i < count; i++) {
        Trial trial =
            trial_run(&(Entrant){MODE_ROCKS, STYLE_EXPERT}, (uint32_t)(FIRST_RUN_SEED + i));
        runs[i] = (Run){trial.scores[0], trial.upgrades};
    }
    qsort(runs, (size_t)count, sizeof *runs, best_first);
    int tenth = int_max(count / 10, 1);
    int most = 0;
    const char *favourite = "";
    for (int kind = ROCKS_UPGRADE_FIRST; kind < ROCKS_KIND_COUNT; kind++) {
        int holders = 0;
        for (int i = 0; i < tenth; i++)
            holders += (runs[i].upgrades & rocks_upgrade_bit(kind)) != 0;
        favourite = holders > most ? rocks_game.kinds[kind].name : favourite;
        most = int_max(most, holders);
    }
    judge(100 * most <= 60 * tenth,
          "no upgrade is in more than 60%% of the best tenth of %d runs: %s is in %d%%", count,
          favourite, 100 * most / tenth);
}

void judge_upgrades(void)
{
    static Series series;
    judge_each_against_none(&series);
    judge_best_tenth(RUNS_PER_SEED * series.count);
}

void judge_rocks(const Series by[STYLE_COUNT])
{
    static Series square, upright;
    series_print_heading();
    series_play(&square, (Entrant){MODE_ROCKS, STYLE_NOVICE, 320, 240}, "4:3");
    series_play(&upright, (Entrant){MODE_ROCKS, STYLE_NOVICE, 270, 480}, "upright");
    if (by[STYLE_EXPERT].count >= SEEDS_FULL)
        judge_upgrades();
    else
        printf("NOT JUDGED: the upgrades need %d seeds\n", SEEDS_FULL);
    const Series *const fields[] = {&square, &upright};
    for (int i = 0; i < COUNT_OF(fields); i++)
        judge(fields[i]->seconds >= 60 && fields[i]->seconds <= 240 &&
                  fields[i]->seeker_percent >= 60,
              "the novice's time and seekers hold on %s field: %d s, %d%%",
              i == 0 ? "a 4:3" : "an upright", fields[i]->seconds, fields[i]->seeker_percent);
    judge_ending(by);
}
