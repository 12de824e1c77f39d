#include "game/rules1/rocks/internal.h"

#define SHIP(sprite_)                                                                              \
    {                                                                                              \
        "ship", sprite_, .role = ROLE_SHIP, .blast = BLAST_LARGE, .step = v1_ship_fly              \
    }

#define ROCK(name_, sprite_, size, health_, heat_)                                                 \
    {                                                                                              \
        name_, sprite_, 8 - 2 * (size), ROLE_ENEMY, health_,                                       \
            (size) == V1_ROCK_LARGE    ? 20                                                        \
            : (size) == V1_ROCK_MEDIUM ? 50                                                        \
                                       : 100,                                                      \
            heat_, .blast = (Blast)(BLAST_LARGE - (size)), .ended = v1_rock_burst                  \
    }

// `toughness` is the extra shots that each step up in size takes.
#define ROCKS_OF(MATERIAL, name, toughness, heat)                                                  \
    [V1_ROCKS_ROCK(V1_MATERIAL_##MATERIAL,                                                         \
                   V1_ROCK_LARGE)] =                                                               \
        ROCK(name, SPRITE_ROCK_##MATERIAL##_LARGE, V1_ROCK_LARGE, 1 + 3 * (toughness), heat),      \
                   [V1_ROCKS_ROCK(V1_MATERIAL_##MATERIAL, V1_ROCK_MEDIUM)] =                       \
                       ROCK(name, SPRITE_ROCK_##MATERIAL##_MEDIUM, V1_ROCK_MEDIUM,                 \
                            1 + 2 * (toughness), heat),                                            \
                   [V1_ROCKS_ROCK(V1_MATERIAL_##MATERIAL, V1_ROCK_SMALL)] = ROCK(                  \
                       name, SPRITE_ROCK_##MATERIAL##_SMALL, V1_ROCK_SMALL, 1 + (toughness), heat)

const Kind v1_rocks_kinds[V1_ROCKS_KIND_COUNT] = {
    [V1_ROCKS_SHIP_P1] = SHIP(SPRITE_SHIP_P1),
    [V1_ROCKS_SHIP_P2] = SHIP(SPRITE_SHIP_P2),

    ROCKS_OF(STONE, "stone", 0, 100),
    ROCKS_OF(ICE, "ice", 0, 0),
    ROCKS_OF(IRON, "iron", 1, 100),
    ROCKS_OF(MAGMA, "magma", 0, 700),

    [V1_ROCKS_SAUCER_LARGE] = {"large saucer", SPRITE_SAUCER_LARGE, 6, ROLE_ENEMY, .health = 2,
                               .points = 200, .heat = 800, .blast = BLAST_MEDIUM, .roams = true,
                               .step = v1_saucer_step, .ended = v1_raider_ended},
    [V1_ROCKS_SAUCER_SMALL] = {"small saucer", SPRITE_SAUCER_SMALL, 4, ROLE_ENEMY, .health = 1,
                               .points = 500, .heat = 800, .blast = BLAST_MEDIUM, .roams = true,
                               .step = v1_saucer_step, .ended = v1_raider_ended},
    [V1_ROCKS_MINE] = {"mine", SPRITE_MINE, 10, ROLE_ENEMY, .health = 4, .points = 150, .heat = 300,
                       .blast = BLAST_MEDIUM, .step = v1_mine_step, .ended = v1_raider_ended},
    [V1_ROCKS_HUNTER] = {"hunter", SPRITE_HUNTER, 4, ROLE_ENEMY, .health = 5, .points = 400,
                         .heat = 1000, .blast = BLAST_LARGE,
                         .guidance = {LAW_LIMITED, DEGREES(1), FIXED_RATIO(1, 100),
                                      FIXED_RATIO(7, 10)},
                         .step = v1_hunter_step, .ended = v1_raider_ended},
    [V1_ROCKS_FURNACE] = {"furnace", SPRITE_FURNACE, 8, ROLE_ENEMY, .health = 70, .points = 3000,
                          .heat = 2000, .blast = BLAST_BOSS, .boss = true,
                          .guidance = {LAW_LIMITED, DEGREES(1) / 2, FIXED_RATIO(1, 200),
                                       FIXED_RATIO(3, 10)},
                          .step = v1_furnace_step, .ended = v1_furnace_ended},
    [V1_ROCKS_FURNACE_POD] = {"furnace pod", SPRITE_FURNACE_POD, 6, ROLE_ENEMY, .health = 10,
                              .points = 250, .heat = 900, .blast = BLAST_MEDIUM, .boss = true,
                              .step = v1_furnace_pod_step, .ended = v1_raider_ended},
};
