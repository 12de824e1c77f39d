#include "view/hints.h"

#include "gfx/draw.h"
#include "gfx/sprite.h"
#include "gfx/text.h"
#include "view/hud.h"
#include "view/palette.h"

enum {
    HINT_TICKS = SECONDS(10),
    FADE_TICKS = 20,
    // Pixels.
    COLUMN_GAP = 8,
    COLUMN_WIDTH_MIN = 48,
    KEY_PADDING = 3,
    KEY_HEIGHT = 13,
    ICONS_HEIGHT = 22,
    FOOT_GAP = 14,
};

typedef struct {
    const char *caption, *name;
    SpriteId icon;
    int cell;
    bool held;
    int width;
} Column;

// SPRITE_ICON_STICK has it upright, then pushed each way in the order of the Actions.
static int stick_cell(const Command *command)
{
    for (int way = ACTION_UP; way <= ACTION_RIGHT; way++)
        if (command_holds(command, (Action)way))
            return 1 + way - ACTION_UP;
    return 0;
}

static int list_columns(Column columns[CONTROL_NAMES], const Lesson *lesson,
                        const char *const *names, const Command *command)
{
    int count = 0;
    int stick = stick_cell(command);
    columns[count++] = (Column){lesson->stick, names[0], SPRITE_ICON_STICK, stick, stick > 0};
    for (int i = 0; i < COUNT_OF(lesson->buttons); i++) {
        bool held = command_holds(command, (Action)(ACTION_FIRE + i));
        if (lesson->buttons[i])
            columns[count++] =
                (Column){lesson->buttons[i], names[1 + i], SPRITE_ICON_BUTTON, 2 * i + held, held};
    }
    for (Column *column = columns; column < columns + count; column++) {
        int above = column->name ? text_width(FONT_SMALL, column->name) + 2 * KEY_PADDING
                                 : sheets[column->icon].width;
        column->width = int_max(
            COLUMN_WIDTH_MIN, int_max(above, text_width(FONT_SMALL, column->caption)) + COLUMN_GAP);
    }
    return count;
}

// A key cap, which goes down with the key.
static void draw_key(Canvas *canvas, Point foot, const Column *column, int opacity)
{
    int width = text_width(FONT_SMALL, column->name) + 2 * KEY_PADDING - 1;
    int travel = column->held ? 0 : 2;
    Rect cap = {foot.x - width / 2 - 1, foot.y - KEY_HEIGHT - travel, width, KEY_HEIGHT - 2};
    draw_outline(canvas, (Rect){cap.x - 1, cap.y - 1, width + 2, cap.height + travel + 2},
                 paint_alpha(COLOUR_INK, opacity));
    draw_fill(canvas, cap, paint_alpha(column->held ? COLOUR_BLUE : COLOUR_STEEL, opacity));
    draw_fill(canvas, (Rect){cap.x, cap.y, width, 1},
              paint_alpha(column->held ? COLOUR_SKY : COLOUR_SILVER, opacity));
    draw_fill(canvas, (Rect){cap.x, cap.y + cap.height, width, travel},
              paint_alpha(COLOUR_SLATE, opacity));
    text_draw(canvas, (Point){cap.x + KEY_PADDING, cap.y + 2},
              (TextStyle){.colour = COLOUR_WHITE, .fade = OPAQUE - opacity}, column->name);
}

static void draw_row(Canvas *canvas, Point foot, const Column *columns, int count, int opacity)
{
    for (int i = 0; i < count; i++)
        foot.x -= columns[i].width / 2;
    for (const Column *column = columns; column < columns + count; foot.x += column++->width) {
        Point at = {foot.x + column->width / 2, foot.y};
        if (column->name)
            draw_key(canvas, at, column, opacity);
        else
            sprite_draw_styled(canvas, column->icon, column->cell,
                               (Point){at.x, at.y - sheets[column->icon].height / 2 - 1},
                               sprite_faded(opacity));
        text_draw(canvas, at,
                  (TextStyle){.align = ALIGN_CENTRE,
                              .colour = COLOUR_MIST,
                              .outline = true,
                              .fade = OPAQUE - opacity},
                  column->caption);
    }
}

void hints_draw(const World *world, const Lesson *lesson, const char *const names[CONTROL_NAMES],
                Canvas *canvas, Rect area)
{
    if (world->tick >= HINT_TICKS || !lesson->stick)
        return;
    int tick = (int)world->tick;
    int opacity = OPAQUE * int_min(HINT_TICKS - tick, FADE_TICKS) / FADE_TICKS;
    const Command *command = &world->players[world->players[0].state == PLAYER_ABSENT].command;
    const char *tip = lesson->tips[tick * SCENE_TIPS / HINT_TICKS];
    Column columns[CONTROL_NAMES];
    int count = list_columns(columns, lesson, names, command);
    int width = 0;
    for (int i = 0; i < count; i++)
        width += columns[i].width;

    // Long names take two rows.
    int second = width - COLUMN_GAP > area.width ? count / 2 : 0;
    int second_height = second ? KEY_HEIGHT + 14 : 0;
    width = int_min(int_max(width, text_width(FONT_SMALL, tip)), area.width);
    int tip_height = text_wrapped_height(FONT_SMALL, width, tip) + 2;
    Rect box = {rect_centre(area).x - width / 2, 0, width,
                tip_height + ICONS_HEIGHT + text_line_height(FONT_SMALL) + second_height};
    box.y = area.y + area.height - HUD_FOOT_HEIGHT - FOOT_GAP - lesson->lift_pixels - box.height;
    if (!canvas_find_room(canvas, &box, area, box.height))
        return;
    text_draw_wrapped(canvas, box,
                      (TextStyle){.align = ALIGN_CENTRE,
                                  .colour = COLOUR_YELLOW,
                                  .outline = true,
                                  .fade = OPAQUE - opacity},
                      tip);
    Point at = {rect_centre(area).x, box.y + tip_height + ICONS_HEIGHT};
    draw_row(canvas, at, columns, count - second, opacity);
    draw_row(canvas, (Point){at.x, at.y + second_height}, columns + count - second, second,
             opacity);
    canvas_reserve(canvas, box);
}
