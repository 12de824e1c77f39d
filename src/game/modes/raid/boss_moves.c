// The paths that bosses fly, and what they can do when they have glowed.
#include "game/engine/ship.h"
#include "game/modes/raid/boss_plans.h"
#include "game/modes/raid/formation.h"
#include "game/rules/heat.h"
#include "game/rules/weapons.h"

enum {
    STRIKE_MARGIN_PIXELS = 10,
    STRIKE_LIFT_PIXELS = 70, // the most by which one lags another, or one blast would end them all
    RAKE_REACH_PIXELS = 60,  // from the middle, which leaves a refuge at either edge
    RAKE_SPEED = FIXED_RATIO(6, 10),
    RAKE_TICKS = 130,
    RAM_SPEED = FIXED(3),
    RAM_TICKS = 60,
    RAM_SHORT_PIXELS = 70, // of the bottom, so that a ship can duck under it
    VANISH_TICKS = 45,
    VANISH_LEAP_PIXELS = 30, // from the middle, at least
    VANISH_REACH_PIXELS = 62,
    VANISH_DEPTH_PIXELS = 44,
};

static Angle phase(int ticks, int period)
{
    return (Angle)(ticks % period * ANGLE_TURN / period);
}

// From 0 to `pixels`, back through 0 to minus that, and to 0 again in `period` ticks.
static Fixed wave(int ticks, int period, int pixels)
{
    return angle_sin(phase(ticks, period)) * pixels;
}

// From 0 to `pixels` and back.
static Fixed dip(int ticks, int period, int pixels)
{
    return (FIXED_ONE - angle_cos(phase(ticks, period))) * pixels / 2;
}

// A triangle wave: the same swing as wave(), at an even speed.
static Fixed zigzag(int ticks, int period, int pixels)
{
    int along = phase(ticks + period / 4, period); // 0 at one end, and half a turn at the other
    return (FIXED_ONE - 4 * int_abs(along - ANGLE_TURN / 2)) * pixels;
}

static Fixed capped(Fixed offset, int pixels)
{
    return int_clamp(offset, -FIXED(pixels), FIXED(pixels));
}

// Dashes from side to side, and hangs at each.
Vec path_strafe(const Actor *core, int ticks)
{
    (void)core;
    return (Vec){capped(wave(ticks, 380, 90), 60), dip(ticks, 190, 14)};
}

// Creeps along the top, between charges.
Vec path_prowl(const Actor *core, int ticks)
{
    (void)core;
    return (Vec){zigzag(ticks, 520, 70), -FIXED(10)};
}

Vec path_eight(const Actor *core, int ticks)
{
    (void)core;
    return (Vec){wave(ticks, 520, 88), FIXED(14) + wave(ticks, 260, 36)};
}

// Walks its beat, corner to corner.
Vec path_square(const Actor *core, int ticks)
{
    (void)core;
    return (Vec){capped(zigzag(ticks, 720, 120), 60),
                 FIXED(10) + capped(zigzag(ticks + 540, 720, 44), 22)};
}

// High at the sides and low through the middle.
Vec path_swoop(const Actor *core, int ticks)
{
    (void)core;
    return (Vec){wave(ticks, 480, 62), dip(ticks + 120, 240, 44)};
}

// Holds a station to one side, and then steams over to the other.
Vec path_cruise(const Actor *core, int ticks)
{
    (void)core;
    return (Vec){capped(zigzag(ticks, 840, 100), 48), wave(ticks, 200, 3)};
}

Vec path_bounce(const Actor *core, int ticks)
{
    (void)core;
    return (Vec){zigzag(ticks, 460, 74), FIXED(18) + zigzag(ticks + 250, 330, 30)};
}

Vec path_pendulum(const Actor *core, int ticks)
{
    (void)core;
    int swing = fixed_round(wave(ticks, 400, DEGREES(42)));
    return vec_sub(vec_polar(angle_add(ANGLE_DOWN, swing), FIXED(90)), vec_pixels(0, 76));
}

