#include "game/rules/weapons.h"

#include "game/engine/ship.h"
#include "game/rules/heat.h"
#include "game/rules/ruleset.h"
#include "game/rules/salvo.h"

enum {
    RELOAD_TICKS = 6,
    OVERHEATED_RELOAD_TICKS = 20,
    GUN_HEAT_PER_SECOND = 280, // however fast it fires
    FLARE_COOLING = 300,
    MUZZLE_PIXELS = 7,
    BARREL_GAP_PIXELS = 6,
    SPREAD_ANGLE = DEGREES(10),
    FLARE_EJECT_SPEED = FIXED_RATIO(3, 2),
};

static int barrels(const World *world, const Player *player)
{
    static const int of_pickup[] = {[GUN_SINGLE] = 1, [GUN_TWIN] = 2, [GUN_SPREAD] = 3};
    return player->gun_level + (world_game(world)->lasting_guns ? 1 : of_pickup[player->gun]);
}

static void fire_gun(World *world, Player *player, Actor *ship, Angle aim, Fixed speed)
{
    int count = barrels(world, player);
    Vec muzzle = vec_add(ship->at, vec_polar(aim, FIXED(MUZZLE_PIXELS)));
    Vec half_gap = vec_polar(angle_add(aim, DEGREES(90)), FIXED(BARREL_GAP_PIXELS) / 2);
    for (int i = 0; i < count; i++) {
        int place = 2 * i - (count - 1); // in half gaps from the middle
        // A pair in a fan would leave a hole dead ahead.
        bool fans = player->gun == GUN_SPREAD && int_abs(place) > 1;
        Actor *shot = actor_launch(world, player->red ? KIND_RED_SHOT : KIND_SHOT, ship,
                                   angle_add(aim, fans ? place * SPREAD_ANGLE / 2 : 0), speed);
        shot->at = vec_ahead(muzzle, half_gap, place);
        if (i == 0)
            world_emit(world, EVENT_FIRED, shot, 0)->at = muzzle;
    }
    player->shots = int_min(player->shots + count, SCORE_MAX);
    int reload = RELOAD_TICKS * 100 / (100 + player->perks.fire_rate_percent);
    heat_add(world, ship, GUN_HEAT_PER_SECOND * reload / TICKS_PER_SECOND);
    player->reload_ticks = player->overheated ? OVERHEATED_RELOAD_TICKS : reload;
}

void weapons_drop_flare(World *world, Actor *ship, Vec velocity)
{
    Player *player = &world->players[ship->player];
    if (player->flares == 0) {
        world_emit(world, EVENT_EMPTY, ship, 0);
        return;
    }
    player->flares--;
    Actor *flare = actor_launch(world, KIND_FLARE, ship, ANGLE_RIGHT, 0);
    flare->velocity = velocity;
    heat_shed(ship, FLARE_COOLING);
    world_emit(world, EVENT_FIRED, flare, 0);
}

void weapons_step(World *world, Actor *ship, Angle aim, Fixed shot_speed)
{
    Player *player = &world->players[ship->player];
    player->reload_ticks = int_max(player->reload_ticks - 1, 0);
    bool trigger =
        command_holds(&player->command, ACTION_FIRE) || player_pressed(player, ACTION_FIRE);
    if (trigger && player->reload_ticks == 0)
        fire_gun(world, player, ship, aim, shot_speed);
    salvo_step(world, ship, aim);
    if (player_pressed(player, ACTION_FLARE)) {
        // A flare goes astern on a wrapping field. In a scroller the ship sits at the bottom, so it
        // goes ahead.
        Fixed speed = world->wraps ? -FLARE_EJECT_SPEED : 2 * FLARE_EJECT_SPEED;
        weapons_drop_flare(world, ship, vec_polar(aim, speed));
    }
}

Actor *weapons_fire_hostile(World *world, int kind, const Actor *from, Angle heading, Fixed speed)
{
    Actor *projectile = actor_launch(world, kind, from, heading,
                                     int_percent(speed, world->tuning.enemy_speed_percent));
    projectile->announced = from->charging == 1;
    world_emit(world, EVENT_FIRED, projectile, 0);
    return projectile;
}

bool weapons_ready(World *world, Actor *enemy, int period)
{
    if (enemy->shown_ticks == 0 || !ship_nearest(world, enemy->at))
        return false;
    if (enemy->reload_ticks <= 0)
        enemy->reload_ticks =
            int_max(period * 100 / world->tuning.enemy_fire_percent, WARNING_TICKS + 1);
    if (--enemy->reload_ticks > WARNING_TICKS)
        return false;
    // The glow runs down in step with the count. If it has not, it was cut short, and starts over.
    if (enemy->charging != enemy->reload_ticks + 1) {
        enemy->reload_ticks = WARNING_TICKS;
        enemy->charging = WARNING_TICKS + 1;
    }
    return enemy->reload_ticks == 0;
}
