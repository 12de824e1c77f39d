// Plays many bot games and prints a table of them, then each balance target as met or missed.
// Usage: balance SEEDS [GAME [BOT...]]. With bots named, it judges nothing and gives their detail;
// `hulls`, `upgrades` or `shortcuts` in place of a bot judges that target alone. SEEDS is a count,
// or a range such as 101-200. `balance search GAME TRIES` searches for shortcuts.
#include "balance/shortcuts.h"
#include "balance/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Series by[STYLE_COUNT];

static void balance(ModeId mode)
{
    static void (*const own_targets[MODE_COUNT])(const Series[STYLE_COUNT]) = {
        [MODE_ROCKS] = judge_rocks, [MODE_RAID] = judge_raid,   [MODE_DUEL] = judge_duel,
        [MODE_EVADE] = judge_evade, [MODE_BLITZ] = judge_blitz,
    };
    if (modes[mode].ranked)
        judge_common(mode, by);
    if (own_targets[mode])
        own_targets[mode](by);
}

static bool detail(ModeId mode, const char *name)
{
    if (strcmp(name, "upgrades") == 0 && mode == MODE_ROCKS) {
        series_play(by, (Entrant){mode, STYLE_EXPERT}, NULL);
        judge_upgrades(by);
        return true;
    }
    if (strcmp(name, "hulls") == 0) {
        series_play(by, (Entrant){mode, STYLE_EXPERT}, NULL);
        judge_hulls(mode, by);
        return true;
    }
    if (strcmp(name, "shortcuts") == 0) {
        if (modes[mode].ships_min > 1) {
            judge_shortcuts_against(mode, STYLE_NOVICE, 35);
            judge_shortcuts_against(mode, STYLE_EXPERT, 10);
        } else {
            series_play(by, (Entrant){mode, STYLE_NOVICE}, NULL);
            judge_shortcuts(mode, by);
        }
        return true;
    }
    for (Style style = 0; style < STYLE_COUNT; style++) {
        if (strcmp(name, style_names[style]) == 0) {
            series_play(
                by,
                (Entrant){mode, style, .partner = modes[mode].ships_min > 1 ? style : STYLE_IDLE},
                NULL);
            series_print_detail(by, mode);
            return true;
        }
    }
    fprintf(stderr, "balance: no bot is called %s\n", name);
    return false;
}

int main(int argc, char **argv)
{
    char *rest = "";
    int number = argc > 1 ? (int)strtol(argv[1], &rest, 10) : 0;
    int first = *rest == '-' ? number : 1;
    int seeds = *rest == '-' ? (int)strtol(rest + 1, NULL, 10) - first + 1 : number;
    ModeId chosen = argc > 2 ? mode_named(argv[2]) : MODE_COUNT;
    if (argc == 4 && strcmp(argv[1], "search") == 0 && chosen != MODE_COUNT)
        return !shortcuts_search(chosen, (int)strtol(argv[3], NULL, 10));
    if (seeds < 1 || seeds > SEEDS_MAX || (argc > 2 && chosen == MODE_COUNT)) {
        fprintf(stderr,
                "usage: balance SEEDS [GAME [BOT...]], with 1 to %d seeds\n       balance search "
                "GAME TRIES\n",
                SEEDS_MAX);
        return 2;
    }
    series_set_seeds(first, seeds);
    if (argc > 3) {
        series_print_heading();
        for (int i = 3; i < argc; i++)
            if (!detail(chosen, argv[i]))
                return 2;
        return judge_misses() > 0;
    }
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (argc < 3 || mode == chosen)
            balance(mode);
    return judge_misses() > 0;
}
