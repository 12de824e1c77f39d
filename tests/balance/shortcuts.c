#include "balance/shortcuts.h"

#include "game/rules/ruleset.h"

#include <stdlib.h>
#include <string.h>

enum {
    // The search has seeds of its own, so what it keeps is judged on games that it has not seen.
    SEARCH_FIRST_SEED = 900001,
    SEARCH_SEEDS = 21, // with few, the leaders are merely the luckiest
    LEADERS = 12,
    // After each seed, a script is dropped unless it has this share of the last leader's worth.
    HOPEFUL_PERCENT = 70,
    MATCHES_LEAST = 40,
    PATH_BYTES = 64,
};

typedef struct {
    Script script;
    int worth;
} Leader;

static FILE *open_kept(ModeId mode, const char *how)
{
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "tests/balance/shortcuts/%s.txt", modes[mode].name);
    return fopen(path, how);
}

int shortcuts_load(ModeId mode, Script scripts[SHORTCUTS_KEPT])
{
    FILE *file = open_kept(mode, "r");
    int count = 0;
    while (file && count < SHORTCUTS_KEPT && script_read(&scripts[count], file))
        count++;
    if (file)
        fclose(file);
    return count;
}

// Its score or, between rivals, its share of the rounds in thousandths.
static int worth_of_game(ModeId mode, const Script *script, int seed)
{
    bool versus = modes[mode].ships_min > 1;
    Entrant entrant = {mode, .script = script, .partner = versus ? STYLE_NOVICE : STYLE_IDLE};
    Trial trial = trial_run(&entrant, (uint32_t)seed);
    return versus ? 1000 * trial.ships_lost[1] / int_max(trial.deaths, 1) : trial.scores[0];
}

// The median over the search's seeds, or 0 once it is plainly short of `to_beat`.
static int worth_of(ModeId mode, const Script *script, int to_beat)
{
    int worths[SEARCH_SEEDS];
    int64_t sum = 0;
    for (int i = 0; i < SEARCH_SEEDS; i++) {
        sum += worths[i] = worth_of_game(mode, script, SEARCH_FIRST_SEED + i);
        // One game says little, so the first needs only half as much.
        if (100 * sum < (int64_t)to_beat * HOPEFUL_PERCENT * (i ? 2 * (i + 1) : 1) / 2)
            return 0;
    }
    return modes[mode].ships_min > 1 ? (int)(sum / SEARCH_SEEDS) : median(worths, SEARCH_SEEDS);
}

// Leaders are in order of worth. A script that plays exactly as one of them does is no news.
static void enter(Leader leaders[LEADERS], ModeId mode, Script script)
{
    int worth = worth_of(mode, &script, leaders[LEADERS - 1].worth);
    int place = 0;
    while (place < LEADERS && leaders[place].worth > worth)
        place++;
    if (place == LEADERS || leaders[place].worth == worth)
        return;
    memmove(&leaders[place + 1], &leaders[place], (size_t)(LEADERS - 1 - place) * sizeof *leaders);
    leaders[place] = (Leader){script, worth};
}

bool shortcuts_search(ModeId mode, int tries)
{
    Leader leaders[LEADERS] = {0};
    Script kept[SHORTCUTS_KEPT];
    for (int count = shortcuts_load(mode, kept); count > 0; count--)
        enter(leaders, mode, kept[count - 1]);
    Random random = random_seeded((uint32_t)tries);
    for (int i = 0; i < tries; i++) {
        const Leader *parent = &leaders[random_between(&random, 0, LEADERS - 1)];
        bool refines = 2 * i >= tries && parent->worth > 0;
        enter(leaders, mode,
              refines ? script_varied(parent->script, &random) : script_random(&random));
    }
    FILE *file = open_kept(mode, "w");
    if (!file) {
        perror("balance: tests/balance/shortcuts");
        return false;
    }
    for (int i = 0; i < SHORTCUTS_KEPT && leaders[i].worth > 0; i++) {
        script_write(&leaders[i].script, file);
        printf("%8d ", leaders[i].worth);
        script_write(&leaders[i].script, stdout);
    }
    return fclose(file) == 0;
}

// The best median score of those kept or, with a rival, the most wins in 100. -1 if none is kept.
static int best_kept(ModeId mode, Style rival)
{
    static Series series;
    Script kept[SHORTCUTS_KEPT];
    int best = -1;
    int count = shortcuts_load(mode, kept);
    for (int i = 0; i < count; i++) {
        Entrant entrant = {mode, .script = &kept[i], .partner = rival,
                           .seeds_least = rival == STYLE_IDLE ? 0 : MATCHES_LEAST};
        series_play(&series, entrant, rival == STYLE_IDLE ? NULL : style_names[rival]);
        int wins = 0;
        for (const Trial *trial = series.trials; trial < series.trials + series.count; trial++)
            wins += trial->winner == 0;
        best = int_max(best, rival == STYLE_IDLE ? series.score : 100 * wins / series.count);
    }
    if (count == 0)
        judge(false, "shortcuts are kept: run make shortcuts GAME=%s", modes[mode].name);
    return best;
}

void judge_shortcuts(ModeId mode, const Series *novice)
{
    int best = best_kept(mode, STYLE_IDLE);
    if (best >= 0)
        judge(best < modes[mode].par && 2LL * best < 3LL * novice->score,
              "no shortcut reaches par, or 1.5x the novice: %d against %d and %d", best,
              modes[mode].par, novice->score * 3 / 2);
}

void judge_shortcuts_against(ModeId mode, Style rival, int percent)
{
    int best = best_kept(mode, rival);
    if (best >= 0)
        judge(best <= percent, "no shortcut beats the %s more than %d times in 100: %d",
              style_names[rival], percent, best);
}
