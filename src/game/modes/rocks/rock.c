// Rocks themselves: how they drift, split and, at the last, come for the ships.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"
#include "game/rules/combat.h"
#include "game/rules/score.h"

enum {
    SPEED_GAIN_PERCENT_PER_WAVE = 3,
    SPEED_GAIN_WAVES_MAX = 45,
    SCATTER_ANGLE = DEGREES(35),
    MAGMA_BURST_PIXELS = 52, // for a large rock; less for smaller ones
    MAGMA_BURST_STEP_PIXELS = 12,
    MAGMA_FUSE_TICKS = 6,
    DROP_PERCENT = 3,
    IRON_GEM_PERCENT = 35,
    GEODE_GEMS = 3,
    PICKUP_DRIFT_SPEED = FIXED_RATIO(1, 4),

    STRAGGLER_SPEED = FIXED_RATIO(11, 10),
    STRAGGLER_THRUST = FIXED_RATIO(2, 100), // each tick
    SPARED_SPEED = FIXED_RATIO(17, 10),
    // A hardened straggler stops short of the ship, where a seeker can be led into it.
    HARDENED_SPEED = FIXED_RATIO(6, 10),
    HARDENED_STANDOFF_PIXELS = 64,
    HARDENED_EASE_TICKS = 25,
};

static const struct {
    int speed_percent;
    int pieces[ROCK_SIZE_COUNT];
} materials[MATERIAL_COUNT] = {
    [MATERIAL_STONE] = {100, {2, 2}}, [MATERIAL_ICE] = {135, {2, 3}},
    [MATERIAL_IRON] = {75, {2, 2}},   [MATERIAL_MAGMA] = {90, {2, 2}},
    [MATERIAL_SHADE] = {90, {2, 2}},
};

// Pixels a tick, slowest and fastest, in the first wave.
static const Fixed drift_speeds[ROCK_SIZE_COUNT][2] = {
    [ROCK_LARGE] = {FIXED_RATIO(25, 100), FIXED_RATIO(50, 100)},
    [ROCK_MEDIUM] = {FIXED_RATIO(40, 100), FIXED_RATIO(75, 100)},
    [ROCK_SMALL] = {FIXED_RATIO(55, 100), FIXED_RATIO(105, 100)},
};

Fixed rock_speed(World *world, int kind)
{
    const Fixed *range = drift_speeds[rocks_size(kind)];
    Fixed speed = random_between(&world->random, range[0], range[1]);
    int waves = int_min(world->wave - 1, SPEED_GAIN_WAVES_MAX);
    speed = int_percent(speed, 100 + SPEED_GAIN_PERCENT_PER_WAVE * waves);
    return int_percent(speed, materials[rocks_material(kind)].speed_percent);
}

void rocks_straggle(World *world, Actor *goal)
{
    if (world->rocks.progress.straggling_ticks < STRAGGLER_WARNING_TICKS)
        return;
    const Actor *ship = ship_nearest(world, goal->at);
    if (!ship)
        return;
    Vec offset = world_offset(world, goal->at, ship->at);
    bool spared = world->rocks.progress.sparing_ticks > SPARING_GRACE_TICKS;
    Fixed speed = spared ? SPARED_SPEED : STRAGGLER_SPEED;
    if (goal->armour == ARMOUR_HARDENED)
        speed =
            int_clamp((vec_length(offset) - FIXED(HARDENED_STANDOFF_PIXELS)) / HARDENED_EASE_TICKS,
                      -HARDENED_SPEED, HARDENED_SPEED);
    Vec wish = vec_polar(vec_angle(offset), int_percent(speed, world->tuning.enemy_speed_percent));
    goal->velocity =
        vec_add(goal->velocity, vec_limit(vec_sub(wish, goal->velocity), STRAGGLER_THRUST));
}

void rock_step(World *world, Actor *rock)
{
    rocks_straggle(world, rock);
    if (rock->rocks.rock.fuse_ticks > 0 && --rock->rocks.rock.fuse_ticks == 0) {
        score_link(world, rock->rocks.rock.lit_by, rock);
        combat_destroy(world, rock, rock->rocks.rock.lit_by);
    }
}

static void drop(World *world, int kind, const Actor *from)
{
    Actor *pickup = actor_spawn(world, kind, from->at);
    pickup->velocity = vec_polar(random_angle(&world->random), PICKUP_DRIFT_SPEED);
}

void rocks_maybe_drop(World *world, const Actor *from, int percent)
{
    static const int kinds[] = {
        KIND_PICKUP_MISSILES, KIND_PICKUP_MISSILES, KIND_PICKUP_FLARES, KIND_PICKUP_FLARES,
        KIND_PICKUP_TWIN,     KIND_PICKUP_SPREAD,   KIND_PICKUP_SHIELD, KIND_PICKUP_COOLANT,
    };
    if (random_chance(&world->random, percent))
        drop(world, kinds[random_between(&world->random, 0, COUNT_OF(kinds) - 1)], from);
}

// Takes the neighbours with it, and other magma a moment later, so that a string burns like a
// fuse. Pieces that this very blast made have no age yet, and are spared.
static void erupt(World *world, const Actor *magma, int player)
{
    int reach = MAGMA_BURST_PIXELS - MAGMA_BURST_STEP_PIXELS * (int)rocks_size(magma->kind);
    FOR_EACH_ACTOR (Actor, other, world) {
        if (!actor_is_hostile(other) || other->age == 0 || !actor_takes_fire(other) ||
            actor_kind(world, other)->boss ||
            !vec_within(world_offset(world, magma->at, other->at), FIXED(reach)))
            continue;
        if (!rocks_is_rock(other->kind) || rocks_material(other->kind) != MATERIAL_MAGMA) {
            score_link(world, player, other);
            combat_destroy(world, other, player);
        } else if (other->rocks.rock.fuse_ticks == 0) {
            other->rocks.rock.fuse_ticks = MAGMA_FUSE_TICKS;
            other->rocks.rock.lit_by = player;
        }
    }
}

static void split(World *world, const Actor *rock)
{
    Material material = rocks_material(rock->kind);
    RockSize size = rocks_size(rock->kind);
    int pieces = materials[material].pieces[size];
    Angle across = angle_add(vec_angle(rock->velocity), DEGREES(70));
    for (int i = 0; i < pieces; i++) {
        Actor *piece = rocks_spawn(world, ROCKS_ROCK((int)material, (int)size + 1), rock->at);
        int scatter = random_between(&world->random, -SCATTER_ANGLE, SCATTER_ANGLE);
        actor_set_course(piece, angle_add(across, i * ANGLE_TURN / pieces + scatter),
                         piece->course.speed);
    }
}

void rock_burst(World *world, Actor *rock, int player)
{
    Material material = rocks_material(rock->kind);
    if (material == MATERIAL_MAGMA)
        erupt(world, rock, player);
    if (rocks_size(rock->kind) != ROCK_SMALL)
        split(world, rock);
    else if (material == MATERIAL_IRON && random_chance(&world->random, IRON_GEM_PERCENT))
        drop(world, KIND_PICKUP_GEM, rock);
    else
        rocks_maybe_drop(world, rock, DROP_PERCENT);
}

void rocks_geode_burst(World *world, Actor *geode, int player)
{
    (void)player;
    for (int i = 0; i < GEODE_GEMS; i++)
        drop(world, KIND_PICKUP_GEM, geode);
}
