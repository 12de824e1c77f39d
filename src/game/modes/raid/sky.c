// Two rules that hold over every stage. Shots burn out short of the top, so that a formation is
// seen before it can be shot. And time spent in the red calls in interceptors.
#include "game/modes/raid/formation.h"
#include "game/modes/raid/internal.h"

#include <stddef.h>

enum {
    GUN_CEILING_PIXELS = 30,
    GRACE_TICKS = SECONDS(20),      // at the start of a game
    HALF_STAGE_TICKS = SECONDS(55), // on the stage's clock
    ENDLESS_WAVES_PER_LEVEL = 4,
    EDGE_PIXELS = 8,
    FLANK_WARNING_TICKS = 40,
    FLANK_LIFT_PIXELS = 40, // above the ship, at most
    INTERCEPTOR_SPEED = FIXED(1),
};

// Interceptors, by level. The level rises every half stage.
static const struct {
    int red_ticks; // that call in one
    bool flanks;   // it comes in beside the ship, where the gun does not point
} levels[] = {
    {600},       {200},       {240},       {220},       {460, true},
    {420, true}, {360, true}, {320, true}, {280, true}, {250, true},
};

// Sends an interceptor from the side that is farther from the ship.
static void intercept(World *world, const Actor *ship, bool flanks)
{
    bool from_left = ship->at.x > FIXED(STAGE_WIDTH / 2);
    Vec at = vec_pixels(from_left ? EDGE_PIXELS : STAGE_WIDTH - EDGE_PIXELS, -ENTRANCE_PIXELS);
    Actor *seeker = actor_spawn(world, KIND_SEEKER_LEAD, at);
    actor_set_course(seeker, ANGLE_DOWN, INTERCEPTOR_SPEED);
    if (flanks) {
        int lift = random_between(&world->random, 0, FLANK_LIFT_PIXELS);
        seeker->at.y = int_max(ship->at.y - FIXED(lift), FIXED(EDGE_PIXELS));
        seeker->arriving = FLANK_WARNING_TICKS;
        actor_set_course(seeker, vec_angle(vec_sub(ship->at, seeker->at)), INTERCEPTOR_SPEED);
    }
    world_emit(world, EVENT_FIRED, seeker, 0);
}

static const Actor *red_ship(const World *world)
{
    for (int number = 0; number < PLAYER_COUNT; number++)
        if (world->players[number].red)
            return actor_peek(world, world->players[number].ship);
    return NULL;
}

void sky_step(World *world)
{
    RaidState *state = &world->raid;
    FOR_EACH_ACTOR (Actor, shot, world)
        shot->gone |= shot->role == ROLE_SHOT && shot->at.y < FIXED(GUN_CEILING_PIXELS);
    const Actor *ship = red_ship(world);
    if (world->tick < GRACE_TICKS || !ship)
        return;
    int level = state->endless ? (world->wave + 1) / ENDLESS_WAVES_PER_LEVEL
                               : 2 * (world->wave - 1) + (state->clock > HALF_STAGE_TICKS);
    level = int_min(level, COUNT_OF(levels) - 1);
    if (++state->red_ticks * world->tuning.enemy_fire_percent >= levels[level].red_ticks * 100) {
        state->red_ticks = 0;
        intercept(world, ship, levels[level].flanks);
    }
}
