#include "game/rules/score.h"

#include "game/rules/ruleset.h"

#include <stddef.h>

enum {
    LURE_POINTS = 50,
    VENT_POINTS = 50, // for a ring's first seeker, twice that for its second, and so on
    VENT_GROWTH_MAX = 10,
    SALVO_POINTS = 50,    // a hit, for each missile in its salvo
    SALVO_WAVES_MAX = 15, // that add to its worth
    CHAIN_WINDOW_TICKS = 36,
    // Each link is worth more than the last, up to a limit.
    LINK_POINTS = 5,
    LINK_GROWTH_MAX = 20,
    LIFE_GAP_FACTOR = 3, // between one extra life's score and the next's
};

static void earn_lives(World *world, int number)
{
    Player *player = &world->players[number];
    while (player->score >= player->next_life_score) {
        player->next_life_score = int_min(player->next_life_score * LIFE_GAP_FACTOR, SCORE_MAX + 1);
        player_gain_life(world, number);
    }
}

// Returns what was paid.
static int pay(World *world, int number, int points)
{
    if (number == NOBODY || world->overtime || !player_is_in(&world->players[number]))
        return 0;
    Player *player = &world->players[number];
    int64_t due = (int64_t)points * player->multiplier * (player->red ? RED_POINTS_FACTOR : 1);
    int paid = due < SCORE_MAX - player->score ? (int)due : SCORE_MAX - player->score;
    player->score += paid;
    earn_lives(world, number);
    return paid;
}

void score_add(World *world, int number, int points, const Actor *source)
{
    int paid = pay(world, number, points);
    if (paid > 0 && source)
        world_emit(world, EVENT_SCORED, source, paid)->player = number;
}

// NOBODY when alone, or between rivals.
static int partner_of(const World *world, int number)
{
    int other = 1 - number;
    bool flying = world->players[other].state == PLAYER_FLYING;
    return flying && !world_game(world)->versus ? other : NOBODY;
}

static void assist(World *world, int partner, int points)
{
    const Actor *ship = actor_peek(world, world->players[partner].ship);
    world_emit(world, EVENT_ASSISTED, ship, pay(world, partner, points))->player = partner;
}

void score_kill(World *world, int number, int points, const Actor *source)
{
    if (number == NOBODY || points == 0)
        return;
    score_add(world, number, points, source);
    int partner = partner_of(world, number);
    if (partner != NOBODY && world->players[partner].locks > 0 && world->players[number].locks == 0)
        assist(world, partner, points);
}

int score_multiplier_ticks(const Player *player)
{
    return int_percent(MULTIPLIER_TICKS, 100 + player->perks.multiplier_time_percent);
}

static void raise_multiplier_towards(Player *player, int most)
{
    player->multiplier += player->multiplier < most;
    player->multiplier_ticks = score_multiplier_ticks(player);
    player->stats.best_multiplier = int_max(player->stats.best_multiplier, player->multiplier);
}

static void raise_multiplier(Player *player)
{
    raise_multiplier_towards(player, MULTIPLIER_MAX);
}

void score_gem(World *world, int number)
{
    if (world_game(world)->gem_links > 0)
        raise_multiplier_towards(&world->players[number], GEM_MULTIPLIER_MAX);
}

void score_lure(World *world, int number, const Actor *seeker)
{
    Player *player = &world->players[number];
    raise_multiplier(player);
    player->stats.lures++;
    player->stats.red_lures += player->red;
    if (world_game(world)->missiles > 0)
        player->missiles = int_min(player->missiles + 1, SALVO_MAX);
    world_emit(world, EVENT_LURED, seeker, player->multiplier)->player = number;
    score_add(world, number, LURE_POINTS, seeker);

    int partner = partner_of(world, number);
    if (partner != NOBODY) {
        raise_multiplier(&world->players[partner]);
        assist(world, partner, LURE_POINTS);
    }
}

void score_vented(World *world, int number, const Actor *seeker)
{
    Player *player = &world->players[number];
    raise_multiplier(player);
    player->missiles = int_min(player->missiles + 1, SALVO_MAX);
    player->stats.best_vent = int_max(player->stats.best_vent, player->vent.caught);
    score_add(world, number, VENT_POINTS * int_min(player->vent.caught, VENT_GROWTH_MAX), seeker);
}

void score_salvo_hit(World *world, const Actor *missile)
{
    int percent = 100 + world_game(world)->salvo_percent * int_min(world->wave, SALVO_WAVES_MAX);
    if (world_has(world, SALVOS_PAY))
        score_add(world, missile->player, int_percent(SALVO_POINTS * missile->salvo_size, percent),
                  missile);
}

void score_link(World *world, int number, const Actor *source)
{
    if (number == NOBODY || world->players[number].state != PLAYER_FLYING)
        return;
    Player *player = &world->players[number];
    player->chain++;
    player->chain_ticks = CHAIN_WINDOW_TICKS;
    player->chain_points += LINK_POINTS * int_min(player->chain, LINK_GROWTH_MAX);
    player->chain_points = int_min(player->chain_points, SCORE_MAX);
    player->chain_at = source->at;
    player->stats.best_chain = int_max(player->stats.best_chain, player->chain);
    world_emit(world, EVENT_CHAINED, source, player->chain)->player = number;
    int gem_links = world_game(world)->gem_links;
    if (gem_links > 0 && player->chain % gem_links == 0 && !world->truce &&
        world_contains(world, source->at, 0))
        actor_spawn(world, KIND_PICKUP_GEM, source->at);
}

void score_end_chain(World *world, int number)
{
    Player *player = &world->players[number];
    if (player->chain >= CHAIN_WORTH_NOTICE) {
        Event *event = world_emit(world, EVENT_CHAIN_ENDED, NULL, player->chain);
        event->at = player->chain_at;
        event->player = number;
        int paid = pay(world, number, player->chain_points);
        event->points = paid;
    }
    player->chain = player->chain_ticks = player->chain_points = 0;
}

void score_wave(World *world, int bonus)
{
    Event *event = world_emit(world, EVENT_WAVE_CLEARED, NULL, 0);
    for (int number = 0; number < PLAYER_COUNT; number++)
        event->value = int_max(event->value, pay(world, number, bonus));
}

void score_step(World *world, int number)
{
    Player *player = &world->players[number];
    if (player->chain > 0 && --player->chain_ticks == 0)
        score_end_chain(world, number);
    bool holds = world->truce || world_game(world)->gem_links > 0;
    if (player->multiplier > 1 && !holds && --player->multiplier_ticks <= 0) {
        player->multiplier--;
        player->multiplier_ticks = score_multiplier_ticks(player);
    }
}
