#include "machine/ui/scenery.h"

#include "gfx/draw.h"
#include "machine/ui/ui.h"
#include "view/effects/stars.h"
#include "view/palette.h"

enum {
    GRID_PITCH = 16, // pixels
    GRID_TICKS_A_PIXEL = 20,
    NOTICE_MARGIN = 5,
    NOTICE_WIDTH_MAX = 320,
};

void scenery_draw_grid(Canvas *canvas, uint64_t ticks)
{
    Rect whole = canvas_bounds(canvas);
    int shift = (int)(ticks / GRID_TICKS_A_PIXEL % GRID_PITCH);
    canvas_clear(canvas, COLOUR_VOID);
    for (int x = shift; x < whole.width; x += GRID_PITCH)
        ui_fill(canvas, (Rect){x, 0, 1, whole.height}, INK_PANEL);
    for (int y = shift; y < whole.height; y += GRID_PITCH)
        ui_fill(canvas, (Rect){0, y, whole.width, 1}, INK_PANEL);
}

void scenery_draw_stars(Canvas *canvas, int ticks)
{
    canvas_clear(canvas, COLOUR_VOID);
    stars_draw(canvas, canvas->width, canvas->height, (uint32_t)ticks, (Vec){-FIXED_ONE / 4, 0});
}

void scenery_dim(Canvas *canvas, int halvings)
{
    draw_dim(canvas, canvas_bounds(canvas), halvings);
}

void scenery_draw_notice(Canvas *canvas, Rect safe_area, Ink frame, const char *text)
{
    int width = int_min(safe_area.width, NOTICE_WIDTH_MAX);
    Rect box = {rect_centre(safe_area).x - width / 2, safe_area.y, width, safe_area.height / 2};
    Rect inside = rect_inset(box, NOTICE_MARGIN);
    box.height = text_wrapped_height(FONT_SMALL, inside.width, text) + 2 * NOTICE_MARGIN;
    ui_fill(canvas, box, INK_BLACK);
    ui_outline(canvas, box, frame);
    ui_paragraph(canvas, inside, INK_CHOSEN, text);
}

void scenery_draw_pointer(Canvas *canvas, Point at)
{
    ui_sprite(canvas, SPRITE_POINTER, at, ANGLE_RIGHT, 0);
}
