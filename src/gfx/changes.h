// Which parts of a row have changed, with one bit for each Quad; bit 0 is the leftmost. That is
// twice as fine as Runs, because it is the screen that is dear to write: at 1080p, one Quad
// becomes one cache line on each of four rows.
#pragma once

#include "gfx/canvas.h"
#include "gfx/quad.h"

typedef unsigned long ChangeWord; // as wide as a register

enum {
    CHANGE_WORD_QUADS = 8 * sizeof(ChangeWord),
    CHANGE_WORD_PIXELS = CHANGE_WORD_QUADS * QUAD_PIXELS,
    CHANGE_WORDS = CANVAS_SIDE_MAX / CHANGE_WORD_PIXELS,
};

typedef struct {
    ChangeWord words[CHANGE_WORDS];
} Changes;

// Every quad that holds one of the first `width` pixels.
static inline Changes changes_up_to(int width)
{
    Changes changes;
    int quads = (width + QUAD_PIXELS - 1) / QUAD_PIXELS;
    for (int i = 0; i < CHANGE_WORDS; i++, quads -= CHANGE_WORD_QUADS)
        changes.words[i] = quads >= CHANGE_WORD_QUADS ? ~0UL : (1UL << int_max(quads, 0)) - 1;
    return changes;
}

static inline void changes_add(Changes *changes, const Changes *more)
{
#pragma GCC unroll 4
    for (int i = 0; i < CHANGE_WORDS; i++)
        changes->words[i] |= more->words[i];
}

static inline bool changes_any(const Changes *changes)
{
    ChangeWord any = 0;
#pragma GCC unroll 4
    for (int i = 0; i < CHANGE_WORDS; i++)
        any |= changes->words[i];
    return any;
}

// Removes the leftmost stretch, or as much of it as lies in one word. False when there is none.
static inline bool changes_take(Changes *changes, Stretch *stretch)
{
    for (int i = 0; i < CHANGE_WORDS; i++) {
        ChangeWord word = changes->words[i];
        if (!word)
            continue;
        // Adding the lowest set bit carries through its neighbours to the first gap.
        ChangeWord carried = word + (word & -word);
        int end = carried ? __builtin_ctzl(carried) : CHANGE_WORD_QUADS;
        stretch->left = i * CHANGE_WORD_PIXELS + __builtin_ctzl(word) * QUAD_PIXELS;
        stretch->right = i * CHANGE_WORD_PIXELS + end * QUAD_PIXELS;
        changes->words[i] = word & carried;
        return true;
    }
    return false;
}
