// A score's grade, which is measured against its mode's par.
#pragma once

#include "game/modes/mode.h"

typedef enum {
    GRADE_D,
    GRADE_C,
    GRADE_B, // par
    GRADE_A,
    GRADE_S,
    GRADE_COUNT,
} Grade;

char grade_letter(Grade grade);
// The least score that earns it.
int grade_score(ModeId mode, Grade grade);
Grade grade_of(ModeId mode, int score);
