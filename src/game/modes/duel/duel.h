// Duel: seekers chase the hotter ship, so heat your rival, run cold, and pass the swarm over.
// A player's fire only heats. The first to win three rounds has the match.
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
    DUEL_KIND_COUNT,
};

enum {
    DUEL_ROUNDS_TO_WIN = 3,
    DUEL_SHIP_SPEED = FIXED_RATIO(21, 10), // pixels a tick
    DUEL_SHOT_SPEED = FIXED_RATIO(9, 2),
    DUEL_PIT_PIXELS = 26, // how far a fire pit's heat reaches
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
// Takes everything off the field, and puts the arena's pieces on it.
void arena_build(World *world, const Arena *arena);

Command duel_play(Bot *bot);
