#include "game/hull.h"

const Hull hulls[HULL_COUNT] = {
    [HULL_LANCE] = {"LANCE", "Even-tempered.", .red_heat = 600, .heating_percent = 100,
                    .cooling_percent = 100, .lock_percent = 100},
    [HULL_EMBER] = {"EMBER", "Red early, and slow to cool.", .red_heat = 450,
                    .heating_percent = 100, .cooling_percent = 55, .lock_percent = 110},
    [HULL_FROST] = {"FROST", "Cools at once. A thin red band.", .red_heat = 700,
                    .heating_percent = 120, .cooling_percent = 220, .lock_percent = 90},
};
