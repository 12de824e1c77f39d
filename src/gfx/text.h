// Text in the two fixed-width fonts. Strings are UTF-8; what glyphs.c does not list shows as one
// box. '\n' starts a new line. Each line drawn reserves its place on the canvas.
#pragma once

#include "core/sheet.h"
#include "gfx/canvas.h"

typedef enum {
    FONT_SMALL, // 6x8
    FONT_LARGE, // 12x14
} Font;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

typedef struct {
    Font font;
    Align align;
    Colour colour;
    bool gradient; // from `colour` at the top of each line to `bottom`
    Colour bottom;
    bool shadow;  // black, a pixel down and right
    bool outline; // black all round, for small text over the field; large text always has it
    int fade;     // from 0, solid, to 255, invisible
} TextStyle;

// `at` is the top of the first line, and each line's left end, middle or right end.
void text_draw(Canvas *canvas, Point at, TextStyle style, const char *text);
// Shows the first 255 bytes of the result.
void text_printf(Canvas *canvas, Point at, TextStyle style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// Only 0 to 9, from a sheet of those ten. `style` gives the alignment, gradient and fade.
void text_draw_digits(Canvas *canvas, Point at, SpriteId sheet, TextStyle style,
                      const char *digits);

// Breaks lines at spaces, or within a word too long for `box`, and aligns them in it. Lines that
// would pass its bottom are left out. Returns the height used.
int text_draw_wrapped(Canvas *canvas, Rect box, TextStyle style, const char *text);
int text_wrapped_height(Font font, int width, const char *text);

// Of the longest line, in pixels.
int text_width(Font font, const char *text);
// Of a character's cell.
int text_height(Font font);
// From the top of one line to the top of the next.
int text_line_height(Font font);
