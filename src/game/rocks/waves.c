#include "game/rocks/waves.h"

#define LARGE(material) ROCKS_ROCK(MATERIAL_##material, ROCK_LARGE)
#define MEDIUM(material) ROCKS_ROCK(MATERIAL_##material, ROCK_MEDIUM)

// Counts are for a 320x240 field at normal difficulty.
// clang-format off
static const Wave waves[] = {
    {"FIRST LIGHT", "Keep a rock between you and them", SKY_RINGS,
     .par_seconds = 45, .seeker = ROCKS_HOUND, .seekers = 1,
     .groups = {{LARGE(STONE), 4, LAYOUT_EXACT},
                {ROCKS_SAUCER_LARGE, 1, LAYOUT_CROSSING, .at_seconds = 12, .every_seconds = 15}}},

    {"COLD FRONT", "Mines wake when you run hot", SKY_OCEAN,
     .par_seconds = 50, .seeker = ROCKS_HOUND, .seekers = 2,
     .groups = {{LARGE(ICE), 3},
                {ROCKS_MINE, 2},
                {ROCKS_MINE, 1, LAYOUT_EXACT, .at_seconds = 12, .every_seconds = 10}}},

    {"HARD CASES", "Only a seeker cracks a geode", SKY_CRATERS,
     .par_seconds = 55, .seeker = ROCKS_LEECH, .seekers = 2,
     .groups = {{ROCKS_GEODE, 3},
                {LARGE(IRON), 2},
                {ROCKS_SAUCER_LARGE, 1, LAYOUT_CROSSING, .at_seconds = 10, .every_seconds = 15}}},

    {"THE FURNACE", "Break its pods to bare the core", SKY_FOUNDRY,
     .par_seconds = 80, .seeker = ROCKS_HOUND, .seekers = 1,
     .groups = {{ROCKS_FURNACE, 1, LAYOUT_LANDMARK}},
     .offer = {ROCKS_TWIN_GUN, ROCKS_AUTOLOADER, ROCKS_WARHEADS}},

    {"POWDER KEG", "One spark lights the whole string", SKY_CRATERS,
     .par_seconds = 50, .seeker = ROCKS_HOUND, .seekers = 3,
     .groups = {{MEDIUM(MAGMA), 9, LAYOUT_STRING, .at_seconds = 2, .every_seconds = 7,
                 .times = 3},
                {MEDIUM(MAGMA), 6, LAYOUT_STRING, .every_seconds = 7, .times = 4},
                {LARGE(MAGMA), 1, .at_seconds = 3, .every_seconds = 12, .times = 2},
                {LARGE(STONE), 2},
                {ROCKS_SAUCER_SMALL, 1, LAYOUT_CROSSING, .at_seconds = 12, .every_seconds = 12}}},

    {"METEOR STORM", "Get out of the red lanes", SKY_COMET,
     .par_seconds = 55, .seeker = ROCKS_HOUND, .seekers = 3,
     .groups = {{LARGE(ICE), 2},
                {LARGE(STONE), 1, .at_seconds = 8, .every_seconds = 8, .times = 2},
                {ROCKS_METEOR, 3, LAYOUT_RAIN, .at_seconds = 2, .every_seconds = 3}}},

    {"WOLF PACK", "Hold missile to paint the pack", SKY_DERELICT,
     .par_seconds = 55, .seeker = ROCKS_HOUND, .seekers = 2,
     .groups = {{ROCKS_HUNTER, 3, .every_seconds = 6, .times = 4},
                {LARGE(IRON), 2},
                {ROCKS_SAUCER_SMALL, 2, LAYOUT_CROSSING, .at_seconds = 10, .every_seconds = 12}}},

    {"UNDERTOW", "Thrust, or be dragged in", SKY_DEEP,
     .par_seconds = 55, .seeker = ROCKS_HOUND, .seekers = 4,
     .groups = {{ROCKS_WELL, 1, LAYOUT_LANDMARK},
                {LARGE(STONE), 2, .every_seconds = 14, .times = 2},
                {LARGE(ICE), 1, .at_seconds = 7, .every_seconds = 12, .times = 2}}},

    {"THE WYRM", "Lead its brood into its coils", SKY_PULSAR,
     .par_seconds = 90, .seeker = ROCKS_HOUND, .seekers = 3,
     .groups = {{ROCKS_WYRM, 1, LAYOUT_LANDMARK}},
     .offer = {ROCKS_TAIL_GUN, ROCKS_FLARE_POD, ROCKS_LONG_BURN}},

    {"THE HIVES", "Break one, and the swarm pours out", SKY_OCEAN,
     .par_seconds = 55, .seeker = ROCKS_HOUND, .seekers = 2,
     .groups = {{ROCKS_HIVE, 2, .every_seconds = 6, .times = 5},
                {LARGE(STONE), 2},
                {ROCKS_GEODE, 1}}},

    {"FLAILS", "Unbreakable. Let them mow for you", SKY_STATION,
     .par_seconds = 55, .seeker = ROCKS_HOUND, .seekers = 5,
     .groups = {{ROCKS_FLAIL, 2, LAYOUT_EXACT},
                {LARGE(ICE), 1, .every_seconds = 7, .times = 3},
                {LARGE(STONE), 1, .at_seconds = 3, .every_seconds = 10, .times = 2},
                {ROCKS_SAUCER_SMALL, 1, LAYOUT_CROSSING, .at_seconds = 6, .every_seconds = 8}}},

    {"LIGHTHOUSE", "Its beam heats you. Ease off", SKY_NEBULAE,
     .par_seconds = 55, .seeker = ROCKS_SHRIKE, .seekers = 2,
     .groups = {{ROCKS_PULSAR, 1, LAYOUT_LANDMARK},
                {LARGE(STONE), 2, .every_seconds = 12, .times = 2},
                {LARGE(MAGMA), 1, .at_seconds = 8},
                {ROCKS_MINE, 2, .every_seconds = 8}}},

    {"BLACKOUT", "Your heat is the only light", SKY_ECLIPSE,
     .par_seconds = 55, .seeker = ROCKS_HOUND, .seekers = 5,
     .groups = {{LARGE(SHADE), 4, .every_seconds = 10, .times = 2},
                {ROCKS_HUNTER, 1, .at_seconds = 8, .every_seconds = 10, .times = 2}}},

    {"AMBUSH", "Break out before the ring closes", SKY_RINGS,
     .par_seconds = 55, .seeker = ROCKS_SHRIKE, .seekers = 2,
     .groups = {{ROCKS_BURR, 14, LAYOUT_RING, .at_seconds = 1, .every_seconds = 5, .times = 6},
                {ROCKS_GEODE, 2},
                {ROCKS_HIVE, 1, .at_seconds = 12}}},

    {"THE DREADNOUGHT", "Only its own missiles breach it", SKY_GATE,
     .par_seconds = 110, .seeker = ROCKS_HOUND, .seekers = 2,
     .groups = {{ROCKS_DREADNOUGHT, 1, LAYOUT_LANDMARK}},
     .offer = {ROCKS_TWIN_GUN, ROCKS_AUTOLOADER, ROCKS_WARHEADS}},
};
// clang-format on

const int rocks_wave_count = COUNT_OF(waves);

const Wave *rocks_wave(int number)
{
    return &waves[int_wrap(number - 1, COUNT_OF(waves))];
}
