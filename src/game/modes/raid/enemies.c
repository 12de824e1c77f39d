// What each enemy does besides following its path.
#include "game/engine/ship.h"
#include "game/modes/raid/internal.h"
#include "game/rules/heat.h"
#include "game/rules/weapons.h"

#include <stddef.h>

enum {
    LANCER_WAIT_TICKS = 110,
    LANCER_TURN = DEGREES(5), // each tick
    LANCER_DASH_SPEED = FIXED_RATIO(7, 2),

    // How far off a ship is noticed, stone cold and at HEAT_MAX.
    MINE_COLD_PIXELS = 20,
    MINE_HOT_PIXELS = 170,
    SHY_COLD_PIXELS = 0,
    SHY_HOT_PIXELS = 380,
    WRAITH_COLD_PIXELS = 50,
    WRAITH_HOT_PIXELS = 230,

    MINE_WAKING_TICKS = WARNING_TICKS,
    MINE_AWAKE_SPEED = FIXED_RATIO(14, 10),
    MINE_AWAKE_HEAT = 900,
    DECOY_LIGHT_PIXELS = 72,
    TRUCE_PIXELS = 80,

    SHARD_FLIGHT_TICKS = 40,
    SHARD_FROZEN_TICKS = 50,
    SHARD_DRAG = FIXED_RATIO(96, 100), // speed kept each tick
    SHARD_SPEED = FIXED_RATIO(17, 10),
    SLAG_DRAG = FIXED_RATIO(985, 1000),
    SLAG_FUSE_TICKS = 80,
};

void enemy_step(World *world, Actor *enemy)
{
    const Kind *kind = actor_kind(world, enemy);
    bool armed = !(kind->flags & RAID_RESERVE) || world->raid.loop > 0;
    if (kind->flags & RAID_CLOAKED) {
        enemy->frame = enemy->invulnerable = !wraith_is_lit(world, enemy);
        armed &= enemy->charging || !enemy->invulnerable;
    }
    if (kind->flags & RAID_SHY)
        enemy->frame = armed =
            enemy->charging || heat_is_sensed(world, enemy, SHY_COLD_PIXELS, SHY_HOT_PIXELS);
    // A barrel follows the ship, but its base must go on down the field.
    if (kind->flags & RAID_TRACKS)
        enemy->course.heading = ANGLE_DOWN;
    movement_step(world, enemy);
    if (kind->flags & RAID_TRACKS && enemy->shown_ticks > 0)
        enemy->course.heading = ship_bearing(world, enemy);
    // Nothing opens fire from the foot of the field, where the ship could not answer.
    if (armed && (enemy->charging || enemy->at.y < FIXED(world->playfield.height - TRUCE_PIXELS)))
        volley_step(world, enemy, &kind->volley);
}

void enemy_ended(World *world, Actor *enemy, int player)
{
    const Kind *kind = actor_kind(world, enemy);
    // Only a kill by the gun sets off the burst. A missile's kill leaves health far below zero.
    if (kind->flags & RAID_BURSTS && enemy->health > -shared_kinds[KIND_RED_SHOT].damage)
        volley_fire(world, enemy, &kind->volley);
    if (kind->flags & RAID_EXPLOSIVE)
        actor_launch(world, RAID_FIREBALL, enemy, ANGLE_DOWN, RAID_SCROLL_SPEED)->player = player;
    formation_member_ended(world, enemy, player);
}

// A lancer stops to take aim, and then dashes at where the ship was.
void lancer_step(World *world, Actor *lancer)
{
    bool has_dashed = lancer->raid.member.dashed;
    if (!has_dashed && lancer->charging > 0) {
        lancer->velocity = (Vec){0};
        lancer->course.heading =
            angle_approach(lancer->course.heading, ship_bearing(world, lancer), LANCER_TURN);
    } else {
        movement_step(world, lancer);
    }
    if (has_dashed || !weapons_ready(world, lancer, LANCER_WAIT_TICKS))
        return;
    lancer->raid.member.dashed = true;
    lancer->raid.member.movement = MOVE_DIVE;
    actor_set_course(lancer, ship_bearing(world, lancer),
                     int_percent(LANCER_DASH_SPEED, world->tuning.enemy_speed_percent));
}

// A mine sleeps until it feels a ship's heat, then gives chase. Frame 1 is awake.
void sleeper_step(World *world, Actor *mine)
{
    movement_step(world, mine);
    if (!mine->raid.member.awake && mine->shown_ticks > 0 &&
        heat_is_sensed(world, mine, MINE_COLD_PIXELS, MINE_HOT_PIXELS)) {
        mine->raid.member.awake = true;
        mine->frame = 1;
        mine->heat = MINE_AWAKE_HEAT;
        mine->charging = MINE_WAKING_TICKS;
        world_emit(world, EVENT_WARNING, mine, 0);
    } else if (mine->charging == 1) {
        actor_set_course(mine, ship_bearing(world, mine),
                         int_percent(MINE_AWAKE_SPEED, world->tuning.enemy_speed_percent));
        mine->raid.member.path.chase.lasted_ticks = 0;
        movement_start(world, mine, MOVE_CHASE, mine->at, mine->at.y);
    }
}

// A shard slows until it hangs in the air, glows, and then flies at the ship.
void shard_step(World *world, Actor *shard)
{
    int thaw_age = SHARD_FLIGHT_TICKS + SHARD_FROZEN_TICKS;
    if (shard->age < thaw_age)
        shard->velocity = vec_scale(shard->velocity, SHARD_DRAG);
    if (shard->age == thaw_age - WARNING_TICKS)
        shard->charging = WARNING_TICKS;
    if (shard->age == thaw_age)
        actor_set_course(shard, ship_bearing(world, shard),
                         int_percent(SHARD_SPEED, world->tuning.enemy_speed_percent));
}

// Slag is lobbed, glows, and bursts into its volley.
void slag_step(World *world, Actor *slag)
{
    slag->velocity = vec_scale(slag->velocity, SLAG_DRAG);
    if (slag->age == SLAG_FUSE_TICKS - WARNING_TICKS)
        slag->charging = WARNING_TICKS + 1;
    if (slag->charging != 1)
        return;
    volley_fire(world, slag, &actor_kind(world, slag)->volley);
    slag->gone = true;
}

bool wraith_is_lit(const World *world, const Actor *cloaked)
{
    for (int i = 0; i < world->decoy_count; i++) {
        const Actor *decoy = actor_peek(world, world->decoys[i]);
        if (decoy && vec_within(vec_sub(decoy->at, cloaked->at), FIXED(DECOY_LIGHT_PIXELS)))
            return true;
    }
    return heat_is_sensed(world, cloaked, WRAITH_COLD_PIXELS, WRAITH_HOT_PIXELS);
}
