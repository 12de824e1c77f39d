// The part of a World and of an Actor that only the lesson uses.
#pragma once

#include "core/vec.h"

typedef enum {
    LESSON_MOVE,
    LESSON_FIRE,
    LESSON_VENT,
    LESSON_LURE,
    LESSON_SALVO,
    LESSON_FLARE,
    LESSON_END, // nothing more to do
} LessonStep;

typedef struct {
    LessonStep step;
    int ticks;      // since the step began
    int done_ticks; // since the player did it; 0 until then
    int gems;       // collected
    Vec shelter;    // where a ship has the rock between itself and the launcher
} LessonState;

typedef struct {
    int place; // a drone's in its row, or a swarmer's round the ship
} LessonActor;
