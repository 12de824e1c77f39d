#include "game/rules1/rules1.h"

#include <stddef.h>

enum {
    RESPAWN_TICKS = 100,
    DEATH_FREEZE_TICKS = 8,
    ARRIVAL_SHIELD_TICKS = 150,
    ARRIVAL_GRACE_TICKS = SECONDS(5),
    // While it has grace, a shield holds on if anything is due to pass this close, this soon.
    DANGER_PIXELS = 12,
    DANGER_TICKS = 48,
    DANGER_STEP_TICKS = 3,
    SEEKER_DANGER_PIXELS = 80,
    LURE_POINTS = 200,
};

static void launch_ship(World *world, int number)
{
    const Game *game = world_game(world);
    Player *player = &world->players[number];
    Actor *ship = actor_spawn(world, game->ship_kinds[number], game->spawn_point(world, number));
    if (ship->gone)
        return; // the pool is full: try again next tick
    ship->player = number;
    ship->course.heading = ANGLE_UP;
    player->ship = actor_ref(world, ship);
    player->state = PLAYER_FLYING;
    player->missiles = int_max(player->missiles, game->missiles);
    player->flares = int_max(player->flares, game->flares);
    player->shield_ticks = ARRIVAL_SHIELD_TICKS;
    player->shield_grace_ticks = ARRIVAL_GRACE_TICKS;
    world_emit(world, EVENT_SHIP_ARRIVED, ship, 0);
}

void v1_player_join(World *world, int number)
{
    Player *player = &world->players[number];
    *player = (Player){
        .state = PLAYER_WAITING,
        .lives = world->tuning.lives,
        .next_life_score = world->tuning.extra_life_points,
        .multiplier = 1,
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

static void run_timers(const World *world, Player *player, Actor *ship)
{
    v1_heat_cool(player, ship);
    player->mercy_ticks =
        player->shield_ticks > 0 ? WARNING_TICKS + 1 : int_max(player->mercy_ticks - 1, 0);
    if (player->shield_ticks == 1 && player->shield_grace_ticks > 0 && in_danger(world, ship))
        player->shield_grace_ticks--;
    else if (player->shield_ticks > 0)
        player->shield_ticks--;
    if (player->gun_ticks > 0 && --player->gun_ticks == 0)
        player->gun = GUN_SINGLE;
    if (player->multiplier > 1 && --player->multiplier_ticks == 0) {
        player->multiplier--;
        player->multiplier_ticks = V1_MULTIPLIER_TICKS;
    }
}

void v1_player_step(World *world, int number, const Command *command)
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
    if (player->state == PLAYER_ABSENT || player->state == PLAYER_OUT) {
        if (command_holds(command, ACTION_START))
            v1_player_join(world, number);
    } else if (world->freeze_ticks > 0) {
        return;
    } else if (ship) {
        run_timers(world, player, ship);
    } else if (--player->wait_ticks <= 0) {
        launch_ship(world, number);
    }
}

void v1_player_score(World *world, int number, int points, const Actor *source)
{
    if (number == NOBODY || points == 0 || world->overtime)
        return;
    Player *player = &world->players[number];
    if (player->state == PLAYER_ABSENT || player->state == PLAYER_OUT)
        return;
    player->score = int_min(player->score + points, SCORE_MAX);
    if (source)
        world_emit(world, EVENT_SCORED, source, points)->player = number;
    while (player->score >= player->next_life_score) {
        player->next_life_score += world_game(world)->even_lives ? world->tuning.extra_life_points
                                                                 : player->next_life_score;
        if (player->lives < LIVES_MAX) {
            player->lives++;
            world_emit(world, EVENT_EXTRA_LIFE, actor_peek(world, player->ship), 0)->player =
                number;
        }
    }
}

void v1_player_reward_lure(World *world, int number, const Actor *seeker)
{
    Player *player = &world->players[number];
    player->multiplier = int_min(player->multiplier + 1, V1_MULTIPLIER_MAX);
    player->multiplier_ticks = V1_MULTIPLIER_TICKS;
    world_emit(world, EVENT_LURED, seeker, player->multiplier)->player = number;
    v1_player_score(world, number, LURE_POINTS * player->multiplier, seeker);
}

void v1_player_reward_wave(World *world, int bonus)
{
    world_emit(world, EVENT_WAVE_CLEARED, NULL, bonus);
    for (int number = 0; number < PLAYER_COUNT; number++)
        v1_player_score(world, number, bonus, NULL);
}

void v1_player_lose_ship(World *world, Actor *ship, const Actor *cause)
{
    Player *player = &world->players[ship->player];
    world_emit(world, EVENT_SHIP_LOST, ship, (int)(cause - world->actors));
    v1_combat_destroy(world, ship, NOBODY);
    world->freeze_ticks = DEATH_FREEZE_TICKS;
    player->state = --player->lives > 0 ? PLAYER_WAITING : PLAYER_OUT;
    player->wait_ticks = RESPAWN_TICKS;
    player->multiplier = 1;
    player->gun = GUN_SINGLE;
    player->overheated = false;
    player->thrusting = false;
}
