// Plays many bot games and prints a table of them, then each balance target as met or missed.
// Usage: balance SEEDS [GAME [BOT...]]. With bots named, it judges nothing and gives their detail;
// `hulls` in place of a bot judges that target alone.
#include "balance/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Series by[STYLE_COUNT];

static void balance(ModeId mode)
{
    static void (*const own_targets[MODE_COUNT])(const Series[STYLE_COUNT]) = {
        [MODE_ROCKS] = judge_rocks,
        [MODE_RAID] = judge_raid,
        [MODE_DUEL] = judge_duel,
        [MODE_EVADE] = judge_evade,
    };
    if (modes[mode].ranked)
        judge_common(mode, by);
    if (own_targets[mode])
        own_targets[mode](by);
}

static bool detail(ModeId mode, const char *name)
{
    if (strcmp(name, "hulls") == 0) {
        series_play(by, (Entrant){mode, STYLE_EXPERT}, NULL);
        judge_hulls(mode, by);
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
    int seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    ModeId chosen = argc > 2 ? mode_named(argv[2]) : MODE_COUNT;
    if (seeds < 1 || seeds > SEEDS_MAX || (argc > 2 && chosen == MODE_COUNT)) {
        fprintf(stderr, "usage: balance SEEDS [GAME [BOT...]], with 1 to %d seeds\n", SEEDS_MAX);
        return 2;
    }
    series_set_seeds(seeds);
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
