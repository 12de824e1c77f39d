// The four bosses. Nothing harms one but a seeker, so each arms the player with its own.
#include "game/engine/ship.h"
#include "game/modes/evade/internal.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/weapons.h"

#include <stddef.h>

enum {
    ARRIVAL_TICKS = SECONDS(2),
    ROUND_ATTACKS = 3,
    // A boss holds its fire while this many seekers are out.
    BROOD_MAX = 12,
    RED_BROOD_MAX = 120,

    WARDEN_SWAY_RATE = DEGREES(1) / 3, // a tick
    LAMPREY_SEGMENTS = 14,
    LAMPREY_JOINT_PIXELS = 16,
    LAMPREY_CATCH_UP_SPEED = FIXED(2),
    LAMPREY_TURNING_PIXELS = 90,
    LAMPREY_MISSED_ANGLE = DEGREES(75),

    GEMINI_ORBIT_PERCENT = 32, // of the field's shorter side
    GEMINI_SPIN = DEGREES(1) * 2 / 5,
    ARC_GAP_PIXELS = 9,
    ARC_WARNING_TICKS = 45,
    DASH_SPEED = FIXED(3),
    DASH_TICKS = 70,
    RETREAT_SPEED = FIXED_HALF,
    DASH_MARGIN_PIXELS = 36,

    QUEEN_SWAY_RATE = DEGREES(1) * 2 / 5,
    QUEEN_PHASES = 3,
    QUEEN_GUARDS = 5,
    GUARD_ORBIT_PIXELS = 56,
    GUARD_SPIN = DEGREES(1),
    GUARD_OUTWARD_SPEED = FIXED_HALF,
};

// Attacks that a boss makes in turn. Each period is the wait before that attack.
typedef Volley Round[ROUND_ATTACKS];

static const Round warden_rounds[] = {
    {{110, EVADE_WASP, 2, 70, AIM_SHIP, 6},
     {110, EVADE_WASP, 2, 70, AIM_SHIP, 6},
     {110, KIND_SEEKER_DIRECT, 2, 120, AIM_SHIP, 6}},
    {{100, EVADE_WASP, 3, 55, AIM_SHIP, 8},
     {100, EVADE_NEEDLE, 12, 30, AIM_SPIRAL, 8},
     {80, KIND_SEEKER_DIRECT, 2, 90, AIM_SHIP, 8}},
};
static const Round lamprey_rounds[] = {
    {{90, EVADE_WASP, 3, 50, AIM_AHEAD, 12},
     {90, KIND_SEEKER_DIRECT, 2, 100, AIM_AHEAD, 12},
     {90, KIND_SEEKER_STRAIGHT, 5, 22, AIM_AHEAD, 12}},
    {{70, EVADE_WASP, 2, 60, AIM_AHEAD, 14},
     {70, KIND_SEEKER_STRAIGHT, 5, 20, AIM_AHEAD, 14},
     {70, EVADE_WASP, 2, 60, AIM_AHEAD, 14}},
};
static const Round gemini_round = {{150, EVADE_WASP, 2, 60, AIM_SHIP, 8},
                                   {150, KIND_SEEKER_LEAD, 1, 0, AIM_SHIP, 8},
                                   {150, EVADE_HYDRA, 1, 0, AIM_SHIP, 8}};
// In place of that one, whose shrikes cut off a spark that was already hemmed in.
static const Round gemini_dart_round = {{150, EVADE_WASP, 2, 60, AIM_SHIP, 8},
                                        {150, KIND_SEEKER_STRAIGHT, 5, 18, AIM_SHIP, 8},
                                        {150, EVADE_HYDRA, 1, 0, AIM_SHIP, 8}};
// The last is a dash, which fires nothing.
static const Round gemini_alone_round = {{50, EVADE_NEEDLE, 10, 36, AIM_SPIRAL, 8},
                                         {50, EVADE_WASP, 3, 55, AIM_SHIP, 8},
                                         {130, EVADE_WASP, 0, 0, AIM_SHIP, 0}};
