// A score's grade, which is measured against its mode's par. The low ones lie close together, so
// that a newcomer's next is always within reach.
#pragma once

#include "game/modes/mode.h"

typedef enum {
    GRADE_C,
    GRADE_C_PLUS,
    GRADE_B,
    GRADE_B_PLUS,
    GRADE_A, // par
    GRADE_S,
    GRADE_S_PLUS,
    GRADE_COUNT,
} Grade;

const char *grade_name(Grade grade);
// The least score that earns it.
int grade_score(ModeId mode, Grade grade);
Grade grade_of(ModeId mode, int score);
