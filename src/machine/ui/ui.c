#include "machine/ui/ui.h"

#include "gfx/draw.h"
#include "gfx/sprite.h"
#include "view/palette.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    TEXT_BYTES_MAX = 128,
    PANEL_HALVINGS = 3, // of the brightness of what is behind it
    PAGE_MARGIN = 6,    // pixels
    HEADING_HEIGHT = 24,
    DRIFT_TICKS_A_PIXEL = SECONDS(5),
};

// Large letters shade from the first colour to the second; all else uses the first.
static const Colour inks[INK_COUNT][2] = {
    [INK_TEXT] = {COLOUR_MIST, COLOUR_SILVER},   [INK_DIM] = {COLOUR_SILVER, COLOUR_STEEL},
    [INK_FAINT] = {COLOUR_SLATE, COLOUR_DUSK},   [INK_CHOSEN] = {COLOUR_WHITE, COLOUR_YELLOW},
    [INK_GOLD] = {COLOUR_YELLOW, COLOUR_ORANGE}, [INK_HOT] = {COLOUR_AMBER, COLOUR_RED},
    [INK_DANGER] = {COLOUR_RED, COLOUR_MAROON},  [INK_COLD] = {COLOUR_CYAN, COLOUR_BLUE},
    [INK_GOOD] = {COLOUR_LEAF, COLOUR_GREEN},    [INK_PANEL] = {COLOUR_NIGHT, COLOUR_VOID},
    [INK_BAR] = {COLOUR_MAROON, COLOUR_WINE},    [INK_BLACK] = {COLOUR_INK, COLOUR_INK},
    [INK_PLAYER] = {COLOUR_SKY, COLOUR_BLUE},    [INK_PLAYER + 1] = {COLOUR_LIME, COLOUR_GREEN},
};

static Paint solid(Ink ink)
{
    return paint_solid(inks[ink][0]);
}

static TextStyle style_for(bool large, Align align, Ink ink)
{
    return (TextStyle){.font = large ? FONT_LARGE : FONT_SMALL,
                       .align = align,
                       .colour = inks[ink][0],
                       .gradient = large,
                       .bottom = inks[ink][1],
                       .shadow = true};
}

__attribute__((format(printf, 4, 0))) static void
draw_formatted(Canvas *canvas, Point at, TextStyle style, const char *format, va_list arguments)
{
    char text[TEXT_BYTES_MAX];
    vsnprintf(text, sizeof text, format, arguments);
    text_draw(canvas, at, style, text);
}

void ui_text(Canvas *canvas, Point at, Align align, Ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    draw_formatted(canvas, at, style_for(false, align, ink), format, arguments);
    va_end(arguments);
}

void ui_heading(Canvas *canvas, Point at, Ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    draw_formatted(canvas, at, style_for(true, ALIGN_CENTRE, ink), format, arguments);
    va_end(arguments);
}

void ui_label(Canvas *canvas, Rect box, Align align, bool large, Ink ink, const char *text)
{
    TextStyle style = style_for(large, ALIGN_LEFT, ink);
    int spare = int_max(0, box.width - text_width(style.font, text));
    Point at = {box.x + (align == ALIGN_LEFT    ? 0
                         : align == ALIGN_RIGHT ? spare
                                                : (spare + 1) / 2),
                box.y + (box.height - text_height(style.font) + 1) / 2};
    Viewport outside = canvas_clip(canvas, box);
    text_draw(canvas, at, style, text);
    canvas->viewport = outside;
}

void ui_paragraph(Canvas *canvas, Rect box, Ink ink, const char *text)
{
    text_draw_wrapped(canvas, box, style_for(false, ALIGN_CENTRE, ink), text);
}

int ui_width(const char *text, bool large)
{
    return text_width(large ? FONT_LARGE : FONT_SMALL, text);
}

char *ui_capitalise(char *text)
{
    for (char *letter = text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return text;
}

void ui_fill(Canvas *canvas, Rect rect, Ink ink)
{
    draw_fill(canvas, rect, solid(ink));
}

void ui_outline(Canvas *canvas, Rect rect, Ink ink)
{
    draw_outline(canvas, rect, solid(ink));
}

void ui_disc(Canvas *canvas, Point centre, int radius, Ink ink)
{
    draw_disc(canvas, centre, radius, solid(ink));
}

void ui_brackets(Canvas *canvas, Rect rect, int length, Ink ink)
{
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner & 1, bottom = corner & 2;
        Point at = {rect.x + right * (rect.width - 1), rect.y + bottom * (rect.height - 1)};
        ui_fill(canvas, (Rect){at.x - right * (length - 1), at.y, length, 1}, ink);
        ui_fill(canvas, (Rect){at.x, at.y - bottom * (length - 1), 1, length}, ink);
    }
}

void ui_sprite(Canvas *canvas, SpriteId sprite, Point centre, Angle heading, int frame)
{
    sprite_draw(canvas, sprite, sheet_cell(sprite, heading, frame), centre);
}

void ui_panel(Canvas *canvas, Rect rect)
{
    draw_dim(canvas, rect, PANEL_HALVINGS);
    ui_outline(canvas, rect, INK_FAINT);
    ui_brackets(canvas, rect, 6, INK_COLD);
}

Rect ui_page_body(Rect page)
{
    return (Rect){page.x + PAGE_MARGIN, page.y + HEADING_HEIGHT + 3, page.width - 2 * PAGE_MARGIN,
                  page.height - HEADING_HEIGHT - 3 - PAGE_MARGIN};
}

Rect ui_page(Canvas *canvas, Rect page, const char *title)
{
    ui_panel(canvas, page);
    Rect body = ui_page_body(page);
    ui_heading(canvas, (Point){rect_centre(page).x, page.y + 5}, INK_GOLD, "%s", title);
    // A rule that is hottest in the middle.
    static const Ink heat[] = {INK_BAR, INK_DANGER, INK_HOT, INK_GOLD};
    for (int i = 0; i < COUNT_OF(heat); i++) {
        int inset = i * body.width / 9;
        ui_fill(canvas, (Rect){body.x + inset, body.y - 5, body.width - 2 * inset, 1}, heat[i]);
    }
    return body;
}

void ui_cursor_bar(Canvas *canvas, Rect rect, int ticks)
{
    int glow = 200 + fixed_round(55 * angle_sin((Angle)(ticks % 60 * (ANGLE_TURN / 60))));
    draw_fill(canvas, rect, paint_alpha(inks[INK_BAR][0], glow));
    ui_brackets(canvas, rect, 3, INK_GOLD);
}

void ui_arrow(Canvas *canvas, Point centre, Action direction, Ink ink)
{
    int sign = direction == ACTION_UP || direction == ACTION_LEFT ? -1 : 1;
    for (int i = 0; i < 4; i++) {
        int along = sign * (2 - i);
        ui_fill(canvas,
                direction == ACTION_UP || direction == ACTION_DOWN
                    ? (Rect){centre.x - i, centre.y + along, 2 * i + 1, 1}
                    : (Rect){centre.x + along, centre.y - i, 1, 2 * i + 1},
                ink);
    }
}

bool ui_blink(int ticks)
{
    return ticks % TICKS_PER_SECOND < TICKS_PER_SECOND * 2 / 3;
}

int ui_drift(uint64_t ticks, int reach)
{
    int phase = (int)((ticks / DRIFT_TICKS_A_PIXEL + reach) % (4 * reach));
    return reach - int_abs(phase - 2 * reach);
}
