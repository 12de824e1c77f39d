// The boss: a core that is armoured for as long as any of its orbiting pods lives. Bare, it
// throws rings of shots; wounded, it adds magma and seekers that aim ahead.
#include "game/engine/ship.h"
#include "game/rules1/rocks/internal.h"
#include "game/rules1/rules1.h"

enum {
    ARRIVAL_TICKS = SECONDS(2),
    PODS_FIRST = 4,
    PODS_MAX = 8,
    WAVES_PER_EXTRA_POD = 4,
    HEALTH_PER_WAVE = 4,
    POD_ORBIT_PIXELS = 42,
    POD_ORBIT_TURN = DEGREES(3) / 4, // each tick
    POD_FIRE_TICKS = 260,
    RING_TICKS = 130,
    RING_SHOTS = 10,
    SHOT_SPEED_HOSTILE = FIXED_RATIO(11, 10),
    SEEKER_LAUNCH_SPEED = FIXED_RATIO(8, 10),
};

static Vec pod_place(const Actor *furnace, const Actor *pod)
{
    return vec_add(furnace->at, vec_polar(pod->rules1.rocks.pod.angle, FIXED(POD_ORBIT_PIXELS)));
}

void v1_furnace_spawn(World *world, Vec at)
{
    Actor *furnace = actor_spawn(world, V1_ROCKS_FURNACE, at);
    furnace->arriving = ARRIVAL_TICKS;
    furnace->invulnerable = true;
    int percent = world->tuning.hazard_percent;
    furnace->health = int_percent(furnace->health + HEALTH_PER_WAVE * world->wave, percent);
    furnace->rules1.rocks.core.wounded_health = furnace->health / 2;
    int pods = int_percent(PODS_FIRST + (world->wave - 1) / WAVES_PER_EXTRA_POD, percent);
    pods = int_min(pods, PODS_MAX);
    for (int i = 0; i < pods; i++) {
        Actor *pod = actor_launch(world, V1_ROCKS_FURNACE_POD, furnace, ANGLE_RIGHT, 0);
        pod->arriving = ARRIVAL_TICKS;
        pod->rules1.rocks.pod.angle = (Angle)(i * ANGLE_TURN / pods);
        pod->rules1.rocks.pod.sends_seekers = i % 2;
        pod->reload_ticks = SECONDS(1) + i * POD_FIRE_TICKS / pods;
        pod->at = pod_place(furnace, pod);
    }
    world_emit(world, EVENT_BOSS_COMING, furnace, 0);
}

void v1_furnace_pod_step(World *world, Actor *pod)
{
    const Actor *furnace = actor_peek(world, pod->parent);
    if (!furnace)
        return;
    pod->rules1.rocks.pod.angle = (Angle)(pod->rules1.rocks.pod.angle + POD_ORBIT_TURN);
    pod->velocity = world_offset(world, pod->at, pod_place(furnace, pod));
    bool seekers = pod->rules1.rocks.pod.sends_seekers;
    // Seekers leave outwards, so that they clear the core before they arm.
    pod->course.heading = seekers ? pod->rules1.rocks.pod.angle : ship_bearing(world, pod);
    if (v1_weapons_ready(world, pod, seekers ? POD_FIRE_TICKS : POD_FIRE_TICKS / 2))
        v1_weapons_fire_hostile(world, seekers ? KIND_SEEKER_LIMITED : KIND_HOSTILE_SHOT, pod,
                                pod->course.heading,
                                seekers ? SEEKER_LAUNCH_SPEED : SHOT_SPEED_HOSTILE);
}

static bool has_pods(const World *world)
{
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (actor->kind == V1_ROCKS_FURNACE_POD)
            return true;
    return false;
}

void v1_furnace_step(World *world, Actor *furnace)
{
    v1_actor_pursue(world, furnace, ship_nearest(world, furnace->at));
    furnace->invulnerable = has_pods(world);
    if (furnace->invulnerable || !v1_weapons_ready(world, furnace, RING_TICKS))
        return;
    Angle aim = ship_bearing(world, furnace);
    for (int i = 0; i < RING_SHOTS; i++)
        v1_weapons_fire_hostile(world, KIND_HOSTILE_SHOT, furnace,
                                angle_add(aim, i * ANGLE_TURN / RING_SHOTS), SHOT_SPEED_HOSTILE);
    if (furnace->health > furnace->rules1.rocks.core.wounded_health)
        return;
    v1_rock_spawn(world, V1_MATERIAL_MAGMA, V1_ROCK_SMALL, furnace->at);
    v1_weapons_fire_hostile(world, KIND_SEEKER_LEAD, furnace, angle_add(aim, DEGREES(90)),
                            2 * SEEKER_LAUNCH_SPEED);
}

void v1_furnace_ended(World *world, Actor *furnace, int player)
{
    (void)player;
    v1_combat_clear_projectiles(world);
    v1_rocks_maybe_drop(world, furnace, 100);
    v1_rocks_maybe_drop(world, furnace, 100);
}