// Hangs wherever it last appeared.
Vec path_lurk(const Actor *core, int ticks)
{
    return vec_add(core->raid.core.lair, (Vec){wave(ticks, 240, 8), wave(ticks, 150, 4)});
}

Vec path_tide(const Actor *core, int ticks)
{
    (void)core;
    return (Vec){wave(ticks, 1100, 26), dip(ticks, 700, 46)};
}

// Wanders low enough on the field for a ship to fly round it.
Vec path_wander(const Actor *core, int ticks)
{
    (void)core;
    return (Vec){wave(ticks, 620, 64), FIXED(44) + wave(ticks, 410, 22)};
}

// The core aims once, and a sweep is centred on that aim.
void act_fire(World *world, Actor *core, const BossAttack *attack)
{
    Volley volley = attack->volley;
    int turn = DEGREES(attack->turn_degrees);
    if (core->raid.core.acted > 0) {
        core->course.heading = angle_add(core->course.heading, turn);
    } else {
        Angle aim = volley.aim == AIM_SHIP     ? ship_bearing(world, core)
                    : volley.aim == AIM_SPIRAL ? random_angle(&world->random)
                                               : ANGLE_DOWN;
        core->course.heading = angle_add(aim, -turn * (int_max(attack->times - 1, 0) / 2));
    }
    volley.aim = AIM_AHEAD;
    volley_fire(world, core, &volley);
}

void act_strike(World *world, Actor *core, const BossAttack *attack)
{
    const Volley *volley = &attack->volley;
    int count = volley->count + (heat_any_red(world) ? volley->count / 2 : 0);
    int lane = (STAGE_WIDTH - 2 * STRIKE_MARGIN_PIXELS) / count;
    for (int i = 0; i < count; i++) {
        Actor *seeker = weapons_fire_hostile(world, volley->kind, core, ANGLE_DOWN,
                                             FIXED(volley->speed_tenths) / 10);
        int x = STRIKE_MARGIN_PIXELS + i * lane + random_between(&world->random, 0, lane);
        int lift = random_between(&world->random, 0, STRIKE_LIFT_PIXELS);
        seeker->at = vec_pixels(x, -ENTRANCE_PIXELS - lift);
    }
}

static void detour(Actor *core, Vec goal, Fixed speed, int ticks)
{
    core->raid.core.detour = goal;
    core->raid.core.detour_speed = speed;
    core->raid.core.detour_ticks = ticks;
}

static Vec ship_place(const World *world, const Actor *core)
{
    const Actor *ship = ship_nearest(world, core->at);
    return ship ? ship->at : core->at;
}

void act_rake(World *world, Actor *core, const BossAttack *attack)
{
    act_fire(world, core, attack);
    int way = ship_place(world, core).x < core->at.x ? -1 : 1;
    detour(core, (Vec){FIXED(STAGE_WIDTH / 2 + way * RAKE_REACH_PIXELS), core->at.y}, RAKE_SPEED,
           RAKE_TICKS);
}

void act_ram(World *world, Actor *core, const BossAttack *attack)
{
    (void)attack;
    Vec goal = ship_place(world, core);
    goal.y = int_min(goal.y, FIXED(world->playfield.height - RAM_SHORT_PIXELS));
    detour(core, goal, RAM_SPEED, RAM_TICKS);
    world_emit(world, EVENT_WARNING, core, 0);
}

// The boss vanishes, and reappears on the other side of the field.
void act_vanish(World *world, Actor *core, const BossAttack *attack)
{
    (void)attack;
    Vec *lair = &core->raid.core.lair;
    int x = random_between(&world->random, VANISH_LEAP_PIXELS, VANISH_REACH_PIXELS);
    int y = random_between(&world->random, 0, VANISH_DEPTH_PIXELS);
    *lair = vec_pixels(lair->x > 0 ? -x : x, y);
    world_emit(world, EVENT_HYPERSPACE, core, 0);
    boss_reappear(world, core, vec_add(boss_station(world), *lair), VANISH_TICKS);
}
