// The ships that a player can choose between. They differ only in how they handle heat.
#pragma once

// Replays store these numbers.
typedef enum {
    HULL_LANCE,
    HULL_EMBER,
    HULL_FROST,
    HULL_COUNT,
} HullId;

typedef struct {
    const char *name, *blurb;
    int red_heat;        // where the red band begins
    int heating_percent; // of every gain
    int cooling_percent; // while it rests
    int lock_percent;    // of a seeker's agility against it
} Hull;

extern const Hull hulls[HULL_COUNT];
