// Where and when a wave's groups come on to the field, and where a new ship does.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"

#include <stddef.h>

enum {
    ARRIVAL_TICKS = 50,
    LANDMARK_ARRIVAL_TICKS = SECONDS(2),
    RAIN_ARRIVAL_TICKS = 70,
    CLEARANCE_PIXELS = 90,
    MORE_PERCENT_PER_LAP = 50,
    LAPS_MAX = 4,    // that add anything
    ENDLESS_MAX = 6, // of a kind that keeps coming, on the field at once
    HURRY_TICKS = 5, // of the script, for each tick that the field is all but clear

    STRING_GAP_PIXELS = 27,
    STRING_BEND = DEGREES(14),
    RING_PIXELS = 104,
    CROSSING_OUTSIDE_PIXELS = 12,
    CROSSING_MARGIN_PIXELS = 24,
    RAIN_HEADING = DEGREES(62),
    RAIN_GAP_PIXELS = 84,
    LANDMARK_OFFSET_PERCENT = 18, // of the field, from its middle
    SPAWN_CLEARANCE_PIXELS = 100,
};

Actor *rocks_spawn(World *world, int kind, Vec at)
{
    Actor *actor = actor_spawn(world, kind, at);
    Fixed speed =
        rocks_is_rock(kind) ? rock_speed(world, kind) : rocks_kinds[kind].guidance.top_speed;
    actor_set_course(actor, random_angle(&world->random),
                     int_percent(speed, world->tuning.enemy_speed_percent));
    if (rocks_is_rock(kind))
        actor->frame = random_between(&world->random, 0, sheets[actor->sprite].frames - 1);
    return actor;
}

static Actor *arrive(World *world, int kind, Vec at, int ticks)
{
    Actor *actor = rocks_spawn(world, kind, rocks_wrap(world, at));
    actor->arriving = ticks;
    if (rocks_kinds[kind].boss)
        rocks_boss_arrive(world, actor);
    rocks_rig_assemble(world, actor);
    return actor;
}

static Vec middle(const World *world)
{
    return vec_pixels(world->playfield.width / 2, world->playfield.height / 2);
}

// The position of a random ship, or the middle if there is none.
static Vec some_ship_at(World *world)
{
    const Actor *ship = ship_nearest(world, world_random_point(world, 0));
    return ship ? ship->at : middle(world);
}

static void send_scattered(World *world, int kind, int count)
{
    for (int i = 0; i < count; i++)
        arrive(world, kind, world_point_clear_of_ships(world, CLEARANCE_PIXELS), ARRIVAL_TICKS);
}

static bool is_clear_of_ships(const World *world, Vec at, int pixels)
{
    const Actor *ship = ship_nearest(world, at);
    return !ship || !vec_within(world_offset(world, at, ship->at), FIXED(pixels));
}

static void send_string(World *world, int kind, int count)
{
    Vec at = world_point_clear_of_ships(world, CLEARANCE_PIXELS);
    Angle along = random_angle(&world->random);
    int bend = random_sign(&world->random) * STRING_BEND;
    const Actor *first = NULL;
    for (int i = 0; i < count; i++) {
        if (is_clear_of_ships(world, at, CLEARANCE_PIXELS / 2)) {
            Actor *bead = arrive(world, kind, at, ARRIVAL_TICKS);
            first = first ? first : bead;
            actor_set_course(bead, first->course.heading, first->course.speed);
        }
        at = rocks_wrap(world, vec_add(at, vec_polar(along, FIXED(STRING_GAP_PIXELS))));
        along = angle_add(along, bend);
    }
}

static void send_ring(World *world, int kind, int count)
{
    Vec centre = some_ship_at(world);
    Angle first = random_angle(&world->random);
    for (int i = 0; i < count; i++) {
        Angle inwards = angle_add(first, i * ANGLE_TURN / count);
        Vec at = vec_sub(centre, vec_polar(inwards, FIXED(RING_PIXELS)));
        actor_set_course(arrive(world, kind, at, ARRIVAL_TICKS), inwards, 0);
    }
}

static void send_crossing(World *world, int kind, int count)
{
    int way = random_sign(&world->random);
    int x = way > 0 ? -CROSSING_OUTSIDE_PIXELS : world->playfield.width + CROSSING_OUTSIDE_PIXELS;
    for (int i = 0; i < count; i++) {
        Vec at = {FIXED(x), world_random_point(world, CROSSING_MARGIN_PIXELS).y};
        Actor *actor = rocks_spawn(world, kind, at);
        actor->velocity = (Vec){way * actor->course.speed, 0};
    }
}

