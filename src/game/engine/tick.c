// One tick: players, then the game, then actors, then collisions.
#include "game/engine/collision.h"
#include "game/engine/heat_sense.h"
#include "game/rules/ruleset.h"

#include <stddef.h>

enum {
    GAME_OVER_DELAY_TICKS = 90,
    STRAY_MARGIN_PIXELS = 48,
};

static void think(World *world, Actor *actor)
{
    const Kind *kind = actor_kind(world, actor);
    actor->age++;
    actor->flash = int_max(actor->flash - 1, 0);
    actor->charging = int_max(actor->charging - 1, 0);
    if (kind->frame_ticks > 0 && actor->age % kind->frame_ticks == 0)
        actor->frame = (actor->frame + 1) % sheets[actor->sprite].frames;
    if (kind->step)
        kind->step(world, actor);
    if (kind->life_ticks > 0 && actor->age >= kind->life_ticks)
        actor->gone = true;
}

static void move(World *world, Actor *actor)
{
    actor->at = vec_add(actor->at, actor->velocity);
    if (world_contains(world, actor->at, 0) || actor_kind(world, actor)->roams)
        return;
    if (world->wraps) {
        actor->at.x = int_wrap(actor->at.x, FIXED(world->playfield.width));
        actor->at.y = int_wrap(actor->at.y, FIXED(world->playfield.height));
    } else if (actor->role == ROLE_SHOT || !world_contains(world, actor->at, STRAY_MARGIN_PIXELS)) {
        actor->gone = true;
    }
}

// Everyone decides before anyone moves, so that slot order gives nobody an advantage.
static void step_actors(World *world)
{
    heat_list_decoys(world);
    heat_survey_targets(world);
    FOR_EACH_ACTOR (Actor, actor, world)
        if (actor->arriving == 0)
            think(world, actor);
    FOR_EACH_ACTOR (Actor, actor, world) {
        if (actor->arriving > 0)
            actor->arriving--;
        else
            move(world, actor);
        actor->shown_ticks = world_contains(world, actor->at, 0) ? actor->shown_ticks + 1 : 0;
    }
}

static void watch_for_game_over(World *world)
{
    for (int number = 0; number < PLAYER_COUNT && !world->finished; number++)
        if (player_is_in(&world->players[number]))
            return;
    if (!world->over && ++world->ending_ticks >= GAME_OVER_DELAY_TICKS) {
        world->over = true;
        world_emit(world, EVENT_GAME_OVER, NULL, 0);
    }
}

static void advance(World *world)
{
    world_game(world)->step(world);
    step_actors(world);
    collision_step(world);
    FOR_EACH_SLOT (slot, &world->pool)
        if (world->actors[slot].gone)
            pool_release(&world->pool, slot);

    int boss_health = world_boss_health(world);
    world->boss_health_max = boss_health > 0 ? int_max(world->boss_health_max, boss_health) : 0;
    for (int number = 0; number < PLAYER_COUNT; number++)
        world->players[number].pressed = 0;
    watch_for_game_over(world);
}

static void count_stats(World *world)
{
    Stats *stats = &world->stats;
    int seekers = 0;
    FOR_EACH_ACTOR (const Actor, actor, world)
        seekers += actor->role == ROLE_SEEKER && actor->shown_ticks > 0 && !actor->arriving;
    stats->seeker_ticks += seekers > 0;
    stats->most_seekers = (uint32_t)int_max((int)stats->most_seekers, seekers);
    stats->overheated_ticks += world->players[0].overheated || world->players[1].overheated;
    for (int i = 0; i < world->event_count; i++)
        if (world->events[i].type == EVENT_LURED && stats->lures++ == 0)
            stats->first_lure_tick = world->tick;
}

void world_step(World *world, const Command commands[PLAYER_COUNT])
{
    if (world->unplayable)
        return;
    world->tick++;
    world->event_count = 0;
    for (int number = 0; number < PLAYER_COUNT; number++)
        ruleset_of(world->rules)->step_player(world, number, &commands[number]);
    if (world->freeze_ticks > 0)
        world->freeze_ticks--;
    else
        advance(world);
    world->caption.shown_ticks = int_min(world->caption.shown_ticks + 1, world->caption.ticks);
    count_stats(world);
}
