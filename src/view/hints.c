#include "view/hints.h"

#include "gfx/draw.h"
#include "gfx/sprite.h"
#include "gfx/text.h"
#include "view/hud.h"
#include "view/palette.h"

#include <stdio.h>
#include <string.h>

enum {
    HINT_TICKS = SECONDS(10),
    FADE_TICKS = 20,
    COLUMNS_MAX = HINT_FLARE + 1,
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

const char *hints_spell(const View *view, const char *text, char spelt[HINT_TEXT_SIZE])
{
    static const struct {
        const char *blank, *on_a_panel;
    } controls[HINT_CONTROL_COUNT] = {
        {"{stick}", "THE STICK"}, {"{fire}", "BUTTON 1"}, {"{missile}", "BUTTON 2"},
        {"{flare}", "BUTTON 3"},  {"{up}", "UP"},         {"{down}", "DOWN"},
        {"{pause}", "START"},
    };
    static const char release[] = "{release}"; // what is done to fire in order to vent
    char *end = spelt;
    while (*text && end < spelt + HINT_TEXT_SIZE - 1) {
        int i = 0;
        while (i < HINT_CONTROL_COUNT &&
               strncmp(text, controls[i].blank, strlen(controls[i].blank)) != 0)
            i++;
        if (strncmp(text, release, strlen(release)) == 0) {
            snprintf(end, (size_t)(spelt + HINT_TEXT_SIZE - end), "%s",
                     view->gun_stays_on ? "TAP" : "LET GO OF");
            end += strlen(end);
            text += strlen(release);
            continue;
        }
        if (i == HINT_CONTROL_COUNT) {
            *end++ = *text++;
            continue;
        }
        snprintf(end, (size_t)(spelt + HINT_TEXT_SIZE - end), "%s",
                 *view->control_names[i] ? view->control_names[i] : controls[i].on_a_panel);
        end += strlen(end);
        text += strlen(controls[i].blank);
    }
    *end = 0;
    return spelt;
}

// The stick or one of the three buttons, as wide as its picture.
static Column column_for(const View *view, HintControl control, const Command *command)
{
    int button = (int)control - HINT_FIRE;
    Column column = {.name = *view->control_names[control] ? view->control_names[control] : NULL};
    if (control == HINT_STICK) {
        column.icon = SPRITE_ICON_STICK;
        column.cell = stick_cell(command);
        column.held = column.cell > 0;
    } else {
        column.icon = SPRITE_ICON_BUTTON;
        column.held = command_holds(command, (Action)(ACTION_FIRE + button));
        column.cell = 2 * button + column.held;
    }
    column.width = column.name ? text_width(FONT_SMALL, column.name) + 2 * KEY_PADDING
                               : sheets[column.icon].width;
    return column;
}

static int list_columns(Column columns[COLUMNS_MAX], const View *view, const Command *command)
{
    const Lesson *lesson = &view_scene(view)->lesson;
    int count = 0;
    for (HintControl control = HINT_STICK; control <= HINT_FLARE; control++) {
        Column column = column_for(view, control, command);
        column.caption =
            control == HINT_STICK ? lesson->stick : lesson->buttons[control - HINT_FIRE];
        // A button on a touch screen already says what it does.
        if (!column.caption || (column.name && strcmp(column.name, column.caption) == 0))
            continue;
        column.width = int_max(column.width, text_width(FONT_SMALL, column.caption));
        column.width = int_max(column.width + COLUMN_GAP, COLUMN_WIDTH_MIN);
        columns[count++] = column;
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

static void draw_control(Canvas *canvas, Point foot, const Column *column, int opacity)
{
    if (column->name)
        draw_key(canvas, foot, column, opacity);
    else
        sprite_draw_styled(canvas, column->icon, column->cell,
                           (Point){foot.x, foot.y - sheets[column->icon].height / 2 - 1},
                           sprite_faded(opacity));
}

int hints_draw_control(const View *view, HintControl control, const Command *command,
                       Canvas *canvas, Point corner)
{
    Column column = column_for(view, control, command);
    draw_control(canvas, (Point){corner.x + column.width / 2, corner.y}, &column, OPAQUE);
    return corner.x + column.width;
}

static void draw_row(Canvas *canvas, Point foot, const Column *columns, int count, int opacity)
{
    for (int i = 0; i < count; i++)
        foot.x -= columns[i].width / 2;
    for (const Column *column = columns; column < columns + count; foot.x += column++->width) {
        Point at = {foot.x + column->width / 2, foot.y};
        draw_control(canvas, at, column, opacity);
        text_draw(canvas, at,
                  (TextStyle){.align = ALIGN_CENTRE,
                              .colour = COLOUR_MIST,
                              .outline = true,
                              .fade = OPAQUE - opacity},
                  column->caption);
    }
}

void hints_draw(const View *view, const World *world, Canvas *canvas, Rect area)
{
    const Lesson *lesson = &view_scene(view)->lesson;
    if (world->tick >= HINT_TICKS || !lesson->stick)
        return;
    int tick = (int)world->tick;
    int opacity = OPAQUE * int_min(HINT_TICKS - tick, FADE_TICKS) / FADE_TICKS;
    const Command *command = &world->players[world->players[0].state == PLAYER_ABSENT].command;
    char tip[HINT_TEXT_SIZE];
    hints_spell(view, lesson->tips[tick * SCENE_TIPS / HINT_TICKS], tip);
    Column columns[COLUMNS_MAX];
    int count = list_columns(columns, view, command);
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
    if (!canvas_find_room(canvas, &box, area, 2 * box.height))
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
