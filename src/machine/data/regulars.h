// What the machine knows of the people who play on it.
#pragma once

#include "machine/data/scores.h"

typedef struct {
    char initials[PLAYER_COUNT][INITIALS_LENGTH + 1]; // the last signed at each seat; may be empty
    bool lesson_offered;
} Regulars;
