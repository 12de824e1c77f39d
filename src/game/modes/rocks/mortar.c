// Standing still is fatal, and so is flying by rote. Every few seconds a mortar marks where a ship
// will be if it carries on as it is, and a moment later destroys whatever is there. Nothing shoots
// it down. Its shell then lies where it fell for a while: a hazard, and something to lure into.
#include "game/modes/rocks/internal.h"
#include "game/rules/combat.h"

enum {
    RELOAD_TICKS = 300,
    RED_RELOAD_FACTOR = 2, // a ship in the red is marked this much more often
    // The first waves allow longer.
    GRACE_WAVES = 2,
    GRACE_TICKS_PER_WAVE = 60,
    // It goes by how the ship has turned and thrust, averaged over about this long.
    TURN_MEMORY_TICKS = 24,
    THRUST_MEMORY_TICKS = 48,
};

static int reload_ticks(const World *world)
{
    int grace = int_max(GRACE_WAVES + 1 - world->wave, 0) * GRACE_TICKS_PER_WAVE;
    return (RELOAD_TICKS + grace) * 100 / world->tuning.enemy_fire_percent;
}

static Vec foresee(const World *world, const Actor *ship)
{
    const Habit *habit = &ship->rocks.ship.habit;
    Vec at = ship->at;
    Vec velocity = ship->velocity;
    Fixed drag =
        SHIP_COASTING_DRAG + (SHIP_DRAG - SHIP_COASTING_DRAG) * habit->thrust / SHIP_THRUST;
    for (int tick = 1; tick <= MORTAR_TICKS; tick++) {
        Vec push = vec_polar(angle_add(ship->course.heading, tick * habit->turn), habit->thrust);
        velocity = vec_limit(vec_scale(vec_add(velocity, push), drag), SHIP_TOP_SPEED);
        at = vec_add(at, velocity);
    }
    return rocks_wrap(world, at);
}

void rocks_mortar_watch(World *world, Actor *ship, int turn)
{
    const Player *player = &world->players[ship->player];
    Habit *habit = &ship->rocks.ship.habit;
    habit->turn += (turn - habit->turn) / TURN_MEMORY_TICKS;
    habit->thrust += (player->thrusting * SHIP_THRUST - habit->thrust) / THRUST_MEMORY_TICKS;
    if (world->rocks.phase != ROCKS_FIGHTING || player->shield_ticks > 0)
        return;
    int *ticks = &world->rocks.pilots[ship->player].mortar_ticks;
    *ticks += player->red ? RED_RELOAD_FACTOR : 1;
    if (*ticks < reload_ticks(world))
        return;
    *ticks = 0;
    Actor *mortar = actor_spawn(world, ROCKS_MORTAR, foresee(world, ship));
    mortar->player = ship->player;
    world_emit(world, EVENT_WARNING, mortar, 0);
}

void rocks_mortar_step(World *world, Actor *mortar)
{
    if (mortar->age < MORTAR_TICKS)
        return;
    int spotter = rocks_holds(world, mortar->player, ROCKS_SPOTTER) ? mortar->player : NOBODY;
    int reach = spotter == NOBODY ? MORTAR_PIXELS : SPOTTER_PIXELS;
    FOR_EACH_ACTOR (Actor, body, world) {
        Vec offset = world_offset(world, mortar->at, body->at);
        if (body->role == ROLE_SHIP && !body->arriving && vec_within(offset, FIXED(MORTAR_PIXELS)))
            combat_hurt_ship(world, body, mortar, vec_round(body->at));
        else if (rocks_is_within_blast(body, offset, reach))
            rocks_blast(world, body, spotter);
    }
    combat_destroy(world, mortar, NOBODY);
    actor_spawn(world, ROCKS_SHELL, mortar->at);
}

// A ship that stood still is lost where the next one arrives, and that one would hide the shell.
static bool is_under_a_new_ship(const World *world, const Actor *shell)
{
    for (const Player *player = world->players; player < world->players + PLAYER_COUNT; player++) {
        const Actor *ship = actor_peek(world, player->ship);
        if (ship && ship->age < TICKS_PER_SECOND &&
            vec_within(world_offset(world, shell->at, ship->at), FIXED(MORTAR_PIXELS)))
            return true;
    }
    return false;
}

void rocks_shell_step(World *world, Actor *shell)
{
    if (shell->age == actor_kind(world, shell)->life_ticks || is_under_a_new_ship(world, shell))
        combat_destroy(world, shell, NOBODY);
}
