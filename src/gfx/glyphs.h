// Which cells of a font's sheet show a character. An accented letter is two: the letter and a mark.
#pragma once

#include <stdbool.h>

enum {
    GLYPH_SPACE = 0,
    GLYPH_UNKNOWN = 127 - ' ', // a box
    GLYPH_NO_MARK = 0,
};

typedef enum {
    MARK_OVER_TALL, // a capital, or a letter with an ascender
    MARK_OVER_SHORT,
    MARK_UNDER,
} MarkPlace;

typedef struct {
    int cell, mark;
    MarkPlace place;
} Glyph;

// Moves `text`, which is UTF-8 and not at its end, past one character and any combining accents.
Glyph glyph_take(const char **text);
