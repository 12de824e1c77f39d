// Launchers, and the things that come after a spark themselves.
#include "game/engine/ship.h"
#include "game/modes/evade/internal.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/weapons.h"

enum {
    LAUNCHER_TURN = DEGREES(4),
    LAUNCHER_LINGER_TICKS = SECONDS(2),
    SLEEPER_AWAKE_FRAME = 1,
    STALKER_SEPARATION_PIXELS = 30,
};

// A launcher fires its volleys and leaves, unless a missile is led back to it first.
void evade_launcher_step(World *world, Actor *launcher)
{
    launcher->course.heading =
        angle_approach(launcher->course.heading, ship_bearing(world, launcher), LAUNCHER_TURN);
    if (launcher->evade.launcher.volleys > 0) {
        if (world->evade.seekers < EVADE_SEEKERS_MAX && !world->truce)
            launcher->evade.launcher.volleys -=
                volley_step(world, launcher, &actor_kind(world, launcher)->volley);
    } else if (++launcher->evade.launcher.linger_ticks >= LAUNCHER_LINGER_TICKS) {
        launcher->gone = true;
        world_emit(world, EVENT_HYPERSPACE, launcher, 0);
    }
}

// The shell glows, and is then replaced by its volley.
static void burst_when_ready(World *world, Actor *shell)
{
    const Volley *volley = &actor_kind(world, shell)->volley;
    if (world->truce || !weapons_ready(world, shell, volley->period_ticks))
        return;
    volley_fire(world, shell, volley);
    shell->gone = true;
    world_emit(world, EVENT_DESTROYED, shell, BLAST_SMALL)->player = NOBODY;
}

void evade_hydra_step(World *world, Actor *hydra)
{
    heat_pursue(world, hydra, heat_lock(world, hydra));
    burst_when_ready(world, hydra);
}

void evade_sleeper_step(World *world, Actor *sleeper)
{
    if (heat_is_sensed(world, sleeper, EVADE_SLEEPER_COLD_PIXELS, EVADE_SLEEPER_HOT_PIXELS))
        sleeper->frame = SLEEPER_AWAKE_FRAME;
    if (sleeper->frame == SLEEPER_AWAKE_FRAME)
        burst_when_ready(world, sleeper);
}

// A stalker needs no fuel and ignores flares. Stalkers keep apart, or they would merge into one.
void evade_stalker_step(World *world, Actor *stalker)
{
    heat_pursue(world, stalker, evade_hottest_spark(world));
    FOR_EACH_ACTOR (const Actor, other, world) {
        Vec apart = vec_sub(stalker->at, other->at);
        if (other->kind == EVADE_STALKER && vec_within(apart, FIXED(STALKER_SEPARATION_PIXELS)))
            stalker->velocity = vec_add(stalker->velocity, vec_limit(apart, FIXED_HALF));
    }
}
