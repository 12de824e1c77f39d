// Rocks themselves: how they drift and split.
#include "game/rules1/rocks/internal.h"
#include "game/rules1/rules1.h"

enum {
    SPEED_GAIN_PERCENT_PER_WAVE = 6,
    ICE_SPEED_PERCENT = 135,
    IRON_SPEED_PERCENT = 75,
    SCATTER_ANGLE = DEGREES(35),
    MAGMA_BURST_PIXELS = 52, // for a large rock; less for smaller ones
    MAGMA_BURST_STEP_PIXELS = 12,
    DROP_PERCENT = 4,
    IRON_GEM_PERCENT = 35,
    PICKUP_DRIFT_SPEED = FIXED_RATIO(1, 4),
};

// Pixels a tick, slowest and fastest, in the first wave.
static const Fixed drift_speeds[V1_ROCK_SIZE_COUNT][2] = {
    [V1_ROCK_LARGE] = {FIXED_RATIO(25, 100), FIXED_RATIO(50, 100)},
    [V1_ROCK_MEDIUM] = {FIXED_RATIO(40, 100), FIXED_RATIO(75, 100)},
    [V1_ROCK_SMALL] = {FIXED_RATIO(55, 100), FIXED_RATIO(105, 100)},
};

Actor *v1_rock_spawn(World *world, V1Material material, V1RockSize size, Vec at)
{
    Actor *rock = actor_spawn(world, V1_ROCKS_ROCK(material, size), at);
    Fixed speed = random_between(&world->random, drift_speeds[size][0], drift_speeds[size][1]);
    speed = int_percent(speed, 100 + SPEED_GAIN_PERCENT_PER_WAVE * int_min(world->wave - 1, 25));
    speed = int_percent(speed, world->tuning.enemy_speed_percent);
    if (material == V1_MATERIAL_ICE || material == V1_MATERIAL_IRON)
        speed = int_percent(speed,
                            material == V1_MATERIAL_ICE ? ICE_SPEED_PERCENT : IRON_SPEED_PERCENT);
    actor_set_course(rock, random_angle(&world->random), speed);
    rock->frame = random_between(&world->random, 0, sheets[rock->sprite].frames - 1);
    return rock;
}

static void drop(World *world, int kind, const Actor *from)
{
    Actor *pickup = actor_spawn(world, kind, from->at);
    pickup->velocity = vec_polar(random_angle(&world->random), PICKUP_DRIFT_SPEED);
}

void v1_rocks_maybe_drop(World *world, const Actor *from, int percent)
{
    static const int kinds[] = {
        KIND_PICKUP_MISSILES, KIND_PICKUP_MISSILES, KIND_PICKUP_FLARES, KIND_PICKUP_FLARES,
        KIND_PICKUP_TWIN,     KIND_PICKUP_SPREAD,   KIND_PICKUP_SHIELD, KIND_PICKUP_COOLANT,
    };
    if (random_chance(&world->random, percent))
        drop(world, kinds[random_between(&world->random, 0, COUNT_OF(kinds) - 1)], from);
}

// Takes the neighbours with it. Pieces that this very blast made have no age yet, and are spared.
static void erupt(World *world, const Actor *magma, int player)
{
    int reach = MAGMA_BURST_PIXELS - MAGMA_BURST_STEP_PIXELS * (int)v1_rocks_size(magma->kind);
    FOR_EACH_ACTOR (Actor, other, world)
        if (actor_is_hostile(other) && other->age > 0 && other->kind != magma->kind &&
            !actor_kind(world, other)->boss &&
            vec_within(world_offset(world, magma->at, other->at), FIXED(reach)))
            v1_combat_destroy(world, other, player);
}

static void split(World *world, const Actor *rock)
{
    V1Material material = v1_rocks_material(rock->kind);
    V1RockSize size = v1_rocks_size(rock->kind);
    int pieces = material == V1_MATERIAL_ICE && size == V1_ROCK_MEDIUM ? 3 : 2;
    Angle across = angle_add(rock->course.heading, DEGREES(70));
    for (int i = 0; i < pieces; i++) {
        Actor *piece = v1_rock_spawn(world, material, size + 1, rock->at);
        int scatter = random_between(&world->random, -SCATTER_ANGLE, SCATTER_ANGLE);
        actor_set_course(piece, angle_add(across, i * ANGLE_TURN / pieces + scatter),
                         piece->course.speed);
    }
}

void v1_rock_burst(World *world, Actor *rock, int player)
{
    V1Material material = v1_rocks_material(rock->kind);
    if (material == V1_MATERIAL_MAGMA)
        erupt(world, rock, player);
    if (v1_rocks_size(rock->kind) != V1_ROCK_SMALL)
        split(world, rock);
    else if (material == V1_MATERIAL_IRON && random_chance(&world->random, IRON_GEM_PERCENT))
        drop(world, KIND_PICKUP_GEM, rock);
    else
        v1_rocks_maybe_drop(world, rock, DROP_PERCENT);
}
