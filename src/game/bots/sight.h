// What a player can see on the screen, and nothing more. Bots decide from this alone.
#pragma once

#include "game/engine/world.h"

typedef struct {
    Vec at, velocity;
    int16_t kind;
    uint8_t role;
    uint8_t half_width, half_height; // pixels
    bool harmful;                    // to touch
    bool shootable;
    bool boss;
    bool stops_seekers; // an enemy that a seeker can be led into
    bool hardened;      // and that only that will harm
    bool charging;
    bool chasing; // a seeker that is locked on to this player
} Sighting;

enum {
    SIGHTINGS_MAX = 320
};

typedef struct Sight {
    int width, height; // of the playfield
    Point inset;       // how far a fence stands in from its sides, and from its top and bottom
    bool wraps;
    bool has_rival;
    struct {
        Vec at;
        int heat; // from its gauge
    } rival;
    int count;
    Sighting sightings[SIGHTINGS_MAX];
} Sight;

#define FOR_EACH_SIGHTING(seen, sight)                                                             \
    for (const Sighting *(seen) = (sight)->sightings;                                              \
         (seen) < (sight)->sightings + (sight)->count; (seen)++)

// A move that a bot is weighing: it keeps `velocity` for `ticks`,
// and then goes on at `drift`.
typedef struct {
    Vec from, velocity;
    int ticks;
    Vec drift;
} Path;

void sight_look(Sight *sight, const World *world, int player);
Vec sight_offset(const Sight *sight, Vec from, Vec to);

// How bad the path looks over the next `horizon` ticks: 0 if nothing comes within `clearance`
// pixels, and about SIGHT_DEADLY for each thing that would hit it at once.
enum {
    SIGHT_DEADLY = 10000
};
int sight_danger(const Sight *sight, const Path *path, int horizon, int clearance);

// The nearest thing with any of these ROLE_BITs, or NULL.
const Sighting *sight_nearest(const Sight *sight, Vec from, unsigned roles);
// The nearest seeker that is locked on to this player and within `range` pixels, or NULL.
const Sighting *sight_chaser(const Sight *sight, Vec from, int range);
