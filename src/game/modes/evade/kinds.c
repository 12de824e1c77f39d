// Everything in Evade, a row each. A name is the word that a file of waves uses.
#include "game/modes/evade/internal.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"

#define HITS(count) ((count)*MISSILE_DAMAGE)

#define SPARK                                                                                      \
    .frame_ticks = 4, .role = ROLE_SHIP, .blast = BLAST_LARGE, .flags = EVADE_UNLISTED,            \
    .step = evade_spark_step
#define SEEKER .role = ROLE_SEEKER, .blast = BLAST_SMALL
#define LAUNCHER                                                                                   \
    .role = ROLE_ENEMY, .health = HITS(1), .points = 300, .blast = BLAST_MEDIUM,                   \
    .flags = EVADE_LAUNCHES, .step = evade_launcher_step
// An obstacle does a spark no harm.
#define OBSTACLE .role = ROLE_ENEMY, .grounded = true
#define BOSS .role = ROLE_ENEMY, .boss = true, .armour = ARMOUR_HARDENED, .roams = true

// A guidance is a law, agility, acceleration and top speed. A volley is a period, a kind, how many,
// the degrees between them, an aim and a speed.
const Kind evade_kinds[EVADE_KIND_COUNT] = {
    [EVADE_SPARK_P1] = {"spark", SPRITE_SPARK_P1, SPARK},
    [EVADE_SPARK_P2] = {"spark", SPRITE_SPARK_P2, SPARK},

    [EVADE_NEEDLE] = {"needle", SPRITE_SEEKER_STRAIGHT, SEEKER, .points = 10,
                      .life_ticks = SECONDS(7), .flocks = true,
                      .guidance = {LAW_STRAIGHT, 0, FIXED_RATIO(3, 100), FIXED_RATIO(14, 10)},
                      .step = heat_fly_missile},
    [EVADE_GNAT] = {"gnat", SPRITE_EVADE_GNAT, SEEKER, .frame_ticks = 3, .points = 5,
                    .life_ticks = SECONDS(30), .flocks = true, .roams = true,
                    .guidance = {LAW_LIMITED, DEGREES(3), FIXED_RATIO(2, 100), FIXED(1)},
                    .step = evade_gnat_step},
    [EVADE_WASP] = {"wasp", SPRITE_EVADE_WASP, SEEKER, .points = 10, .life_ticks = SECONDS(10),
                    .flocks = true, .roams = true,
                    .guidance = {LAW_LIMITED, DEGREES(5) / 2, FIXED_RATIO(2, 100),
                                 FIXED_RATIO(15, 10)},
                    .step = evade_gnat_step},
    [EVADE_HYDRA] = {"hydra", SPRITE_EVADE_HYDRA, .role = ROLE_SEEKER, .blast = BLAST_MEDIUM,
                     .points = 100,
                     .guidance = {LAW_LIMITED, DEGREES(2), FIXED_RATIO(2, 100), FIXED(1)},
                     .volley = {130, KIND_SEEKER_LIMITED, 3, 65, AIM_AHEAD, 12},
                     .step = evade_hydra_step},

    [EVADE_DART_LAUNCHER] = {"darts", SPRITE_LAUNCHER_STRAIGHT, LAUNCHER,
                             .volley = {90, KIND_SEEKER_STRAIGHT, 3, 18, AIM_AHEAD, 6}},
    [EVADE_LEECH_LAUNCHER] = {"leeches", SPRITE_LAUNCHER_DIRECT, LAUNCHER,
                              .volley = {80, KIND_SEEKER_DIRECT, 1, 0, AIM_AHEAD, 6}},
    [EVADE_HOUND_LAUNCHER] = {"hounds", SPRITE_LAUNCHER_LIMITED, LAUNCHER,
                              .volley = {100, KIND_SEEKER_LIMITED, 1, 0, AIM_AHEAD, 6}},
    [EVADE_SHRIKE_LAUNCHER] = {"shrikes", SPRITE_LAUNCHER_LEAD, LAUNCHER,
                               .volley = {110, KIND_SEEKER_LEAD, 1, 0, AIM_AHEAD, 6}},
    [EVADE_HYDRA_LAUNCHER] = {"hydras", SPRITE_EVADE_LAUNCHER_HYDRA, LAUNCHER,
                              .volley = {170, EVADE_HYDRA, 1, 0, AIM_AHEAD, 6}},
    [EVADE_SPRINKLER] = {"sprinkler", SPRITE_EVADE_SPRINKLER, LAUNCHER, .frame_ticks = 4,
                         .volley = {55, EVADE_NEEDLE, 6, 60, AIM_SPIRAL, 8}},
    [EVADE_RIFT] = {"rift", SPRITE_EVADE_RIFT, .frame_ticks = 3, .role = ROLE_SCENERY,
                    .flags = EVADE_LAUNCHES, .step = evade_rift_step},

    [EVADE_SLEEPER] = {"sleeper", SPRITE_EVADE_SLEEPER, .role = ROLE_ENEMY, .points = 150,
                       .blast = BLAST_MEDIUM, .volley = {1, KIND_SEEKER_LEAD, 1, 0, AIM_SHIP, 6},
                       .step = evade_sleeper_step},
    [EVADE_STALKER] = {"stalker", SPRITE_EVADE_STALKER, .role = ROLE_ENEMY, .health = HITS(2),
                       .points = 800, .blast = BLAST_LARGE, .armour = ARMOUR_HARDENED,
                       .roams = true,
                       .guidance = {LAW_LIMITED, DEGREES(3) / 2, FIXED_RATIO(1, 100),
                                    FIXED_RATIO(8, 10)},
                       .step = evade_stalker_step},
    [EVADE_EMBER] = {"ember", SPRITE_EVADE_EMBER, .frame_ticks = 4, .role = ROLE_ENEMY,
                     .blast = BLAST_SMALL, .armour = ARMOUR_SOLID, .roams = true},
    [EVADE_METEOR] = {"meteor", SPRITE_ROCK_MAGMA_MEDIUM, .frame_ticks = 5, .role = ROLE_ENEMY,
                      .points = 100, .blast = BLAST_MEDIUM},

    [EVADE_PYLON] = {"pylon", SPRITE_EVADE_PYLON, OBSTACLE, .frame_ticks = 10,
                     .armour = ARMOUR_SOLID, .flags = EVADE_BLOCKS},
    [EVADE_CRYSTAL] = {"crystal", SPRITE_EVADE_CRYSTAL, OBSTACLE, .frame_ticks = 7, .points = 20,
                       .blast = BLAST_SMALL, .flags = EVADE_BLOCKS, .ended = evade_crystal_ended},
    [EVADE_KEG] = {"keg", SPRITE_EVADE_KEG, OBSTACLE, .frame_ticks = 8, .points = 50,
                   .blast = BLAST_LARGE, .step = evade_keg_step, .ended = evade_keg_ended},
    [EVADE_BUMPER] = {"bumper", SPRITE_EVADE_BUMPER, OBSTACLE, .armour = ARMOUR_SOLID,
                      .flags = EVADE_BLOCKS, .step = evade_bumper_step},
    [EVADE_WELL] = {"well", SPRITE_EVADE_WELL, OBSTACLE, .frame_ticks = 3, .armour = ARMOUR_SOLID,
                    .flags = EVADE_BLOCKS, .step = evade_well_step},

    [EVADE_WARDEN] = {"warden", SPRITE_EVADE_WARDEN, BOSS, .frame_ticks = 6, .health = HITS(12),
                      .points = 3000, .blast = BLAST_BOSS, .step = evade_warden_step},
    [EVADE_LAMPREY] = {"lamprey", SPRITE_EVADE_LAMPREY, BOSS, .frame_ticks = 14, .health = HITS(4),
                       .points = 5000, .blast = BLAST_BOSS,
                       .guidance = {LAW_LIMITED, DEGREES(5) / 4, FIXED_RATIO(1, 100),
                                    FIXED_RATIO(13, 10)},
                       .step = evade_lamprey_step},
    [EVADE_LAMPREY_SEGMENT] = {"lamprey's segment", SPRITE_EVADE_LAMPREY_SEGMENT, BOSS,
                               .health = HITS(1), .points = 300, .blast = BLAST_MEDIUM,
                               .flags = EVADE_UNLISTED, .step = evade_segment_step,
                               .ended = evade_segment_ended},
    [EVADE_GEMINI] = {"gemini", SPRITE_EVADE_GEMINI, BOSS, .frame_ticks = 5, .health = HITS(7),
                      .points = 3000, .blast = BLAST_LARGE, .step = evade_gemini_step,
                      .ended = evade_gemini_ended},
    [EVADE_GEMINI_ALONE] = {"last twin", SPRITE_EVADE_GEMINI_ALONE, BOSS, .frame_ticks = 3,
                            .health = HITS(7), .points = 5000, .blast = BLAST_BOSS,
                            .flags = EVADE_UNLISTED, .step = evade_gemini_alone_step},
    [EVADE_ARC] = {"arc", SPRITE_EVADE_ARC, .frame_ticks = 2, .role = ROLE_HOSTILE_SHOT,
                   .life_ticks = 200, .roams = true, .flags = EVADE_UNLISTED},
    [EVADE_QUEEN] = {"queen", SPRITE_EVADE_QUEEN, BOSS, .frame_ticks = 4, .health = HITS(24),
                     .points = 20000, .blast = BLAST_BOSS, .step = evade_queen_step},
    [EVADE_GUARD] = {"queen's guard", SPRITE_EVADE_GUARD, .role = ROLE_ENEMY, .health = HITS(1),
                     .points = 300, .blast = BLAST_MEDIUM, .armour = ARMOUR_HARDENED, .roams = true,
                     .flags = EVADE_UNLISTED, .step = evade_guard_step},
};