static void send_rain(World *world, int kind, int count)
{
    Vec ship = some_ship_at(world);
    Fixed x =
        ship.x - fixed_mul(ship.y, fixed_div(angle_cos(RAIN_HEADING), angle_sin(RAIN_HEADING)));
    for (int i = 0; i < count; i++) {
        // To either side in turn, and one after another.
        Vec at = {x + FIXED((i % 2 ? 1 : -1) * ((i + 1) / 2) * RAIN_GAP_PIXELS), 0};
        // A lane that begins off the side comes in through it.
        if (at.x < 0)
            at = (Vec){
                0, fixed_mul(-at.x, fixed_div(angle_sin(RAIN_HEADING), angle_cos(RAIN_HEADING)))};
        if (!world_contains(world, at, 0))
            continue;
        Actor *meteor = arrive(world, kind, at, RAIN_ARRIVAL_TICKS + i * WARNING_TICKS / 3);
        actor_set_course(meteor, RAIN_HEADING, meteor->course.speed);
    }
}

// A landmark stands off centre along the field's longer side, away from the ships.
static void send_landmark(World *world, int kind)
{
    bool wide = world->playfield.width >= world->playfield.height;
    Vec offset = vec_pixels(wide * int_percent(world->playfield.width, LANDMARK_OFFSET_PERCENT),
                            !wide * int_percent(world->playfield.height, LANDMARK_OFFSET_PERCENT));
    Vec at = middle(world);
    bool ships_beyond = vec_dot(vec_sub(some_ship_at(world), at), offset) > 0;
    arrive(world, kind, ships_beyond ? vec_sub(at, offset) : vec_add(at, offset),
           LANDMARK_ARRIVAL_TICKS);
}

static void send(World *world, const RocksGroup *group)
{
    int percent = 100 + MORE_PERCENT_PER_LAP * int_min(rocks_lap(world), LAPS_MAX);
    int count = (group->count * percent + 50) / 100;
    int scaled = int_max(1, (count * world->tuning.hazard_percent + 50) / 100);
    switch (group->layout) {
    case LAYOUT_SCATTER:
        send_scattered(world, group->kind, world_hazards(world, count));
        break;
    case LAYOUT_EXACT:
        send_scattered(world, group->kind, count);
        break;
    case LAYOUT_STRING:
        send_string(world, group->kind, scaled);
        break;
    case LAYOUT_RING:
        send_ring(world, group->kind, scaled);
        break;
    case LAYOUT_CROSSING:
        send_crossing(world, group->kind, count);
        break;
    case LAYOUT_RAIN:
        send_rain(world, group->kind, world_hazards(world, count));
        break;
    case LAYOUT_LANDMARK:
        send_landmark(world, group->kind);
        break;
    }
}

static int count_of_kind(const World *world, int kind)
{
    int count = 0;
    FOR_EACH_ACTOR (const Actor, actor, world)
        count += actor->kind == kind;
    return count;
}

// An endless group goes by the clock. The others follow the script, which runs faster on a clear
// field. True if the group has a goal still to send.
static bool step_group(World *world, const RocksGroup *group, int *sent)
{
    const RocksProgress *progress = &world->rocks.progress;
    int due = group->tick + *sent * group->every_ticks;
    if (group->times == 0) {
        if (world->rocks.phase_ticks < due)
            return false;
        ++*sent;
        if (count_of_kind(world, group->kind) < ENDLESS_MAX)
            send(world, group);
        if (group->layout != LAYOUT_RAIN)
            world_emit(world, EVENT_WARNING, NULL, 0)->at = middle(world);
        return false;
    }
    if (*sent < group->times && progress->script_ticks >= due) {
        ++*sent;
        send(world, group);
    }
    return *sent < group->times && rocks_has(group->kind, ROCKS_IS_GOAL);
}

bool rocks_arrivals_step(World *world, bool field_is_clear)
{
    RocksProgress *progress = &world->rocks.progress;
    const RocksWave *wave = rocks_wave(world);
    bool more_to_come = false;
    for (int i = 0; i < wave->group_count; i++)
        more_to_come |= step_group(world, &wave->groups[i], &progress->sent[i]);
    progress->script_ticks = int_min(progress->script_ticks + (field_is_clear ? HURRY_TICKS : 1),
                                     SECONDS(wave->par_seconds));
    return more_to_come;
}

// The middle, unless something that a shield cannot outlast is there: then across from that.
Vec rocks_spawn_point(const World *world, int player)
{
    Vec at = ship_centre_spawn(world, player);
    FOR_EACH_ACTOR (const Actor, actor, world) {
        const Kind *kind = actor_kind(world, actor);
        bool is_in_the_way =
            kind->blast == BLAST_BOSS || (kind->armour == ARMOUR_SOLID && kind->roams);
        Vec away = vec_sub(at, actor->at);
        if (is_in_the_way && vec_within(away, FIXED(SPAWN_CLEARANCE_PIXELS)))
            return rocks_wrap(
                world, vec_add(at, vec_polar(vec_angle(away), FIXED(SPAWN_CLEARANCE_PIXELS))));
    }
    return at;
}
