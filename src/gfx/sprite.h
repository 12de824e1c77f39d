// Draws cells of the baked sheets. `cell` comes from sheet_cell, and `at` is the sprite's centre.
// A sheet's own pixels decide whether it is opaque, keyed or translucent.
#pragma once

#include "core/sheet.h"
#include "gfx/canvas.h"

typedef struct {
    Paint paint;             // multiplies every pixel: solid white changes nothing
    bool silhouette;         // as if every pixel were white, for hit flashes and shadows
    bool flipped;            // left for right, within the cell
    const Paint *row_paints; // if not NULL, one for each row of the cell, in place of `paint`
} SpriteStyle;

void sprite_draw(Canvas *canvas, SpriteId sprite, int cell, Point at);
void sprite_draw_styled(Canvas *canvas, SpriteId sprite, int cell, Point at, SpriteStyle style);

// Unpacks a large cell ahead of time, so that the frame that first draws it need not.
void sprite_prepare(SpriteId sprite, int cell);

// What a cell, faded to `opacity`, would paint that far from its centre.
Paint sprite_paint_at(SpriteId sprite, int cell, Point offset, int opacity);

static inline SpriteStyle sprite_faded(int opacity)
{
    return (SpriteStyle){.paint = paint_alpha(COLOUR_WHITE, opacity)};
}

static inline SpriteStyle sprite_additive(int opacity)
{
    return (SpriteStyle){.paint = paint_additive(COLOUR_WHITE, opacity)};
}

static inline SpriteStyle sprite_silhouette(Colour colour, int opacity)
{
    return (SpriteStyle){.paint = paint_alpha(colour, opacity), .silhouette = true};
}

// The centre that puts a cell's top left corner at `corner`.
static inline Point sprite_from_corner(SpriteId sprite, Point corner)
{
    return (Point){corner.x + sheets[sprite].width / 2, corner.y + sheets[sprite].height / 2};
}

// Fills `area` with one sprite, repeated in both directions.
// `scroll` is the point of the pattern that appears at the corner of `area`, and may be negative:
// to fly upwards, make scroll.y fall.
void tiles_draw(Canvas *canvas, SpriteId sprite, Rect area, Point scroll);
