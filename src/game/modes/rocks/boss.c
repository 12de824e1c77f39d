// What every boss does: it keeps inside the field, and goes through the phases of its Rig.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"
#include "game/modes/rocks/rigs.h"
#include "game/rules/weapons.h"

#include <stddef.h>

enum {
    HEALTH_PERCENT_PER_LAP = 50,
    HEALTH_LAPS_MAX = 8,
    PARTNER_HEALTH_PERCENT = 40,
    HINT_TICKS = 150,
    PHASE_PAUSE_TICKS = 100, // before its first attack
    REAR_TICKS = 78,
    REAR_TURN = DEGREES(9), // each tick
    AIMED_TICKS = 60,
    DASH_TICKS = 45,
    DASH_SPEED = FIXED(2),
    TURN_BACK_TICKS = 45, // it turns away from an edge that is this far ahead
    CIRCLE_LEAD = DEGREES(35),
    ROOM_PIXELS = 50,    // to dodge in, or the Wyrm's coils would wall a ship in
    MUZZLE_PERCENT = 80, // of the way out to its rim
};

static Vec keep_inside(const World *world, const Rig *rig, Vec at)
{
    return (Vec){
        int_clamp(at.x, FIXED(rig->reach_across),
                  FIXED(world->playfield.width - rig->reach_across)),
        int_clamp(at.y, FIXED(rig->reach_down), FIXED(world->playfield.height - rig->reach_down))};
}

static void take_guard(Actor *boss, const Phase *phase)
{
    boss->invulnerable = phase->guard == GUARD_INVULNERABLE;
    boss->armour = phase->guard == GUARD_HARDENED ? ARMOUR_HARDENED : ARMOUR_NONE;
}

void rocks_boss_arrive(World *world, Actor *boss)
{
    const Rig *rig = rocks_rig(boss->kind);
    bool partnered = player_is_in(&world->players[0]) && player_is_in(&world->players[1]);
    int percent = world->tuning.hazard_percent + partnered * PARTNER_HEALTH_PERCENT +
                  HEALTH_PERCENT_PER_LAP * int_min(rocks_lap(world), HEALTH_LAPS_MAX);
    boss->health = boss->rocks.rig.full_health = int_percent(boss->health, percent);
    boss->at = keep_inside(world, rig, boss->at);
    actor_set_course(boss, boss->course.heading, 0);
    take_guard(boss, &rig->phases[0]);
    world_emit(world, EVENT_BOSS_COMING, boss, 0);
}

static bool has_parts(const World *world, const Actor *boss)
{
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (actor->role == ROLE_ENEMY && actor_peek(world, actor->parent) == boss)
            return true;
    return false;
}

static void advance_phase(World *world, const Rig *rig, Actor *boss)
{
    if (boss->rocks.rig.phase + 1 >= rig->phase_count)
        return;
    const Phase *next = &rig->phases[boss->rocks.rig.phase + 1];
    int threshold = int_percent(boss->rocks.rig.full_health, next->health_percent);
    if ((next->health_percent > 0 && boss->health > threshold) ||
        (next->bare && has_parts(world, boss)))
        return;
    boss->rocks.rig.phase++;
    boss->rocks.rig.attack = 0;
    boss->reload_ticks = PHASE_PAUSE_TICKS;
    boss->charging = 0;
    take_guard(boss, next);
    // A boss with no animation has a frame for each phase.
    if (actor_kind(world, boss)->frame_ticks == 0)
        boss->frame = int_min(boss->rocks.rig.phase, sheets[boss->sprite].frames - 1);
    world_emit(world, EVENT_WARNING, boss, 0);
    if (next->hint)
        world_announce(world, "", next->hint, HINT_TICKS);
}

