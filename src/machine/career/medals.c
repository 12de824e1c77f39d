#include "machine/career/medals.h"

#include "game/rules/ruleset.h"

#define MEASURE(name, amount)                                                                      \
    static int name(const World *world, int player)                                                \
    {                                                                                              \
        const PlayerStats *stats = &world->players[player].stats;                                  \
        return amount;                                                                             \
    }

MEASURE(lures, stats->lures)
MEASURE(red_lures, stats->red_lures)
MEASURE(cool_lures, stats->lures - stats->red_lures)
MEASURE(chain, stats->best_chain)
MEASURE(red_seconds, stats->longest_red_ticks / TICKS_PER_SECOND)
MEASURE(salvo, stats->best_salvo)
MEASURE(vent, stats->best_vent)
MEASURE(grazes, stats->grazes)
MEASURE(bosses_without_overheating, stats->overheats ? 0 : stats->bosses)
MEASURE(bosses_without_loss, stats->ships_lost ? 0 : stats->bosses)
MEASURE(wins_without_loss, world->winner == player && stats->ships_lost == 0)

static int wins(const World *world, int player)
{
    return world->winner == player;
}

static int endings(const World *world, int player)
{
    return player_is_in(&world->players[player]) ? world->endings : 0;
}

#define ANY MODE_COUNT

// A key is what the saved data knows a medal by, so it stays when the medal's goal changes.
const Medal medals[MEDAL_COUNT] = {
    {"lures_1", "FIRST BAIT", "Lead a seeker into something.", lures, 1, ANY},
    {"lures_25", "MATADOR", "Make 200 lures in one game.", lures, 200, ANY},
    {"lures_100", "PIED PIPER", "Make 400 lures in one game.", lures, 400, ANY},

    {"red_5", "WARM", "Stay in the red for 30 seconds.", red_seconds, 30, ANY},
    {"red_20", "SIMMER", "Stay in the red for 45 seconds.", red_seconds, 45, ANY},
    {"red_60", "SALAMANDER", "Stay in the red for a minute.", red_seconds, 60, ANY},

    {"chain_5", "FUSE", "Set off a chain of 30 blasts.", chain, 30, ANY},
    {"chain_15", "FIRECRACKER", "Set off a chain of 80 blasts.", chain, 80, ANY},
    {"chain_60", "WILDFIRE", "Set off a chain of 150 blasts.", chain, 150, ANY},

    {"salvo_3", "PAINTER", "Hold missile to mark 6 targets, then let go.", salvo, 6, ANY},
    {"salvo_8", "FULL RACK", "Fire a salvo of 8.", salvo, SALVO_MAX, ANY},
    {"cool_head", "COOL HEAD", "Beat 2 bosses without ever overheating.",
     bosses_without_overheating, 2, ANY},

    {"red_lures_3", "HOT BAIT", "Make 100 lures from the red.", red_lures, 100, ANY},
    {"multiplier_8", "EIGHTFOLD", "Catch 8 seekers in the ring of one vent.", vent, 8, ANY},
    {"red_lures_60", "LIGHTHOUSE", "Make 250 lures from the red.", red_lures, 250, ANY},

    {"cool_lures_10", "COLD BLOOD", "Make 120 lures from outside the red.", cool_lures, 120, ANY},
    {"grazes_40", "CLOSE SHAVE", "Brush past 60 seekers in Evade.", grazes, 60, MODE_EVADE},
    {"untouched", "UNTOUCHED", "Beat 2 bosses without losing a ship.", bosses_without_loss, 2, ANY},

    {"duel_lures_5", "BULLFIGHT", "Make 25 lures in a Duel.", lures, 25, MODE_DUEL},
    {"duel_win", "HOT POTATO", "Win a Duel.", wins, 1, MODE_DUEL},
    {"duel_sweep", "ICE COLD", "Win a Duel without losing a ship.", wins_without_loss, 1,
     MODE_DUEL},

    {"rocks_ending", "QUARRYMASTER", "Reach the ending of Rocks.", endings, 1, MODE_ROCKS},
    {"evade_ending", "LAST SPARK", "Reach the ending of Evade.", endings, 1, MODE_EVADE},
    {"raid_ending", "SUNDOWN", "Reach the ending of Raid.", endings, 1, MODE_RAID},
};

// From 0 to 100; -1 if it cannot be won in this game.
static int progress_percent(const Medal *medal, const World *world, int player)
{
    bool needs_missiles = medal->measure == salvo || medal->measure == vent;
    if ((medal->only_in != ANY && medal->only_in != world->mode) ||
        (needs_missiles && world_game(world)->missiles == 0))
        return -1;
    return 100 * int_min(medal->measure(world, player), medal->goal) / medal->goal;
}

MedalSet medals_earned(const World *world, int player)
{
    MedalSet set = 0;
    for (int i = 0; i < MEDAL_COUNT; i++)
        set |= (MedalSet)(progress_percent(&medals[i], world, player) == 100) << i;
    return set;
}

int medal_nearest(const World *world, int player, MedalSet held)
{
    int nearest = MEDAL_COUNT;
    int best = -1;
    for (int i = 0; i < MEDAL_COUNT; i++) {
        int percent = medal_is_in(held, i) ? -1 : progress_percent(&medals[i], world, player);
        if (percent > best) {
            nearest = i;
            best = percent;
        }
    }
    return nearest;
}

int medals_for_hull(HullId hull)
{
    static const int needed[HULL_COUNT] = {[HULL_EMBER] = 4, [HULL_FROST] = 10};
    return needed[hull];
}
