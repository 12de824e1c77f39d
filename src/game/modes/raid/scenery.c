// The parts of the landscape that work on heat: fuel tanks, frost clouds, vents and coronas.
#include "game/modes/raid/internal.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/score.h"

#include <stddef.h>

enum {
    FIREBALL_DELAY_TICKS = 8, // so that a chain can be watched running
    FIREBALL_PIXELS = 36,     // to the edge of what it harms

    CLOUD_PIXELS = 30,
    CLOUD_COOLING_PER_TICK = 20,

    VENT_PERIOD_TICKS = 150,
    VENT_ERUPTING_TICKS = 60,
    VENT_PUFF_TICKS = 15,
    VENT_DECOY_HEAT = 2400,
    VENT_PIXELS = 26,
    VENT_HEAT_PER_TICK = 16,

    CORONA_PIXELS = 17,
    CORONA_HEAT_PER_TICK = 40,
    CORONA_RECHARGE_TICKS = 80,
};

// A vent's frames.
enum {
    VENT_QUIET,
    VENT_GLOWING,
    VENT_ERUPTING
};

static bool is_near(const Actor *actor, const Actor *other, int pixels)
{
    return vec_within(vec_sub(other->at, actor->at), FIXED(pixels));
}

// Negative heat cools.
static void warm_ships(World *world, const Actor *source, int pixels, int heat)
{
    for (int number = 0; number < PLAYER_COUNT; number++) {
        Actor *ship = actor_find(world, world->players[number].ship);
        if (!ship || !is_near(source, ship, pixels))
            continue;
        if (heat > 0)
            heat_add(world, ship, heat);
        else
            ship->heat = int_max(ship->heat + heat, 0);
    }
}

void fireball_step(World *world, Actor *fireball)
{
    if (fireball->age < FIREBALL_DELAY_TICKS)
        return;
    fireball->gone = true;
    FOR_EACH_ACTOR (Actor, enemy, world) {
        if (enemy->role != ROLE_ENEMY || enemy->shown_ticks == 0 ||
            !is_near(fireball, enemy, FIREBALL_PIXELS + actor_radius(enemy)))
            continue;
        const Kind *kind = actor_kind(world, enemy);
        if (kind->armour == ARMOUR_HARDENED && !kind->boss)
            combat_destroy(world, enemy, fireball->player);
        else
            combat_damage(world, enemy, combat_missile_damage(kind), fireball->player,
                          vec_round(enemy->at));
        if (enemy->gone)
            score_link(world, fireball->player, enemy);
    }
}

void cloud_step(World *world, Actor *cloud)
{
    movement_step(world, cloud);
    warm_ships(world, cloud, CLOUD_PIXELS, -CLOUD_COOLING_PER_TICK);
}

// While it erupts it outshines any ship, so seekers dive on it and on whatever stands beside it.
void lava_vent_step(World *world, Actor *vent)
{
    movement_step(world, vent);
    int ticks_left = VENT_PERIOD_TICKS - (vent->age + fixed_floor(vent->at.x)) % VENT_PERIOD_TICKS;
    vent->frame = ticks_left <= VENT_ERUPTING_TICKS                   ? VENT_ERUPTING
                  : ticks_left <= VENT_ERUPTING_TICKS + WARNING_TICKS ? VENT_GLOWING
                                                                      : VENT_QUIET;
    if (vent->frame != VENT_ERUPTING || vent->shown_ticks == 0)
        return;
    warm_ships(world, vent, VENT_PIXELS, VENT_HEAT_PER_TICK);
    if (ticks_left % VENT_PUFF_TICKS == 0) {
        Actor *puff = actor_launch(world, KIND_BLAST, vent, ANGLE_DOWN, RAID_SCROLL_SPEED);
        puff->heat = VENT_DECOY_HEAT;
    }
}

// A shot that passes through comes out a missile. It is then spent (frame 1) for a moment.
void corona_step(World *world, Actor *corona)
{
    movement_step(world, corona);
    warm_ships(world, corona, CORONA_PIXELS, CORONA_HEAT_PER_TICK);
    corona->raid.member.recharge_ticks = int_max(corona->raid.member.recharge_ticks - 1, 0);
    corona->frame = corona->raid.member.recharge_ticks > 0;
    if (corona->raid.member.recharge_ticks > 0 || corona->shown_ticks == 0)
        return;
    FOR_EACH_ACTOR (Actor, shot, world) {
        if (shot->role != ROLE_SHOT || !is_near(corona, shot, CORONA_PIXELS))
            continue;
        Actor *missile =
            actor_launch(world, KIND_MISSILE, shot, shot->course.heading, shot->course.speed / 2);
        world_emit(world, EVENT_FIRED, missile, 0);
        shot->gone = true;
        corona->raid.member.recharge_ticks = CORONA_RECHARGE_TICKS;
        return;
    }
}