static const Round queen_rounds[QUEEN_PHASES] = {
    {{110, EVADE_GNAT, 14, 12, AIM_SHIP, 10},
     {110, EVADE_WASP, 3, 50, AIM_SHIP, 12},
     {110, EVADE_GNAT, 14, 12, AIM_SHIP, 10}},
    {{100, EVADE_NEEDLE, 18, 20, AIM_SPIRAL, 12},
     {80, EVADE_GNAT, 20, 10, AIM_SHIP, 10},
     {100, EVADE_HYDRA, 2, 80, AIM_SHIP, 10}},
    {{80, EVADE_GNAT, 24, 9, AIM_SHIP, 10},
     {70, EVADE_NEEDLE, 20, 18, AIM_SPIRAL, 12},
     {70, EVADE_WASP, 4, 40, AIM_SHIP, 12}},
};
// In place of her last, whose wasps ran down a spark that gnats and needles held against a wall.
static const Round queen_dart_round = {{80, EVADE_GNAT, 24, 9, AIM_SHIP, 10},
                                       {70, EVADE_NEEDLE, 20, 18, AIM_SPIRAL, 12},
                                       {70, KIND_SEEKER_STRAIGHT, 4, 40, AIM_SHIP, 12}};

// True on the tick that it attacks.
static bool attack(World *world, Actor *boss, const Round round)
{
    int first = world->pool.count;
    int brood = heat_any_red(world) ? RED_BROOD_MAX : BROOD_MAX;
    if ((world->evade.seekers >= brood && !boss->charging) ||
        !volley_step(world, boss, &round[boss->evade.boss.attacks]))
        return false;
    boss->evade.boss.attacks = (int16_t)((boss->evade.boss.attacks + 1) % ROUND_ATTACKS);
    // Seekers leave from the boss's rim, so as to be clear of it by the time they arm.
    for (int place = first; place < world->pool.count; place++) {
        Actor *seeker = &world->actors[world->pool.order[place]];
        seeker->at =
            vec_add(seeker->at, vec_polar(seeker->course.heading, FIXED(actor_radius(boss))));
    }
    return true;
}

// The boss's phase, from 0, when its health is cut into that many equal parts.
static int phase_of(const World *world, const Actor *boss, int phases)
{
    int full = actor_kind(world, boss)->health;
    return int_min((full - boss->health) * phases / full, phases - 1);
}

// A figure of eight round the middle, that leaves room to pass on every side.
static void sway(const World *world, Actor *boss, int rate)
{
    Angle angle = (Angle)((unsigned)boss->age * (unsigned)rate);
    int width = world->playfield.width;
    int height = world->playfield.height;
    int side = int_min(width, height) * 4 / 5;
    bool upright = height > width;
    Vec out = {angle_sin(upright ? (Angle)(2 * angle) : angle) * ((width - side) / 3),
               angle_sin(upright ? angle : (Angle)(2 * angle)) * ((height - side) / 3)};
    boss->velocity = vec_sub(vec_add(evade_field_middle(world), out), boss->at);
}

static Actor *arrive(World *world, int kind, Vec at)
{
    Actor *boss = actor_spawn(world, kind, at);
    boss->arriving = ARRIVAL_TICKS;
    boss->reload_ticks = WARNING_TICKS + 1;
    boss->course.heading = ship_bearing(world, boss);
    return boss;
}

void evade_boss_enter(World *world, int kind)
{
    if (world->evade.fixtures++ >= EVADE_FIXTURES_MAX)
        return;
    Vec middle = evade_field_middle(world);
    world_emit(world, EVENT_BOSS_COMING, NULL, 0);
    if (kind != EVADE_GEMINI) {
        arrive(world, kind, middle);
        return;
    }
    int side = int_min(world->playfield.width, world->playfield.height);
    for (int i = 0; i < 2; i++) {
        Vec out = vec_polar((Angle)(i * ANGLE_LEFT), FIXED(side * GEMINI_ORBIT_PERCENT / 100));
        evade_orbit_start(arrive(world, kind, vec_add(middle, out)), middle, GEMINI_SPIN);
    }
}

