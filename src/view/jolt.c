#include "view/jolt.h"

#include "core/command.h"
#include "core/vec.h"
#include "gfx/draw.h"

enum {
    SHAKE_KEPT_PERCENT = 88,   // each tick
    SHAKE_TURN = DEGREES(137), // each tick; it never settles into a pattern
    FLASH_TICKS = 4,
    FLASH_OPACITY = 120,
    FLASHES_PER_SECOND_MAX = 3,
    FLASH_GAP_TICKS = TICKS_PER_SECOND / FLASHES_PER_SECOND_MAX + 1,
};

// The gap is left to run on: a new game is no excuse for an early flash.
void jolt_start(Jolt *jolt)
{
    jolt->shake = 0;
    jolt->shake_direction = 0;
    jolt->flash_ticks = 0;
}

void jolt_step(Jolt *jolt)
{
    jolt->shake = int_percent(jolt->shake, SHAKE_KEPT_PERCENT);
    jolt->shake_direction = angle_add(jolt->shake_direction, SHAKE_TURN);
    jolt->flash_ticks = int_max(jolt->flash_ticks - 1, 0);
    jolt->gap_ticks = int_max(jolt->gap_ticks - 1, 0);
}

void jolt_shake(Jolt *jolt, int pixels)
{
    jolt->shake = int_max(jolt->shake, FIXED(pixels));
}

void jolt_flash(Jolt *jolt, Colour colour)
{
    if (jolt->gap_ticks > 0)
        return;
    jolt->flash_colour = colour;
    jolt->flash_ticks = FLASH_TICKS;
    jolt->gap_ticks = FLASH_GAP_TICKS;
}

Point jolt_offset(const Jolt *jolt)
{
    return vec_round(vec_polar(jolt->shake_direction, jolt->shake));
}

void jolt_draw_flash(const Jolt *jolt, Canvas *canvas, Rect area)
{
    if (jolt->flash_ticks == 0)
        return;
    int opacity = FLASH_OPACITY * jolt->flash_ticks / FLASH_TICKS;
    draw_fill(canvas, area, paint_additive(jolt->flash_colour, opacity));
}
