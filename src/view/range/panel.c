#include "game/modes/range/panel.h"

#include "gfx/draw.h"
#include "gfx/text.h"
#include "view/hud/hints.h"
#include "view/palette.h"
#include "view/range/range_view.h"

#include <stdio.h>

enum {
    PADDING_PIXELS = 3
};

static void format_value(char *text, size_t size, int row, int value)
{
    static const char *const laws[LAW_COUNT] = {"STRAIGHT", "DIRECT", "LIMITED", "LEAD"};
    if (row == RANGE_LAW)
        snprintf(text, size, "%s", laws[value]);
    else if (row == RANGE_ACCELERATION)
        snprintf(text, size, "%d.%d", value / 10, value % 10);
    else if (range_rows[row].high == 1)
        snprintf(text, size, "%s", value ? "ON" : "OFF");
    else
        snprintf(text, size, row == RANGE_AGILITY ? "%d DEG" : "%d", value);
}

static void draw_row(Canvas *canvas, const RangeState *state, Rect box, int row)
{
    bool chosen = state->panel_focus && state->row == row;
    draw_fill(canvas, (Rect){box.x + 1, box.y + 1, box.width - 2, box.height - 1},
              paint_solid(chosen ? COLOUR_NAVY : COLOUR_NIGHT));
    int top = box.y + PADDING_PIXELS;
    int left = range_lower_box(box).x;
    int right = box.x + box.width - PADDING_PIXELS;
    char value[16];
    format_value(value, sizeof value, row, state->settings[row]);
    Colour arrows = chosen ? COLOUR_CYAN : COLOUR_STEEL;
    text_draw(canvas, (Point){box.x + PADDING_PIXELS + 1, top},
              (TextStyle){.colour = chosen ? COLOUR_WHITE : COLOUR_SILVER}, range_rows[row].label);
    text_draw(canvas, (Point){left, top}, (TextStyle){.colour = arrows}, "<");
    text_draw(canvas, (Point){right, top}, (TextStyle){.align = ALIGN_RIGHT, .colour = arrows},
              ">");
    text_draw(canvas, (Point){(left + right) / 2, top},
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_AMBER}, value);
}

void range_view_draw_panel(const View *view, const World *world, Canvas *canvas)
{
    RangeLayout layout = range_layout(world);
    Rect box = {0};
    for (int row = 0; row < RANGE_SETTING_COUNT; row++) {
        box = range_row_box(&layout, row);
        draw_row(canvas, &world->range, box, row);
    }
    const char *hint = world->players[0].command.pointing ? "{fire}: LAUNCH"
                       : world->range.panel_focus         ? "{missile}: DOT"
                                                          : "{fire}: LAUNCH\n{missile}: PANEL";
    char spelt[HINT_TEXT_SIZE];
    Point below = {rect_centre(layout.panel).x, box.y + box.height + PADDING_PIXELS};
    text_draw(canvas, below, (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_SILVER},
              hints_spell(view, hint, spelt));
}