// The Warden: a fortress to circle. Wounded, it adds rings of needles.
void evade_warden_step(World *world, Actor *warden)
{
    sway(world, warden, WARDEN_SWAY_RATE);
    attack(world, warden, warden_rounds[phase_of(world, warden, COUNT_OF(warden_rounds))]);
}

static Actor *follower_of(World *world, const Actor *leader)
{
    FOR_EACH_ACTOR (Actor, segment, world)
        if (segment->kind == EVADE_LAMPREY_SEGMENT &&
            &world->actors[segment->parent.slot] == leader)
            return segment;
    return NULL;
}

// Turning after a spark that is close beside it would only wind its tail into a closed ring.
static bool has_missed(const Actor *head, const Actor *prey)
{
    Vec offset = vec_sub(prey->at, head->at);
    return vec_within(offset, FIXED(LAMPREY_TURNING_PIXELS)) &&
           int_abs(angle_between(head->course.heading, vec_angle(offset))) > LAMPREY_MISSED_ANGLE;
}

// The Lamprey: it hunts, and its head is armoured for as long as it has a tail.
void evade_lamprey_step(World *world, Actor *head)
{
    const Actor *leader = head;
    for (int i = 0; head->age == 1 && i < LAMPREY_SEGMENTS && !leader->gone; i++)
        leader = actor_launch(world, EVADE_LAMPREY_SEGMENT, leader, head->course.heading, 0);
    head->invulnerable = follower_of(world, head) != NULL;
    const Actor middle = {.at = evade_field_middle(world), .role = ROLE_SCENERY};
    const Actor *prey = ship_nearest(world, head->at);
    if (!prey || !world_contains(world, head->at, 0))
        prey = &middle;
    else if (world_has(world, LAMPREY_SWIMS_PAST) && has_missed(head, prey))
        prey = NULL;
    heat_pursue(world, head, prey);
    attack(world, head, lamprey_rounds[!head->invulnerable]);
}

void evade_segment_step(World *world, Actor *segment)
{
    const Actor *leader = actor_peek(world, segment->parent);
    if (!leader) {
        combat_destroy(world, segment, NOBODY);
        return;
    }
    Vec ahead = vec_sub(leader->at, segment->at);
    Fixed slack = vec_length(ahead) - FIXED(LAMPREY_JOINT_PIXELS);
    actor_set_course(segment, slack > 0 ? vec_angle(ahead) : segment->course.heading,
                     int_clamp(slack, 0, LAMPREY_CATCH_UP_SPEED + leader->course.speed / 2));
}

void evade_segment_ended(World *world, Actor *segment, int player)
{
    (void)player;
    Actor *follower = follower_of(world, segment);
    if (follower)
        follower->parent = segment->parent;
}

// Lays this twin's half of the arc. The warning shows where the twin will be when the arc strikes.
static void strike_arc(World *world, const Actor *twin)
{
    const EvadeOrbit *orbit = &twin->evade.orbit;
    Angle angle = angle_add(orbit->angle, ARC_WARNING_TICKS * orbit->spin);
    int length = fixed_floor(orbit->radius) - actor_radius(twin) + ARC_GAP_PIXELS / 2;
    for (int out = ARC_GAP_PIXELS / 2; out < length; out += ARC_GAP_PIXELS) {
        Actor *arc =
            actor_spawn(world, EVADE_ARC, vec_add(orbit->centre, vec_polar(angle, FIXED(out))));
        evade_orbit_start(arc, orbit->centre, orbit->spin);
        arc->arriving = ARC_WARNING_TICKS;
        arc->frame = out % sheets[SPRITE_EVADE_ARC].frames;
    }
}