static Vec goal_of(const World *world, const Rig *rig, const Actor *boss)
{
    Vec middle = vec_pixels(world->playfield.width / 2, world->playfield.height / 2);
    if (rig->patrols) {
        // A figure of eight.
        Angle spin = boss->rocks.rig.spin;
        Vec swing = {fixed_mul(middle.x / 2, angle_sin(spin)),
                     fixed_mul(middle.y / 3, angle_sin((Angle)(2 * spin)))};
        return keep_inside(world, rig, vec_add(middle, swing));
    }
    const Actor *ship = ship_nearest(world, boss->at);
    Vec ahead =
        vec_ahead(boss->at, vec_polar(boss->course.heading, boss->course.speed), TURN_BACK_TICKS);
    bool has_room = vec_within(vec_sub(keep_inside(world, rig, ahead), ahead), 0);
    if (!ship || !has_room)
        return middle;
    Angle round = angle_add(vec_angle(vec_sub(boss->at, ship->at)), CIRCLE_LEAD);
    int radius = rig->phases[boss->rocks.rig.phase].circle_pixels;
    radius += world_has(world, BOSSES_LEAVE_ROOM) ? ROOM_PIXELS : 0;
    return vec_add(ship->at, vec_polar(round, FIXED(radius)));
}

static void move(const World *world, const Rig *rig, const Phase *phase, Actor *boss)
{
    Guidance guidance = actor_kind(world, boss)->guidance;
    guidance.top_speed = int_percent(int_percent(guidance.top_speed, phase->speed_percent),
                                     world->tuning.enemy_speed_percent);
    Target target = {.offset = vec_sub(goal_of(world, rig, boss), boss->at)};
    boss->rocks.rig.rearing = phase->attacks[boss->rocks.rig.attack].dashes &&
                              boss->reload_ticks > 0 && boss->reload_ticks <= REAR_TICKS;
    Vec velocity;
    if (boss->rocks.rig.dash_ticks > 0) {
        boss->rocks.rig.dash_ticks--;
        velocity = vec_polar(boss->course.heading,
                             int_percent(DASH_SPEED, world->tuning.enemy_speed_percent));
    } else if (boss->rocks.rig.rearing) {
        // Before a dash the boss turns to a ship, then holds that line long enough for the player
        // to see it.
        if (boss->reload_ticks > AIMED_TICKS && ship_nearest(world, boss->at))
            boss->course.heading = angle_approach(
                boss->course.heading,
                vec_angle(vec_sub(ship_nearest(world, boss->at)->at, boss->at)), REAR_TURN);
        velocity = (Vec){0};
    } else {
        velocity = guidance_step(&guidance, &boss->course, &target);
        if (rig->patrols)
            velocity = vec_limit(target.offset, boss->course.speed);
    }
    boss->velocity = vec_sub(keep_inside(world, rig, vec_add(boss->at, velocity)), boss->at);
}

// Moves a boss's new projectiles out to its rim, so that seekers do not arm inside it.
static void move_to_muzzles(World *world, const Actor *boss)
{
    const Mask *hull = actor_mask(boss);
    FOR_EACH_ACTOR (Actor, fired, world) {
        if (fired->age > 0 || fired->role == ROLE_ENEMY || actor_peek(world, fired->parent) != boss)
            continue;
        Vec out = vec_polar(fired->course.heading, FIXED_RATIO(MUZZLE_PERCENT, 200));
        fired->at = vec_add(fired->at, (Vec){out.x * hull->width, out.y * hull->height});
    }
}

static void attack(World *world, const Phase *phase, Actor *boss)
{
    const Attack *next = &phase->attacks[boss->rocks.rig.attack];
    if (!rocks_volley_step(world, boss, &next->volley))
        return;
    move_to_muzzles(world, boss);
    if (next->dashes)
        boss->rocks.rig.dash_ticks = DASH_TICKS;
    int after = boss->rocks.rig.attack + 1;
    bool more = after < PHASE_ATTACKS_MAX && phase->attacks[after].volley.period_ticks > 0;
    boss->rocks.rig.attack = more ? after : 0;
}

void rocks_boss_step(World *world, Actor *boss)
{
    const Rig *rig = rocks_rig(boss->kind);
    advance_phase(world, rig, boss);
    const Phase *phase = &rig->phases[boss->rocks.rig.phase];
    boss->rocks.rig.spin = angle_add(boss->rocks.rig.spin, rig->spin);
    move(world, rig, phase, boss);
    attack(world, phase, boss);
}
