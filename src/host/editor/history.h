// Undo and redo for a stage's text. A step stores only the bytes that it changed.
#pragma once

#include "game/modes/raid/stage.h"

#include <string.h>

enum {
    HISTORY_STEPS_MAX = 256,
    HISTORY_BYTES = 256 * 1024, // the oldest steps are dropped to make room
};

typedef struct {
    int length;
    char text[STAGE_TEXT_MAX];
} StageText;

typedef struct {
    int count;
    int done;                          // the steps from here on have been undone
    int starts[HISTORY_STEPS_MAX + 1]; // of each step in `bytes`, and of the free space
    uint8_t bytes[HISTORY_BYTES];
} History;

void history_clear(History *history);
// Adds a step, and forgets those that were undone.
void history_record(History *history, const StageText *before, const StageText *after);
// -1 undoes and 1 redoes: `result` is `text` one step that way. False if there is no such step.
bool history_travel(History *history, int way, const StageText *text, StageText *result);

static inline bool stage_text_equal(const StageText *a, const StageText *b)
{
    return a->length == b->length && memcmp(a->text, b->text, (size_t)a->length) == 0;
}

// Touches only the pages that hold text, which assigning the struct would not.
static inline void stage_text_copy(StageText *to, const StageText *from)
{
    to->length = from->length;
    memcpy(to->text, from->text, (size_t)from->length);
}
