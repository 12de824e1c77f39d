// Duel: seekers chase the hotter ship, and each hit passes heat from the firer to the rival.
// So attack, and the swarm goes over. The first to win three rounds has the match.
#pragma once

#include "game/modes/game.h"

enum {
    DUEL_SHIP_P1 = KIND_GAME_FIRST,
    DUEL_SHIP_P2,
    DUEL_HOUND, // the swarm
    DUEL_SHRIKE,
    DUEL_HIVE,
    DUEL_PILLAR,
    DUEL_SATELLITE, // a pillar that circles the middle
    DUEL_WELL,      // grows coolant
    DUEL_FIRE_PIT,
    DUEL_CINDER,      // bounces round inside the fence, and takes no notice of heat
    DUEL_RAIL_CINDER, // runs clockwise along the fence, so that no corner is a home
    DUEL_KIND_COUNT,
};

enum {
    DUEL_ROUNDS_TO_WIN = 3,
    DUEL_SHIP_SPEED = FIXED_RATIO(21, 10), // pixels a tick
    DUEL_SHOT_SPEED = FIXED_RATIO(9, 2),
    DUEL_PIT_PIXELS = 26,  // how far a fire pit's heat reaches
    DUEL_EDGE_PIXELS = 10, // the nearest that a ship comes to the edge
    DUEL_REPLAY_TICKS = 165,
    ARENA_PIECES_MAX = 6,
};

typedef enum {
    ARENA_GATE,
    ARENA_MOON,
    ARENA_ECLIPSE,
    ARENA_FOUNDRY,
    ARENA_HORIZON,
    ARENA_COUNT,
} ArenaId;

// Percentages of the way from the middle to the edge: `along` the line between the players, and
// `across` it. Each has a twin opposite it, so that neither seat is better.
typedef struct {
    int kind; // 0 ends the list
    int along, across;
} ArenaPiece;

typedef struct {
    const char *name, *hint;
    ArenaPiece pieces[ARENA_PIECES_MAX];
    Fixed gravity; // pixels a tick, towards the middle
} Arena;

extern const Game duel_game;
extern const Kind duel_kinds[DUEL_KIND_COUNT];
extern const Arena duel_arenas[ARENA_COUNT];

Vec arena_point(const World *world, int along, int across);
// Sets cinders drifting, in pairs like the pieces. They are ghosts for that long first.
void arena_light_cinders(World *world, int ticks);
// How far the fence has come from the field's sides, and from its top and bottom, in pixels.
Point arena_inset(const World *world);
// The nearest place that the fence allows a ship.
Vec arena_keep_inside(const World *world, Vec at);
// Moves the fence to where it stands that long into a fight. It breaks the cover that it reaches.
void arena_close(World *world, int fight_ticks);
void arena_clear(World *world);
// Takes everything off the field, and puts the arena's pieces on it.
void arena_build(World *world, const Arena *arena);

// They start a little before the fight, so that it opens with a swarm.
bool duel_hives_are_awake(const World *world);

Command duel_play(Bot *bot);
