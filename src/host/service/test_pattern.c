#include "host/service/pages.h"

#include "core/vec.h"
#include "machine/ui/ui.h"

enum {
    RING_DOTS = 720,
    BAR_WIDTH = 14, // pixels
    BAR_HEIGHT = 10,
};

void test_pattern_draw(Canvas *canvas, Rect safe_area)
{
    static const Ink bars[] = {INK_CHOSEN, INK_TEXT, INK_DIM,  INK_FAINT, INK_BLACK,
                               INK_DANGER, INK_HOT,  INK_GOLD, INK_GOOD,  INK_COLD};
    Point centre = rect_centre(safe_area);
    int reach = int_min(PAGE_SIZE_PIXELS, safe_area.height) / 2;
    Fixed radius = FIXED(int_min(safe_area.width, safe_area.height) / 2 - 2);
    for (int i = 0; i < RING_DOTS; i++) {
        Point dot = vec_round(vec_polar((Angle)(i * ANGLE_TURN / RING_DOTS), radius));
        ui_fill(canvas, (Rect){centre.x + dot.x, centre.y + dot.y, 1, 1}, INK_CHOSEN);
    }
    for (int i = 0; i < COUNT_OF(bars); i++) {
        int left = centre.x + (2 * i - COUNT_OF(bars)) * BAR_WIDTH / 2;
        int top = centre.y + reach - 2 * BAR_HEIGHT;
        ui_fill(canvas, (Rect){left, top, BAR_WIDTH, BAR_HEIGHT}, bars[i]);
    }
    ui_text(canvas, (Point){centre.x, centre.y - reach + LINE_HEIGHT}, ALIGN_CENTRE, INK_GOLD,
            "THIS WAY UP");
    ui_outline(canvas, canvas_bounds(canvas), INK_DANGER);
    ui_outline(canvas, safe_area, INK_GOOD);
    ui_brackets(canvas, rect_inset(safe_area, 2), 16, INK_GOOD);
}
