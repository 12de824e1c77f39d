// Seekers, and the rifts that keep them on the field: one opens, glows, lets a seeker out and
// closes. They are also the guarantee that whatever is hardened can be cracked.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/weapons.h"

#include <stddef.h>

enum {
    REFILL_TICKS = 150, // to open as many rifts as there should be seekers
    RED_SEEKERS_PERCENT = 200,

    // Each tick in the red adds the wave's number and the head start to the call for a pack.
    PACK_CALL = 700,
    PACK_WAVES_HEAD_START = 3,
    PACK_WAVES_MAX = 30,
    PACK_SIZE = 5,
    PACK_ANGLE = DEGREES(18), // between its wasps
    PACK_SEEKERS_MAX = 60,
    BAIT_PERCENT = 120,

    // The share of seekers that are shrikes, in place of the wave's own kind.
    RED_SHRIKE_PERCENT = 25,
    RED_SHRIKE_WAVE = 5, // and on
    LAP_SHRIKE_PERCENT = 35,

    EXTRA_SEEKERS_PER_LAP = 4,
    EXTRA_SEEKERS_MAX = 12,
    OVERTIME_EXTRA_SEEKERS = 2,
    CLEARANCE_PIXELS = 130,
    BEHIND_PIXELS = 36, // far enough for a seeker to arm before it gets there
    FIRE_TICKS = 40,    // after it opens
    LAUNCH_SPEED = FIXED_RATIO(3, 10),
    SWARM_SPEED = FIXED_RATIO(9, 10),
    HIVE_SWARM = 4,
    RED_HIVE_SWARM = 9,

    DRAWN_AFTER_TICKS = 60, // by when it is clear of a boss that fired it
    DRAWN_PIXELS = 24,
    DRAWN_TURN = DEGREES(4), // each tick
    LODESTONE_PIXELS = 40,
    LODESTONE_TURN = DEGREES(7),
};

static void bend(Actor *seeker, Vec offset, int turn)
{
    actor_set_course(seeker, angle_approach(seeker->course.heading, vec_angle(offset), turn),
                     seeker->course.speed);
}

const Actor *rocks_lodestone_for(const World *world, const Actor *seeker)
{
    if (seeker->age < SEEKER_ARMING_TICKS || !rocks_holds(world, seeker->player, ROCKS_LODESTONE))
        return NULL;
    FOR_EACH_ACTOR (const Actor, body, world) {
        if (body->role != ROLE_ENEMY || body->invulnerable || body->arriving)
            continue;
        Vec offset = world_offset(world, seeker->at, body->at);
        if (vec_within(offset, FIXED(actor_radius(body) + LODESTONE_PIXELS)) &&
            vec_dot(offset, seeker->velocity) > 0)
            return body;
    }
    return NULL;
}

// A seeker that would just miss a hardened body is bent into it, so that a lure need not be exact.
void rocks_seeker_step(World *world, Actor *seeker)
{
    heat_fly_missile(world, seeker);
    const Actor *lodestone = rocks_lodestone_for(world, seeker);
    if (lodestone)
        bend(seeker, world_offset(world, seeker->at, lodestone->at), LODESTONE_TURN);
    if (lodestone || seeker->age < DRAWN_AFTER_TICKS)
        return;
    FOR_EACH_ACTOR (const Actor, body, world) {
        if (body->armour != ARMOUR_HARDENED || body->arriving)
            continue;
        Vec offset = world_offset(world, seeker->at, body->at);
        int reach = int_min(actor_mask(body)->width, actor_mask(body)->height) / 2 + DRAWN_PIXELS;
        if (vec_within(offset, FIXED(reach)) && vec_dot(offset, seeker->velocity) > 0) {
            bend(seeker, offset, DRAWN_TURN);
            return;
        }
    }
}

void rocks_rift_step(World *world, Actor *rift)
{
    if (rift->age > FIRE_TICKS + 1)
        return;
    if (rift->age == 1)
        rift->reload_ticks = FIRE_TICKS;
    if (!weapons_ready(world, rift, SECONDS(2)))
        return;
    // Not a Volley, which the red would double: two hounds from one spot only hit each other.
    int count = 1 + rift->rocks.rift.swarm;
    int gap = rift->rocks.rift.is_pack ? PACK_ANGLE : 0;
    for (int i = 0; i < count; i++)
        weapons_fire_hostile(
            world, rift->rocks.rift.seeker, rift,
            angle_add(ship_bearing(world, rift),
                      gap ? (2 * i - count + 1) * gap / 2 : i * ANGLE_TURN / count),
            count > 1 ? SWARM_SPEED : LAUNCH_SPEED);
}

