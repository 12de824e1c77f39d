#include "game/rules/player.h"

#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/ruleset.h"
#include "game/rules/salvo.h"
#include "game/rules/score.h"
#include "game/rules/vent.h"

#include <stddef.h>

enum {
    RESPAWN_TICKS = 100,
    DEATH_FREEZE_TICKS = 8,
    ARRIVAL_SHIELD_TICKS = 150,
    ARRIVAL_GRACE_TICKS = SECONDS(5),
    // A new ship's shield lasts longer, up to its grace, if a hazard will pass this close, this
    // soon.
    DANGER_PIXELS = 12,
    DANGER_TICKS = 48,
    DANGER_STEP_TICKS = 3,
    SEEKER_DANGER_PIXELS = 80,
};

const Hull hulls[HULL_COUNT] = {
    [HULL_LANCE] = {"LANCE", "Even-tempered.", .red_heat = 600, .heating_percent = 100,
                    .cooling_percent = 100, .lock_percent = 100, .radiating_percent = 100,
                    .vent_percent = 100},
    [HULL_EMBER] = {"EMBER", "Red early, and slow to cool.", .red_heat = 480,
                    .heating_percent = 100, .cooling_percent = 55, .lock_percent = 115,
                    .radiating_percent = 100, .vent_percent = 115},
    [HULL_FROST] = {"FROST", "Cools at once. A thin red band.", .red_heat = 680,
                    .heating_percent = 125, .cooling_percent = 180, .lock_percent = 85,
                    .radiating_percent = 180, .vent_percent = 85},
};

static void launch_ship(World *world, int number)
{
    const Game *game = world_game(world);
    Player *player = &world->players[number];
    Actor *ship = actor_spawn(world, game->ship_kinds[number], game->spawn_point(world, number));
    if (ship->gone)
        return; // the pool is full: try again next tick
    ship->player = number;
    ship->has_core = true;
    ship->course.heading = ANGLE_UP;
    player->ship = actor_ref(world, ship);
    player->state = PLAYER_FLYING;
    if (!salvo_is_earned(world) || player->stats.ships_lost == 0)
        player->missiles = int_max(player->missiles, game->missiles);
    player->flares = int_max(player->flares, game->flares);
    player->shield_ticks = ARRIVAL_SHIELD_TICKS;
    player->shield_grace_ticks = ARRIVAL_GRACE_TICKS;
    world_emit(world, EVENT_SHIP_ARRIVED, ship, 0);
}

void player_join(World *world, int number)
{
    Player *player = &world->players[number];
    int64_t first_life =
        (int64_t)world->tuning.extra_life_points * world_game(world)->extra_life_factor;
    *player = (Player){
        .state = PLAYER_WAITING,
        .lives = world->tuning.lives,
        .next_life_score =
            first_life > 0 && first_life <= SCORE_MAX ? (int)first_life : SCORE_MAX + 1,
        .multiplier = 1,
        .hull = player->hull,
        .perks = player->perks,
        .shots = player->shots,
        .command = player->command,
    };
    world->over = false;
    world->ending_ticks = 0;
    launch_ship(world, number);
}

static bool threatens(const World *world, const Actor *hazard, const Actor *ship)
{
    Vec offset = world_offset(world, ship->at, hazard->at);
    if (hazard->role == ROLE_SEEKER && vec_within(offset, FIXED(SEEKER_DANGER_PIXELS)))
        return true;
    Vec closing = vec_sub(hazard->arriving ? (Vec){0} : hazard->velocity, ship->velocity);
    Fixed reach = FIXED(actor_radius(hazard) + DANGER_PIXELS);
    for (int ticks = 0; ticks <= DANGER_TICKS; ticks += DANGER_STEP_TICKS)
        if (vec_within(vec_ahead(offset, closing, ticks), reach))
            return true;
    return false;
}

static bool in_danger(const World *world, const Actor *ship)
{
    FOR_EACH_ACTOR (const Actor, hazard, world)
        if (actor_is_hostile(hazard) && !actor_kind(world, hazard)->grounded &&
            threatens(world, hazard, ship))
            return true;
    return false;
}

static int count_locks(const World *world, const Player *player)
{
    int locks = 0;
    FOR_EACH_ACTOR (const Actor, seeker, world)
        locks += seeker->role == ROLE_SEEKER && ref_equal(seeker->target, player->ship);
    return locks;
}

static void run_timers(World *world, Player *player, Actor *ship)
{
    vent_step(world, player, ship);
    heat_step(world, player, ship);
    score_step(world, ship->player);
    player->locks = count_locks(world, player);
    player->mercy_ticks =
        player->shield_ticks > 0 ? WARNING_TICKS + 1 : int_max(player->mercy_ticks - 1, 0);
    if (player->shield_ticks == 1 && player->shield_grace_ticks > 0 && in_danger(world, ship))
        player->shield_grace_ticks--;
    else if (player->shield_ticks > 0)
        player->shield_ticks--;
    if (player->gun_ticks > 0 && --player->gun_ticks == 0)
        player->gun = GUN_SINGLE;
}

void player_step(World *world, int number, const Command *command)
{
    Player *player = &world->players[number];
    // Presses add up until a tick uses them, so that hit-stop swallows none.
    player->pressed |= command->held & (uint16_t)~player->command.held;
    player->command = *command;
    player->command.pointer_x =
        (int16_t)(int_clamp(command->pointer_x, 0, world->field_width) - world->playfield.x);
    player->command.pointer_y =
        (int16_t)(int_clamp(command->pointer_y, 0, world->field_height) - world->playfield.y);

    Actor *ship = actor_find(world, player->ship);
    if (!player_is_in(player)) {
        if (command_holds(command, ACTION_START) && !world->finished)
            player_join(world, number);
    } else if (world->freeze_ticks > 0) {
        return;
    } else if (ship) {
        run_timers(world, player, ship);
    } else if (--player->wait_ticks <= 0) {
        launch_ship(world, number);
    }
}

void player_gain_life(World *world, int number)
{
    Player *player = &world->players[number];
    if (player->lives == LIVES_MAX)
        return;
    player->lives++;
    world_emit(world, EVENT_EXTRA_LIFE, actor_peek(world, player->ship), 0)->player = number;
}

void player_lose_ship(World *world, Actor *ship, const Actor *cause)
{
    Player *player = &world->players[ship->player];
    world_emit(world, EVENT_SHIP_LOST, ship, (int)(cause - world->actors));
    score_end_chain(world, ship->player);
    combat_destroy(world, ship, NOBODY);
    world->freeze_ticks = DEATH_FREEZE_TICKS;
    player->lives -= world_game(world)->timed_ticks == 0;
    player->state = player->lives > 0 ? PLAYER_WAITING : PLAYER_OUT;
    player->wait_ticks = RESPAWN_TICKS;
    player->multiplier = 1;
    player->gun_level = int_max(player->gun_level - world_game(world)->lasting_guns, 0);
    if (!world_game(world)->lasting_guns)
        player->gun = GUN_SINGLE;
    if (salvo_is_earned(world))
        player->missiles = 0;
    player->salvo = (Salvo){0};
    player->vent = (Vent){0};
    player->stats.ships_lost++;
    player->stats.killer_kind = cause->kind;
    player->locks = 0;
    player->red = player->overheated = false;
    player->thrusting = false;
}
