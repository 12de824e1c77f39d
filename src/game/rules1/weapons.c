#include "game/engine/ship.h"
#include "game/rules1/rules1.h"

enum {
    RELOAD_TICKS = 6,
    OVERHEATED_RELOAD_TICKS = 20,
    SHOT_HEAT = 26,
    MISSILE_HEAT = 120,
    FLARE_COOLING = 300,
    MUZZLE_PIXELS = 7,
    TWIN_GAP_PIXELS = 4,
    SPREAD_ANGLE = DEGREES(11),
    MISSILE_LAUNCH_SPEED = FIXED_RATIO(3, 2),
    FLARE_EJECT_SPEED = FIXED_RATIO(3, 2),
    CHARGE_TICKS = 24,
};

static Actor *launch(World *world, int kind, const Actor *ship, Angle heading, Fixed speed)
{
    Actor *projectile = actor_launch(world, kind, ship, heading, speed);
    projectile->at = vec_add(ship->at, vec_polar(heading, FIXED(MUZZLE_PIXELS)));
    world->players[ship->player].shots = int_min(world->players[ship->player].shots + 1, SCORE_MAX);
    return projectile;
}

static void fire_gun(World *world, Player *player, Actor *ship, Angle aim, Fixed speed)
{
    Actor *shot = launch(world, KIND_SHOT, ship, aim, speed);
    world_emit(world, EVENT_FIRED, shot, 0);
    if (player->gun == GUN_TWIN) {
        Vec aside = vec_polar(angle_add(aim, DEGREES(90)), FIXED(TWIN_GAP_PIXELS));
        launch(world, KIND_SHOT, ship, aim, speed)->at = vec_sub(shot->at, aside);
        shot->at = vec_add(shot->at, aside);
    } else if (player->gun == GUN_SPREAD) {
        launch(world, KIND_SHOT, ship, angle_add(aim, -SPREAD_ANGLE), speed);
        launch(world, KIND_SHOT, ship, angle_add(aim, SPREAD_ANGLE), speed);
    }
    v1_heat_add(world, ship, SHOT_HEAT);
    player->reload_ticks = player->overheated ? OVERHEATED_RELOAD_TICKS : RELOAD_TICKS;
}

static bool take_one(World *world, const Actor *ship, int *store)
{
    if (*store == 0) {
        world_emit(world, EVENT_EMPTY, ship, 0);
        return false;
    }
    (*store)--;
    return true;
}

void v1_weapons_drop_flare(World *world, Actor *ship, Vec velocity)
{
    if (!take_one(world, ship, &world->players[ship->player].flares))
        return;
    Actor *flare = actor_launch(world, KIND_FLARE, ship, ANGLE_RIGHT, 0);
    flare->velocity = velocity;
    ship->heat = int_max(ship->heat - FLARE_COOLING, 0);
    world_emit(world, EVENT_FIRED, flare, 0);
}

void v1_weapons_step(World *world, Actor *ship, Angle aim, Fixed shot_speed)
{
    Player *player = &world->players[ship->player];
    player->reload_ticks = int_max(player->reload_ticks - 1, 0);
    bool trigger =
        command_holds(&player->command, ACTION_FIRE) || player_pressed(player, ACTION_FIRE);
    if (trigger && player->reload_ticks == 0)
        fire_gun(world, player, ship, aim, shot_speed);
    if (player_pressed(player, ACTION_MISSILE) && take_one(world, ship, &player->missiles)) {
        Actor *missile = launch(world, KIND_MISSILE, ship, aim, MISSILE_LAUNCH_SPEED);
        world_emit(world, EVENT_FIRED, missile, 0);
        v1_heat_add(world, ship, MISSILE_HEAT);
    }
    if (player_pressed(player, ACTION_FLARE)) {
        // Astern where there is room. A scroller's ship sits at the bottom, so there it goes ahead.
        Fixed speed = world->wraps ? -FLARE_EJECT_SPEED : 2 * FLARE_EJECT_SPEED;
        v1_weapons_drop_flare(world, ship, vec_polar(aim, speed));
    }
}

Actor *v1_weapons_fire_hostile(World *world, int kind, const Actor *from, Angle heading,
                               Fixed speed)
{
    Actor *projectile = actor_launch(world, kind, from, heading,
                                     int_percent(speed, world->tuning.enemy_speed_percent));
    world_emit(world, EVENT_FIRED, projectile, 0);
    return projectile;
}

bool v1_weapons_ready(World *world, Actor *enemy, int period)
{
    if (enemy->shown_ticks == 0 || !ship_nearest(world, enemy->at))
        return false;
    if (enemy->reload_ticks <= 0)
        enemy->reload_ticks = int_max(period * 100 / world->tuning.enemy_fire_percent, 1);
    if (--enemy->reload_ticks == CHARGE_TICKS)
        enemy->charging = CHARGE_TICKS;
    return enemy->reload_ticks == 0;
}
