// A player: lives, score and stores, which outlast any one ship.
#pragma once

#include "core/command.h"
#include "game/engine/actor.h"

// The ships that a player can choose between. They differ only in how they handle heat.
// Replays store these numbers.
typedef enum {
    HULL_LANCE,
    HULL_EMBER,
    HULL_FROST,
    HULL_COUNT,
} HullId;

typedef struct {
    const char *name, *blurb;
    int red_heat;          // where the red band begins
    int heating_percent;   // of every gain
    int cooling_percent;   // while it rests
    int lock_percent;      // of a seeker's agility against it, where ships do not vent
    int vent_percent;      // of the ring's radius: a hull that vents more often vents less
    int radiating_percent; // of what it sheds for being in the red
} Hull;

extern const Hull hulls[HULL_COUNT];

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
    GEM_MULTIPLIER_MAX = 99,       // see Game.gem_links
    MULTIPLIER_TICKS = SECONDS(3), // it then drops by one
    FLARES_MAX = 9,
    SALVO_MAX = 8, // marks, and missiles in the rack
    GUN_LEVEL_MAX = 4,
};

// See salvo.h.
typedef struct {
    int held_ticks;
    int count;
    Ref marks[SALVO_MAX];
    int launched;
    int ripple_ticks; // until the next missile leaves; 0 while it is not firing
} Salvo;

// The ring that is spreading from the ship, or all zero. See vent.h.
typedef struct {
    int pixels; // how far it will reach
    int ticks;  // since it left, from 1
    int caught; // seekers so far
    bool full;  // it was vented while critical
} Vent;

// Lasting improvements, each a percentage on top of the usual.
typedef struct {
    int fire_rate_percent;
    int range_percent; // of shots
    int rack_percent;  // how fast missiles reload
    int blast_percent; // the reach of shockwaves
    int vent_percent;  // the reach of the ring
    int cooling_percent;
    int multiplier_time_percent;
} Perks;

// What this run has done, for tallies, the results card and medals.
typedef struct {
    int lures, red_lures;
    int best_chain, best_salvo, best_multiplier;
    int red_ticks, longest_red_ticks, red_run_ticks;
    int vents, best_vent; // the most seekers that one ring caught
    int overheats, grazes, bosses, ships_lost;
    int killer_kind; // of the last ship lost
} PlayerStats;

typedef struct {
    PlayerState state;
    Ref ship; // its heat is the player's heat
    int score;
    int lives; // the ship in play is one of them
    int next_life_score;
    int multiplier, multiplier_ticks;
    int chain, chain_ticks, chain_points; // see score.h
    Vec chain_at;                         // its latest blast
    int missiles, flares;
    int rack_ticks; // towards the next missile
    Salvo salvo;
    Vent vent;
    HullId hull;
    Perks perks;
    PlayerStats stats;
    Gun gun;
    int gun_level; // extra barrels
    int gun_ticks; // until the gun is single again
    int shield_ticks;
    int shield_grace_ticks; // how much longer this ship's shields may wait for danger to pass
    int mercy_ticks;        // left of the time to react after a shield has gone
    int wait_ticks;
    int reload_ticks;
    int rest_ticks; // since the ship last gained heat
    bool red;       // in the red band, and not overheated
    bool overheated;
    int critical_ticks; // spent at the top of the gauge, about to overheat
    bool trigger_held;  // last tick
    int locks;          // seekers that are after this ship
    bool thrusting;
    int shots; // shots and missiles launched

    Command command;  // this tick's, with the pointer in playfield pixels
    uint16_t pressed; // ACTION_BITs that went down this tick
} Player;

static inline bool player_pressed(const Player *player, Action action)
{
    return player->pressed & ACTION_BIT(action);
}

// In the game, with a ship or waiting for one.
static inline bool player_is_in(const Player *player)
{
    return player->state == PLAYER_FLYING || player->state == PLAYER_WAITING;
}

// Joins, or continues with a fresh score.
void player_join(World *world, int number);
void player_step(World *world, int number, const Command *command);

void player_gain_life(World *world, int number);
void player_lose_ship(World *world, Actor *ship, const Actor *cause);
