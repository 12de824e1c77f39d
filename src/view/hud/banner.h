// Draws the message at the top of the field, and the plate of results that ends a stage. Each is
// wrapped to fit, and slides up or down to keep clear of what is already drawn.
#pragma once

#include "view/hud/notices.h"

// If it `gives_way`, each part fades as a ship or a threat comes near.
void banner_draw(const Banner *banner, const World *world, Canvas *canvas, const WordLayout *layout,
                 bool gives_way);
// Whether giving way leaves the detail too faint to read.
bool banner_detail_is_faded(const Banner *banner, const World *world, const WordLayout *layout);

enum {
    TALLY_ROW_TICKS = 30 // each row counts up for this long, and then the next appears
};

typedef struct {
    const char *label; // at most 14 characters
    int value;
    const char *unit; // follows the value, as "%" does; may be NULL
} TallyRow;

// A plate of results, `ticks` after it appeared. The last row is the total.
void banner_draw_tally(Canvas *canvas, Rect area, const char *title, const TallyRow *rows,
                       int count, int ticks);
// Call on each tick of a tally that is not silent.
void banner_sound_tally(int count, int ticks);
