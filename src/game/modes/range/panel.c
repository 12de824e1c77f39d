#include "game/modes/range/panel.h"

#include "game/modes/range/range.h"

enum {
    ROW_WIDTH_PIXELS = 116,
    ROW_HEIGHT_PIXELS = 12,
    CAPTION_PIXELS = 24, // under the rows, for the view's hints
    LOWER_FROM_RIGHT_PIXELS = 66,
    LOWER_WIDTH_PIXELS = 24,
};

const RangeRow range_rows[RANGE_SETTING_COUNT] = {
    [RANGE_LAW] = {"LAW", 0, LAW_COUNT - 1, 1, LAW_DIRECT},
    [RANGE_AGILITY] = {"AGILITY", 1, 45, 1, 15},
    [RANGE_ACCELERATION] = {"ACCEL", 2, 50, 2, 20},
    [RANGE_TOP_SPEED] = {"SPEED", 2, 60, 2, 30},
    [RANGE_AUTO_LAUNCH] = {"AUTO", 0, 1, 1, 0},
    [RANGE_SHOW_MASKS] = {"MASKS", 0, 1, 1, 0},
    [RANGE_SHOW_OVERLAPS] = {"OVERLAP", 0, 1, 1, 0},
    [RANGE_SHOW_TRAILS] = {"TRAILS", 0, 1, 1, 0},
};

// The largest stage that fits in `room`, centred.
static RangeLayout fit(Rect room, Rect panel, int columns)
{
    Fixed scale =
        int_min(FIXED(room.width) / RANGE_STAGE_WIDTH, FIXED(room.height) / RANGE_STAGE_HEIGHT);
    int width = fixed_round(scale * RANGE_STAGE_WIDTH);
    int height = fixed_round(scale * RANGE_STAGE_HEIGHT);
    Rect stage = {(room.width - width) / 2, (room.height - height) / 2, width, height};
    return (RangeLayout){stage, scale, panel, columns};
}

RangeLayout range_layout(const World *world)
{
    int width = world->field_width;
    int height = world->field_height;
    int tall = RANGE_SETTING_COUNT * ROW_HEIGHT_PIXELS + CAPTION_PIXELS;
    int low = RANGE_SETTING_COUNT / 2 * ROW_HEIGHT_PIXELS + CAPTION_PIXELS;
    RangeLayout beside =
        fit((Rect){0, 0, width - ROW_WIDTH_PIXELS, height},
            (Rect){width - ROW_WIDTH_PIXELS, (height - tall) / 2, ROW_WIDTH_PIXELS, tall}, 1);
    RangeLayout below =
        fit((Rect){0, 0, width, height - low},
            (Rect){width / 2 - ROW_WIDTH_PIXELS, height - low, 2 * ROW_WIDTH_PIXELS, low}, 2);
    return beside.scale > below.scale ? beside : below;
}

Rect range_row_box(const RangeLayout *layout, int row)
{
    int rows = RANGE_SETTING_COUNT / layout->columns;
    return (Rect){layout->panel.x + row / rows * ROW_WIDTH_PIXELS,
                  layout->panel.y + row % rows * ROW_HEIGHT_PIXELS, ROW_WIDTH_PIXELS,
                  ROW_HEIGHT_PIXELS};
}

Rect range_lower_box(Rect row_box)
{
    return (Rect){row_box.x + row_box.width - LOWER_FROM_RIGHT_PIXELS, row_box.y,
                  LOWER_WIDTH_PIXELS, row_box.height};
}

// Past either end it comes round to the other.
static void change(RangeState *state, int way)
{
    const RangeRow *row = &range_rows[state->row];
    int *value = &state->settings[state->row];
    *value =
        row->low + int_wrap(*value - row->low + way * row->step, row->high - row->low + row->step);
}

static bool work_by_pointer(World *world, const Player *player)
{
    Point pointer = {player->command.pointer_x, player->command.pointer_y};
    RangeLayout layout = range_layout(world);
    for (int row = 0; row < RANGE_SETTING_COUNT; row++) {
        Rect box = range_row_box(&layout, row);
        if (!rect_contains(box, pointer))
            continue;
        world->range.row = row;
        if (player_pressed(player, ACTION_FIRE))
            change(&world->range, rect_contains(range_lower_box(box), pointer) ? -1 : 1);
        else if (player_pressed(player, ACTION_MISSILE))
            change(&world->range, -1);
        return true;
    }
    return false;
}

bool range_panel_step(World *world, const Player *player)
{
    RangeState *state = &world->range;
    if (player->command.pointing) {
        state->panel_focus = work_by_pointer(world, player);
        return state->panel_focus;
    }
    if (player_pressed(player, ACTION_MISSILE) || player_pressed(player, ACTION_FLARE))
        state->panel_focus = !state->panel_focus;
    if (!state->panel_focus)
        return false;
    int down = player_pressed(player, ACTION_DOWN) - player_pressed(player, ACTION_UP);
    state->row = int_wrap(state->row + down, RANGE_SETTING_COUNT);
    change(state, (player_pressed(player, ACTION_RIGHT) || player_pressed(player, ACTION_FIRE)) -
                      player_pressed(player, ACTION_LEFT));
    return true;
}
