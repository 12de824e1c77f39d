#include "game/hull.h"

const Hull hulls[HULL_COUNT] = {
    [HULL_LANCE] = {"LANCE", "Even-tempered.", .red_heat = 600, .heating_percent = 100,
                    .cooling_percent = 100, .lock_percent = 100},
    [HULL_EMBER] = {"EMBER", "Red early, and slow to cool.", .red_heat = 480,
                    .heating_percent = 100, .cooling_percent = 55, .lock_percent = 115},
    [HULL_FROST] = {"FROST", "Cools at once. A thin red band.", .red_heat = 680,
                    .heating_percent = 125, .cooling_percent = 180, .lock_percent = 85},
};