// Gemini: twins that wheel about the middle, and close the way between them with an arc.
void evade_gemini_step(World *world, Actor *twin)
{
    const Volley *round = world_has(world, BOSSES_FIRE_DARTS) ? gemini_dart_round : gemini_round;
    if (attack(world, twin, round) && twin->evade.boss.attacks == 1)
        strike_arc(world, twin);
}

void evade_gemini_ended(World *world, Actor *twin, int player)
{
    (void)twin;
    (void)player;
    FOR_EACH_ACTOR (Actor, other, world) {
        if (other->kind == EVADE_ARC)
            other->gone = true;
        if (other->kind != EVADE_GEMINI)
            continue;
        other->gone = true;
        Actor *alone = actor_spawn(world, EVADE_GEMINI_ALONE, other->at);
        alone->reload_ticks = SECONDS(1);
    }
}

bool evade_is_about_to_dash(const Actor *actor)
{
    return actor->kind == EVADE_GEMINI_ALONE && actor->evade.boss.attacks == ROUND_ATTACKS - 1;
}

// The twin that is left charges like a bull, along the line it took when it began to glow.
void evade_gemini_alone_step(World *world, Actor *twin)
{
    int *dash_ticks = &twin->evade.boss.dash_ticks;
    if (*dash_ticks > 0) {
        Vec next = vec_ahead(twin->at, twin->velocity, 1);
        bool at_wall = !world_contains(world, next, -DASH_MARGIN_PIXELS) &&
                       vec_dot(twin->velocity, vec_sub(next, evade_field_middle(world))) > 0;
        *dash_ticks = at_wall || !world_contains(world, next, 0) ? 0 : *dash_ticks - 1;
        if (*dash_ticks == 0)
            twin->velocity = (Vec){0};
        return;
    }
    // Before a dash the twin backs away from the wall, so that there is a way round it.
    twin->velocity = twin->charging && evade_is_about_to_dash(twin)
                         ? (Vec){0}
                         : vec_limit(vec_sub(evade_field_middle(world), twin->at), RETREAT_SPEED);
    if (!twin->charging)
        twin->course.heading = ship_bearing(world, twin);
    if (attack(world, twin, gemini_alone_round) && twin->evade.boss.attacks == 0) {
        *dash_ticks = DASH_TICKS;
        actor_set_course(twin, twin->course.heading, DASH_SPEED);
    }
}

// The Queen: she calls out a new guard, and a worse swarm, with each third of her health.
void evade_queen_step(World *world, Actor *queen)
{
    int phase = phase_of(world, queen, QUEEN_PHASES);
    if (queen->evade.boss.phase <= phase) {
        queen->evade.boss.phase = (int16_t)(phase + 1);
        world_emit(world, EVENT_WARNING, queen, 0);
        for (int i = 0; i < QUEEN_GUARDS; i++) {
            Actor *guard = actor_launch(world, EVADE_GUARD, queen, ANGLE_RIGHT, 0);
            guard->evade.orbit = (EvadeOrbit){queen->at, 0, (Angle)(i * ANGLE_TURN / QUEEN_GUARDS),
                                              phase % 2 ? -GUARD_SPIN : GUARD_SPIN};
        }
    }
    sway(world, queen, QUEEN_SWAY_RATE);
    bool darts = phase == QUEEN_PHASES - 1 && world_has(world, BOSSES_FIRE_DARTS);
    attack(world, queen, darts ? queen_dart_round : queen_rounds[phase]);
}

void evade_guard_step(World *world, Actor *guard)
{
    const Actor *queen = actor_peek(world, guard->parent);
    if (!queen) {
        combat_destroy(world, guard, NOBODY);
        return;
    }
    EvadeOrbit *orbit = &guard->evade.orbit;
    orbit->centre = queen->at;
    orbit->radius = int_min(orbit->radius + GUARD_OUTWARD_SPEED, FIXED(GUARD_ORBIT_PIXELS));
    guard->course.heading = orbit->angle;
}
