#include "gfx/text.h"

#include "gfx/glyphs.h"
#include "gfx/sprite.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    LINE_GAP = 2,          // pixels
    GLYPH_HEIGHT_MAX = 32, // pixels
    PRINTF_BYTES_MAX = 256,
};

typedef struct {
    const char *start;
    int length;       // in characters
    const char *rest; // NULL after the last line
} Line;

static SpriteId sheet_of(Font font)
{
    return font == FONT_LARGE ? SPRITE_FONT_LARGE : SPRITE_FONT;
}

static int glyph_width(Font font)
{
    return sheets[sheet_of(font)].width;
}

int text_height(Font font)
{
    return sheets[sheet_of(font)].height;
}

int text_line_height(Font font)
{
    return text_height(font) + LINE_GAP;
}

static Line take_line(const char *text, int length_max)
{
    Line line = {.start = text};
    Line to_last_space = {0};
    for (char previous = ' '; *text && *text != '\n'; line.length++) {
        if (*text == ' ' && previous != ' ')
            to_last_space = (Line){line.start, line.length, text};
        if (line.length == length_max) {
            line = to_last_space.rest ? to_last_space : (Line){line.start, line.length, text};
            while (*line.rest == ' ')
                line.rest++;
            if (*line.rest && *line.rest != '\n')
                return line;
            text = line.rest;
            break;
        }
        previous = *text;
        glyph_take(&text);
    }
    line.rest = *text ? text + 1 : NULL;
    return line;
}

// How far along something of that width its alignment point lies.
static int anchor(Align align, int width)
{
    return align == ALIGN_RIGHT ? width : align == ALIGN_CENTRE ? width / 2 : 0;
}

// How far down from its letter a mark's cell is drawn. The large font has only capitals.
static int mark_drop(Font font, MarkPlace place)
{
    static const int pixels[][3] = {[FONT_SMALL] = {-3, -1, 7}, [FONT_LARGE] = {-4, -4, 12}};
    return pixels[font][place];
}

// `corner` is that of the first cell of `font`; a sheet with larger cells is centred on those.
static void draw_glyphs(Canvas *canvas, Point corner, Font font, SpriteId sheet, SpriteStyle style,
                        Line line)
{
    Point at = sprite_from_corner(sheet_of(font), corner);
    const char *text = line.start;
    for (int i = 0; i < line.length; i++, at.x += glyph_width(font)) {
        Glyph glyph = glyph_take(&text);
        if (glyph.mark != GLYPH_NO_MARK)
            sprite_draw_styled(canvas, sheet, glyph.mark,
                               (Point){at.x, at.y + mark_drop(font, glyph.place)}, style);
        if (glyph.cell != GLYPH_SPACE)
            sprite_draw_styled(canvas, sheet, glyph.cell, at, style);
    }
}

static SpriteStyle ink_of(TextStyle style, SpriteId sheet, Paint rows[GLYPH_HEIGHT_MAX])
{
    int opacity = OPAQUE - style.fade;
    SpriteStyle ink = {.paint = paint_alpha(style.colour, opacity)};
    if (style.gradient) {
        int last = sheets[sheet].height - 1;
        for (int y = 0; y <= last; y++)
            rows[y] = paint_alpha(colour_mix(style.colour, style.bottom, y * 255 / last), opacity);
        ink.row_paints = rows;
    }
    return ink;
}

static void draw_text_line(Canvas *canvas, Point at, TextStyle style, Line line)
{
    at.x -= anchor(style.align, line.length * glyph_width(style.font));
    canvas_reserve(
        canvas, (Rect){at.x, at.y, line.length * glyph_width(style.font), text_height(style.font)});
    SpriteId sheet =
        style.outline && style.font == FONT_SMALL ? SPRITE_FONT_OUTLINED : sheet_of(style.font);
    int opacity = OPAQUE - style.fade;
    if (style.shadow)
        draw_glyphs(canvas, (Point){at.x + 1, at.y + 1}, style.font, sheet,
                    (SpriteStyle){.paint = paint_alpha(COLOUR_BLACK, opacity)}, line);

    Paint rows[GLYPH_HEIGHT_MAX];
    SpriteStyle ink = ink_of(style, sheet, rows);
    draw_glyphs(canvas, at, style.font, sheet, ink, line);
}

void text_draw(Canvas *canvas, Point at, TextStyle style, const char *text)
{
    for (; text; at.y += text_line_height(style.font)) {
        Line line = take_line(text, INT_MAX);
        draw_text_line(canvas, at, style, line);
        text = line.rest;
    }
}

void text_printf(Canvas *canvas, Point at, TextStyle style, const char *format, ...)
{
    char text[PRINTF_BYTES_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_draw(canvas, at, style, text);
}

void text_draw_digits(Canvas *canvas, Point at, SpriteId sheet, TextStyle style, const char *digits)
{
    int width = (int)strlen(digits) * sheets[sheet].width;
    at.x -= anchor(style.align, width);
    canvas_reserve(canvas, (Rect){at.x, at.y, width, sheets[sheet].height});
    Paint rows[GLYPH_HEIGHT_MAX];
    SpriteStyle ink = ink_of(style, sheet, rows);
    for (; *digits; digits++, at.x += sheets[sheet].width)
        sprite_draw_styled(canvas, sheet, *digits - '0', sprite_from_corner(sheet, at), ink);
}

static Line take_wrapped_line(Font font, int width, const char *text)
{
    return take_line(text, int_max(1, width / glyph_width(font)));
}

int text_draw_wrapped(Canvas *canvas, Rect box, TextStyle style, const char *text)
{
    int x = box.x + anchor(style.align, box.width);
    int used = 0;
    while (text && used + text_height(style.font) <= box.height) {
        Line line = take_wrapped_line(style.font, box.width, text);
        draw_text_line(canvas, (Point){x, box.y + used}, style, line);
        used += text_line_height(style.font);
        text = line.rest;
    }
    return used;
}

int text_wrapped_height(Font font, int width, const char *text)
{
    int lines = 0;
    for (; text; lines++)
        text = take_wrapped_line(font, width, text).rest;
    return lines * text_line_height(font);
}

int text_width(Font font, const char *text)
{
    int longest = 0;
    while (text) {
        Line line = take_line(text, INT_MAX);
        longest = int_max(longest, line.length);
        text = line.rest;
    }
    return longest * glyph_width(font);
}
