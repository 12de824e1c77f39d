#include "view/effects/screen_fx.h"

#include "core/command.h"
#include "gfx/draw.h"

enum {
    SHAKE_KEPT_PERCENT = 88,   // each tick
    SHAKE_TURN = DEGREES(137), // each tick; it never settles into a pattern
    FLASH_TICKS = 6,
    FLASH_RADIUS_PERCENT = 40, // of the field's shorter side
    RAY_DIMMING = 3,           // times fainter than the burst, since the rays overlap
    FLASH_RAYS = 4,            // each way; each is shorter and thicker than the last
    FLASHES_PER_SECOND_MAX = 3,
    FLASH_GAP_TICKS = TICKS_PER_SECOND / FLASHES_PER_SECOND_MAX + 1,
};

// `gap_ticks` is kept, so that the limit on flashes holds from one game into the next.
void screen_fx_start(ScreenFx *screen_fx)
{
    screen_fx->shake = 0;
    screen_fx->shake_direction = 0;
    screen_fx->flash_ticks = 0;
}

void screen_fx_step(ScreenFx *screen_fx)
{
    screen_fx->shake = int_percent(screen_fx->shake, SHAKE_KEPT_PERCENT);
    screen_fx->shake_direction = angle_add(screen_fx->shake_direction, SHAKE_TURN);
    screen_fx->flash_ticks = int_max(screen_fx->flash_ticks - 1, 0);
    screen_fx->gap_ticks = int_max(screen_fx->gap_ticks - 1, 0);
}

void screen_fx_shake(ScreenFx *screen_fx, int pixels)
{
    screen_fx->shake = int_max(screen_fx->shake, FIXED(pixels));
}

void screen_fx_flash(ScreenFx *screen_fx, Vec at, Colour colour)
{
    if (screen_fx->gap_ticks > 0)
        return;
    screen_fx->flash_at = vec_round(at);
    screen_fx->flash_colour = colour;
    screen_fx->flash_ticks = FLASH_TICKS;
    screen_fx->gap_ticks = FLASH_GAP_TICKS;
}

Point screen_fx_offset(const ScreenFx *screen_fx)
{
    return vec_round(vec_polar(screen_fx->shake_direction, screen_fx->shake));
}

// A burst, with rays across the field. Light on every pixel would be too much for a Pi Zero.
void screen_fx_draw_flash(const ScreenFx *screen_fx, Canvas *canvas, Rect area)
{
    if (screen_fx->flash_ticks == 0)
        return;
    const Point at = screen_fx->flash_at;
    const int opacity = OPAQUE * screen_fx->flash_ticks / FLASH_TICKS;
    const int radius = int_percent(int_min(area.width, area.height), FLASH_RADIUS_PERCENT);
    draw_flash(canvas, at, radius, screen_fx->flash_colour, opacity);
    const Paint light = paint_additive(screen_fx->flash_colour, opacity / RAY_DIMMING);
    for (int ray = 0; ray < FLASH_RAYS; ray++) {
        const int reach = int_max(area.width, area.height) / (ray + 1);
        draw_fill(canvas, (Rect){at.x - reach, at.y - ray, 2 * reach + 1, 2 * ray + 1}, light);
        draw_fill(canvas, (Rect){at.x - ray, at.y - reach / 2, 2 * ray + 1, reach + 1}, light);
    }
}
