// Rocks: turn, thrust and shoot on a field whose edges are joined.
#pragma once

#include "game/rules1/rules1.h"

typedef enum {
    V1_MATERIAL_STONE,
    V1_MATERIAL_ICE,   // shatters into more, faster pieces
    V1_MATERIAL_IRON,  // takes several shots
    V1_MATERIAL_MAGMA, // draws missiles, and bursts what is near when it goes
    V1_MATERIAL_COUNT,
} V1Material;

typedef enum {
    V1_ROCK_LARGE,
    V1_ROCK_MEDIUM,
    V1_ROCK_SMALL,
    V1_ROCK_SIZE_COUNT,
} V1RockSize;

enum {
    V1_ROCKS_SHIP_P1 = KIND_GAME_FIRST,
    V1_ROCKS_SHIP_P2,
    V1_ROCKS_SAUCER_LARGE,
    V1_ROCKS_SAUCER_SMALL,
    V1_ROCKS_MINE,
    V1_ROCKS_HUNTER,
    V1_ROCKS_FURNACE,
    V1_ROCKS_FURNACE_POD,
    V1_ROCKS_ROCK_FIRST,
    V1_ROCKS_KIND_COUNT = V1_ROCKS_ROCK_FIRST + V1_MATERIAL_COUNT * V1_ROCK_SIZE_COUNT,
};

#define V1_ROCKS_ROCK(material, size) (V1_ROCKS_ROCK_FIRST + (material)*V1_ROCK_SIZE_COUNT + (size))

static inline bool v1_rocks_is_rock(int kind)
{
    return kind >= V1_ROCKS_ROCK_FIRST;
}

static inline V1Material v1_rocks_material(int kind)
{
    return (V1Material)((kind - V1_ROCKS_ROCK_FIRST) / V1_ROCK_SIZE_COUNT);
}

static inline V1RockSize v1_rocks_size(int kind)
{
    return (V1RockSize)((kind - V1_ROCKS_ROCK_FIRST) % V1_ROCK_SIZE_COUNT);
}

extern const Game v1_rocks_game;
