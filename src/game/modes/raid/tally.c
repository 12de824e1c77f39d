// How a stage was flown, and the bonus for it. Two players share one.
#include "game/modes/raid/internal.h"

#include "game/rules/score.h"
#include <stddef.h>

enum {
    POINTS_PER_PERCENT = 5, // of the enemies destroyed
    POINTS_PER_LURE = 10,
    POINTS_PER_LINK = 20, // of the longest chain
    LURES_MAX = 9999,
    UNSCATHED_POINTS = 1000,
};

static void note_stats(RaidTally *tally, int number, const PlayerStats *stats)
{
    tally->counted[number].lures = stats->lures;
    tally->counted[number].ships_lost = stats->ships_lost;
}

void tally_start(World *world)
{
    world->raid.tally = (RaidTally){0};
    for (int number = 0; number < PLAYER_COUNT; number++)
        note_stats(&world->raid.tally, number, &world->players[number].stats);
}

// A continue starts a player's feats afresh, so they are added up as they come.
void tally_step(World *world)
{
    RaidTally *tally = &world->raid.tally;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Player *player = &world->players[number];
        int gained = int_max(player->stats.lures - tally->counted[number].lures, 0);
        tally->lures = int_min(tally->lures + gained, LURES_MAX);
        tally->ships_lost += player->stats.ships_lost > tally->counted[number].ships_lost;
        tally->best_chain = int_max(tally->best_chain, player->chain);
        note_stats(tally, number, &player->stats);
    }
}

void tally_pay(World *world)
{
    RaidTally *tally = &world->raid.tally;
    tally->percent = int_min(100 * tally->destroyed / int_max(tally->sent, 1), 100);
    int bonus = POINTS_PER_PERCENT * tally->percent + POINTS_PER_LURE * tally->lures +
                POINTS_PER_LINK * tally->best_chain + (tally->ships_lost ? 0 : UNSCATHED_POINTS);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        int before = world->players[number].score;
        score_add(world, number, bonus, NULL);
        tally->paid = int_max(tally->paid, world->players[number].score - before);
    }
}
