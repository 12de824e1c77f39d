// What the rules may know of a sprite sheet: its size, its frames and their masks, but no pixels.
// Baked from assets/sprites/ by tools/bake_sprites.
#pragma once

#include "baked/sprite_ids.h"
#include "core/angle.h"
#include "core/mask.h"

typedef struct {
    int16_t width, height; // of one cell; the sprite's centre is (width / 2, height / 2)
    int16_t frames;        // of animation
    int16_t headings;      // clockwise from pointing right; 1 if it does not turn
    const Mask *masks;     // one a cell; NULL if it never collides
} Sheet;

extern const Sheet sheets[SPRITE_COUNT];

// The cell for the nearest heading. Animation frames repeat; `frame` is not negative.
static inline int sheet_cell(SpriteId sprite, Angle heading, int frame)
{
    const Sheet *sheet = &sheets[sprite];
    int nearest = (heading * sheet->headings + ANGLE_TURN / 2) / ANGLE_TURN;
    if (frame >= sheet->frames) // seldom, and a Pi Zero has no instruction for division
        frame %= sheet->frames;
    return (nearest == sheet->headings ? 0 : nearest) * sheet->frames + frame;
}
