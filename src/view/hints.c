#include "view/hints.h"

#include "gfx/sprite.h"
#include "gfx/text.h"
#include "view/hud.h"
#include "view/palette.h"

enum {
    HINT_TICKS = SECONDS(10),
    FADE_TICKS = 20,
    COLUMN_PIXELS = 50,
    ICON_RISE_PIXELS = 9, // from the top of its caption to its middle
    TIP_RISE_PIXELS = 34,
};

// SPRITE_ICON_STICK has it upright, then pushed each way in the order of the Actions.
static int stick_cell(const Command *command)
{
    for (int way = ACTION_UP; way <= ACTION_RIGHT; way++)
        if (command_holds(command, (Action)way))
            return 1 + way - ACTION_UP;
    return 0;
}

static void draw_control(Canvas *canvas, SpriteId icon, int cell, const char *caption, Point at,
                         int opacity)
{
    int rise = icon == SPRITE_ICON_STICK ? ICON_RISE_PIXELS + 3 : ICON_RISE_PIXELS;
    sprite_draw_styled(canvas, icon, cell, (Point){at.x, at.y - rise}, sprite_faded(opacity));
    text_draw(canvas, at,
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_MIST, .fade = OPAQUE - opacity},
              caption);
}

void hints_draw(const World *world, const Lesson *lesson, Canvas *canvas, Rect area)
{
    if (world->tick >= HINT_TICKS || !lesson->stick)
        return;
    int tick = (int)world->tick;
    int opacity = OPAQUE * int_min(HINT_TICKS - tick, FADE_TICKS) / FADE_TICKS;
    const Command *command = &world->players[world->players[0].state == PLAYER_ABSENT].command;

    int buttons = 0;
    for (int i = 0; i < COUNT_OF(lesson->buttons); i++)
        buttons += lesson->buttons[i] != 0;
    Point at = {rect_centre(area).x,
                area.y + area.height - HUD_FOOT_HEIGHT - 12 - lesson->lift_pixels};
    text_draw(canvas, (Point){at.x, at.y - TIP_RISE_PIXELS},
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_YELLOW, .fade = OPAQUE - opacity},
              lesson->tips[tick * SCENE_TIPS / HINT_TICKS]);

    at.x -= buttons * COLUMN_PIXELS / 2;
    draw_control(canvas, SPRITE_ICON_STICK, stick_cell(command), lesson->stick, at, opacity);
    for (int i = 0; i < COUNT_OF(lesson->buttons); i++) {
        if (!lesson->buttons[i])
            continue;
        at.x += COLUMN_PIXELS;
        int cell = 2 * i + command_holds(command, (Action)(ACTION_FIRE + i));
        draw_control(canvas, SPRITE_ICON_BUTTON, cell, lesson->buttons[i], at, opacity);
    }
}
