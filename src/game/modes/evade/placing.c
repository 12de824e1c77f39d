// Turns a cue into actors on a field of any shape.
//
// Waves are written for a field that is wider than it is tall. On an upright one they are turned on
// their side, so that they keep their proportions.
#include "game/engine/ship.h"
#include "game/modes/evade/internal.h"
#include "game/rules/ruleset.h"
#include "game/rules/weapons.h"

enum {
    ARRIVAL_TICKS = 50,
    FIRST_VOLLEY_TICKS = WARNING_TICKS + 5,
    INSET_PIXELS = 12,     // from the edge to 0 and 100 percent
    ROW_INSET_PIXELS = 4,  // for a row that sweeps the field, which must leave no lane beside it
    SHIP_ROOM_PIXELS = 80, // from a random place to any ship
    NEIGHBOUR_ROOM_PIXELS = 34,
    OPEN_FIELD_PERCENT = 12, // from the edge to a random place that is not on it
    PLACING_ATTEMPTS = 8,
    TURN_IN_HUNDREDTHS = 628, // of a radius
};

static bool is_upright(const World *world)
{
    return world->playfield.height > world->playfield.width;
}

Vec evade_field_middle(const World *world)
{
    return vec_pixels(world->playfield.width / 2, world->playfield.height / 2);
}

static Vec point_at(const World *world, Point percent, int inset)
{
    if (is_upright(world))
        percent = (Point){percent.y, 100 - percent.x};
    return vec_pixels(inset + (world->playfield.width - 2 * inset) * percent.x / 100,
                      inset + (world->playfield.height - 2 * inset) * percent.y / 100);
}

// A random place: on an edge for launchers and drifters, and otherwise in the open.
static Point random_percent(World *world, const Cue *cue)
{
    int along = random_between(&world->random, OPEN_FIELD_PERCENT, 100 - OPEN_FIELD_PERCENT);
    int across = random_between(&world->random, OPEN_FIELD_PERCENT, 100 - OPEN_FIELD_PERCENT);
    const Kind *kind = world_kind(world, cue->kind);
    bool from_edge = kind->flags & EVADE_LAUNCHES || kind->guidance.top_speed > 0;
    int drift = (int)cue->drift;
    if (drift > DRIFT_UP && from_edge && cue->ring == 0)
        drift = random_between(&world->random, DRIFT_RIGHT, DRIFT_UP);
    const Point places[] = {[DRIFT_RIGHT] = {0, along},
                            [DRIFT_DOWN] = {along, 0},
                            [DRIFT_LEFT] = {100, along},
                            [DRIFT_UP] = {along, 100}};
    return drift <= DRIFT_UP ? places[drift] : (Point){along, across};
}

static bool is_crowded(const World *world, Vec at)
{
    FOR_EACH_ACTOR (const Actor, actor, world) {
        int room = actor->role == ROLE_SHIP ? SHIP_ROOM_PIXELS : NEIGHBOUR_ROOM_PIXELS;
        if ((actor->role == ROLE_SHIP || actor->role == ROLE_ENEMY) &&
            vec_within(vec_sub(actor->at, at), FIXED(room + actor_radius(actor))))
            return true;
    }
    return false;
}

static int inset_of(const Cue *cue)
{
    return cue->is_row && cue->drift <= DRIFT_UP ? ROW_INSET_PIXELS : INSET_PIXELS;
}

const Actor *evade_hottest_spark(const World *world)
{
    const Actor *one = actor_peek(world, world->players[0].ship);
    const Actor *two = actor_peek(world, world->players[1].ship);
    return !one || (two && two->heat > one->heat) ? two : one;
}

static Vec anchor_of(World *world, const Cue *cue)
{
    if (cue->anchor == ANCHOR_POINT)
        return point_at(world, cue->at, inset_of(cue));
    if (cue->anchor == ANCHOR_SHIP && evade_hottest_spark(world))
        return evade_hottest_spark(world)->at;
    for (int attempt = 1;; attempt++) {
        Vec at = point_at(world, random_percent(world, cue), INSET_PIXELS);
        if (attempt == PLACING_ATTEMPTS || !is_crowded(world, at))
            return at;
    }
}

