// Rocks: turn, thrust and shoot on a field whose edges are joined.
#pragma once

#include "game/game.h"

typedef enum {
    MATERIAL_STONE,
    MATERIAL_ICE,   // shatters into more, faster pieces
    MATERIAL_IRON,  // takes several shots
    MATERIAL_MAGMA, // draws missiles, and bursts what is near when it goes
    MATERIAL_COUNT,
} Material;

typedef enum {
    ROCK_LARGE,
    ROCK_MEDIUM,
    ROCK_SMALL,
    ROCK_SIZE_COUNT,
} RockSize;

enum {
    ROCKS_SHIP_P1 = KIND_GAME_FIRST,
    ROCKS_SHIP_P2,
    ROCKS_SAUCER_LARGE,
    ROCKS_SAUCER_SMALL,
    ROCKS_MINE,
    ROCKS_HUNTER,
    ROCKS_FURNACE,
    ROCKS_FURNACE_POD,
    ROCKS_ROCK_FIRST,
    ROCKS_KIND_COUNT = ROCKS_ROCK_FIRST + MATERIAL_COUNT * ROCK_SIZE_COUNT,
};

#define ROCKS_ROCK(material, size) (ROCKS_ROCK_FIRST + (material)*ROCK_SIZE_COUNT + (size))

static inline bool rocks_is_rock(int kind)
{
    return kind >= ROCKS_ROCK_FIRST;
}

static inline Material rocks_material(int kind)
{
    return (Material)((kind - ROCKS_ROCK_FIRST) / ROCK_SIZE_COUNT);
}

static inline RockSize rocks_size(int kind)
{
    return (RockSize)((kind - ROCKS_ROCK_FIRST) % ROCK_SIZE_COUNT);
}

extern const Game rocks_game;