void rocks_hive_burst(World *world, Actor *hive, int player)
{
    (void)player;
    Actor *rift = actor_spawn(world, ROCKS_RIFT, hive->at);
    rift->rocks.rift.seeker = ROCKS_WASP;
    rift->rocks.rift.swarm = heat_any_red(world) ? RED_HIVE_SWARM : HIVE_SWARM;
}

// Counts the seekers that are on the field, or about to leave a rift.
static int count_seekers(const World *world)
{
    int count = 0;
    FOR_EACH_ACTOR (const Actor, actor, world)
        count +=
            actor->role == ROLE_SEEKER || (actor->kind == ROCKS_RIFT && actor->age < FIRE_TICKS);
    return count;
}

// The hardened thing that is nearest to a ship, or NULL.
static const Actor *nearest_hardened(const World *world)
{
    const Actor *nearest = NULL;
    int least = INT32_MAX;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        const Actor *ship =
            actor->armour == ARMOUR_HARDENED ? ship_nearest(world, actor->at) : NULL;
        int distance =
            ship ? vec_whole_pixels(world_offset(world, actor->at, ship->at)) : INT32_MAX;
        if (distance < least) {
            nearest = actor;
            least = distance;
        }
    }
    return nearest;
}

// Once a wave drags, rifts open behind a hardened body, so that it is in the seeker's way.
static void open_rift(World *world, int seeker)
{
    const Actor *hardened = world->rocks.progress.straggling_ticks ? nearest_hardened(world) : NULL;
    Vec at = world_point_clear_of_ships(world, CLEARANCE_PIXELS);
    if (hardened) {
        Vec behind =
            vec_polar(ship_bearing(world, hardened), FIXED(actor_radius(hardened) + BEHIND_PIXELS));
        Vec staged = rocks_wrap(world, vec_sub(hardened->at, behind));
        const Actor *ship = ship_nearest(world, staged);
        if (!vec_within(world_offset(world, staged, ship->at), FIXED(CLEARANCE_PIXELS / 2)))
            at = staged;
    }
    actor_spawn(world, ROCKS_RIFT, at)->rocks.rift.seeker = seeker;
}

// Time in the red draws packs of wasps on top of the wave's own seekers, which is the swarm that a
// vent is for. They come sooner with each wave, as the upgrades pile up.
static void supply_packs(World *world)
{
    RocksProgress *progress = &world->rocks.progress;
    int call = 0;
    for (int number = 0; number < PLAYER_COUNT; number++)
        if (world->players[number].red)
            call = int_max(call, rocks_holds(world, number, ROCKS_BAIT) ? BAIT_PERCENT : 100);
    progress->pack_call += int_percent(call, world->tuning.enemy_fire_percent) *
                           (PACK_WAVES_HEAD_START + int_min(world->wave, PACK_WAVES_MAX)) / 100;
    if (progress->pack_call < PACK_CALL)
        return;
    progress->pack_call = 0;
    if (count_seekers(world) >= PACK_SEEKERS_MAX)
        return;
    Actor *rift =
        actor_spawn(world, ROCKS_RIFT, world_point_clear_of_ships(world, CLEARANCE_PIXELS));
    rift->rocks.rift.seeker = ROCKS_WASP;
    rift->rocks.rift.swarm = PACK_SIZE - 1;
    rift->rocks.rift.is_pack = true;
}

void rocks_rifts_supply(World *world)
{
    RocksProgress *progress = &world->rocks.progress;
    // Sparing the last rock draws none, or it would pay.
    if (world_has(world, GROWING_SWARMS) && progress->sparing_ticks == 0)
        supply_packs(world);
    progress->rift_wait_ticks = int_max(progress->rift_wait_ticks - 1, 0);
    if (progress->rift_wait_ticks > 0 || actor_count(world, ROLE_BIT(ROLE_SHIP)) == 0)
        return;
    const RocksWave *wave = rocks_wave(world);
    bool red = heat_any_red(world);
    int lap = rocks_lap(world);
    int wanted = int_percent(wave->seekers, red ? RED_SEEKERS_PERCENT : 100) +
                 world->overtime * OVERTIME_EXTRA_SEEKERS +
                 int_min(lap * EXTRA_SEEKERS_PER_LAP, EXTRA_SEEKERS_MAX);
    if (count_seekers(world) >= wanted)
        return;
    int shrike_percent = (lap > 0) * LAP_SHRIKE_PERCENT +
                         (red && world->wave >= RED_SHRIKE_WAVE) * RED_SHRIKE_PERCENT;
    bool sharper = random_chance(&world->random, shrike_percent);
    open_rift(world, sharper ? ROCKS_SHRIKE : wave->seeker);
    progress->rift_wait_ticks = REFILL_TICKS * 100 / world->tuning.enemy_fire_percent / wanted;
}