void evade_orbit_start(Actor *actor, Vec centre, int spin)
{
    Vec out = vec_sub(actor->at, centre);
    actor->evade.orbit = (EvadeOrbit){centre, vec_length(out), vec_angle(out), (int16_t)spin};
}

void evade_orbit_step(Actor *actor)
{
    EvadeOrbit *orbit = &actor->evade.orbit;
    orbit->angle = angle_add(orbit->angle, orbit->spin);
    actor->velocity =
        vec_sub(vec_add(orbit->centre, vec_polar(orbit->angle, orbit->radius)), actor->at);
}

static void set_moving(const World *world, const Cue *cue, Actor *actor, Vec anchor)
{
    if (cue->drift <= DRIFT_UP) {
        Angle heading = (Angle)(cue->drift * ANGLE_DOWN);
        actor_set_course(
            actor, is_upright(world) ? angle_add(heading, -DEGREES(90)) : heading,
            int_percent(FIXED(cue->speed) / TICKS_PER_SECOND, world->tuning.enemy_speed_percent));
    } else if (cue->drift != DRIFT_NONE) {
        int spin = DEGREES(cue->speed) / TICKS_PER_SECOND;
        evade_orbit_start(actor, anchor, cue->drift == DRIFT_CLOCKWISE ? spin : -spin);
    }
}

static void place(World *world, const Cue *cue, Vec at, Vec anchor)
{
    EvadeState *state = &world->evade;
    const Kind *kind = world_kind(world, cue->kind);
    bool seeks = kind->role == ROLE_SEEKER;
    bool circles = cue->drift == DRIFT_CLOCKWISE || cue->drift == DRIFT_ANTICLOCKWISE;
    // A place off the field is skipped, as an actor there would drift on with no warning.
    if ((!world_contains(world, at, 0) && !circles) ||
        (seeks ? state->seekers++ >= EVADE_SEEKERS_MAX : state->fixtures++ >= EVADE_FIXTURES_MAX))
        return;
    Actor *actor = actor_spawn(world, cue->kind, at);
    actor->course.heading =
        seeks && cue->ring > 0 ? vec_angle(vec_sub(anchor, at)) : ship_bearing(world, actor);
    set_moving(world, cue, actor, anchor);
    if (kind->flags & EVADE_LAUNCHES) {
        actor->evade.launcher.volleys = cue->volleys;
        actor->reload_ticks = FIRST_VOLLEY_TICKS;
        world_emit(world, EVENT_WARNING, actor, 0);
    }
    if (!kind->grounded && kind->role != ROLE_PICKUP)
        actor->arriving = ARRIVAL_TICKS;
}

void evade_cue_place(World *world, const Cue *cue)
{
    if (world_kind(world, cue->kind)->boss) {
        evade_boss_enter(world, cue->kind);
        return;
    }
    if (!cue->is_row && cue->ring == 0) {
        for (int i = 0; i < cue->count; i++) {
            Vec at = anchor_of(world, cue);
            place(world, cue, at, at);
        }
        return;
    }
    Vec anchor = anchor_of(world, cue);
    Vec span = vec_sub(point_at(world, cue->to, inset_of(cue)), anchor);
    int radius = int_min(world->playfield.width, world->playfield.height) * cue->ring / 100;
    int length = cue->is_row ? vec_whole_pixels(span) : radius * TURN_IN_HUNDREDTHS / 100;
    int count =
        cue->gap ? int_clamp(length / cue->gap + cue->is_row, 1, CUE_COUNT_MAX) : cue->count;
    // A ring's hole can be anywhere. A row's is never at its very end, where it would be missed.
    int spare = cue->is_row ? 1 : 0;
    int hole = random_between(&world->random, spare,
                              int_max(cue->is_row ? count - cue->hole - 1 : count - 1, spare));
    for (int i = 0; i < count; i++) {
        Vec out = cue->is_row ? vec_scale(span, FIXED(i) / int_max(count - 1, 1))
                              : vec_polar((Angle)(i * ANGLE_TURN / count), FIXED(radius));
        if (int_wrap(i - hole, count) >= cue->hole)
            place(world, cue, vec_add(anchor, out), anchor);
    }
}
