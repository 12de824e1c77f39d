// A player: lives, score and stores, which outlast any one ship.
#pragma once

#include "core/command.h"
#include "game/actor.h"

typedef enum {
    PLAYER_ABSENT,
    PLAYER_FLYING,
    PLAYER_WAITING, // for the next ship
    PLAYER_OUT,
} PlayerState;

typedef enum {
    GUN_SINGLE,
    GUN_TWIN,
    GUN_SPREAD,
} Gun;

enum {
    SCORE_MAX = 99999999,
    MULTIPLIER_MAX = 8,
    MULTIPLIER_TICKS = SECONDS(8), // it then drops by one
    STORES_MAX = 9,                // missiles, and flares
};

typedef struct {
    PlayerState state;
    Ref ship; // its heat is the player's heat
    int score;
    int lives; // the ship in play is one of them
    int next_life_score;
    int multiplier, multiplier_ticks;
    int missiles, flares;
    Gun gun;
    int gun_ticks; // until the gun is single again
    int shield_ticks;
    int shield_grace_ticks; // how much longer this ship's shields may wait for danger to pass
    int mercy_ticks;        // left of the time to react after a shield has gone
    int wait_ticks;
    int reload_ticks;
    int rest_ticks; // since the ship last gained heat
    bool overheated;
    bool thrusting;
    int shots; // shots and missiles launched

    Command command;  // this tick's, with the pointer in playfield pixels
    uint16_t pressed; // ACTION_BITs that went down this tick
} Player;

static inline bool player_pressed(const Player *player, Action action)
{
    return player->pressed & ACTION_BIT(action);
}

// Joins, or continues with a fresh score.
void player_join(World *world, int number);
void player_step(World *world, int number, const Command *command);

// The direction that stick or keys are pushed in, up to FIXED_ONE long.
Vec player_steering(const Player *player);
// The velocity for a ship that goes where it is told: by pointer, stick or spinner, at no more
// than `speed`, and never nearer than `margin` pixels to an edge.
Vec player_direct_velocity(const World *world, const Actor *ship, Fixed speed, int margin);

// `source` is where to show the points, and may be NULL.
void player_score(World *world, int number, int points, const Actor *source);
// For a missile led into something: raises the multiplier, and pays by it.
void player_reward_lure(World *world, int number, const Actor *seeker);
// Pays the bonus to everyone in the game.
void player_reward_wave(World *world, int bonus);
void player_lose_ship(World *world, Actor *ship, const Actor *cause);

// The middle of the playfield, with the second player a little to one side.
Vec player_centre_spawn(const World *world, int number);
// NULL when nobody is flying.
const Actor *player_nearest_ship(const World *world, Vec from);
