#include "platform/controls/panel/state.h"

enum {
    PRESSES_MAX = 3, // a stalled frame must not leave a long burst to play out
    MOUSE_COUNTS_PER_PIXEL = 2,
    SPIN_PER_STEP = 4 * 100, // 1024 counts a turn at 100%
    SPIN_PER_TICK_MAX = INT8_MAX * SPIN_PER_STEP,
    SPIN_BACKLOG_MAX =
        SPIN_PER_TICK_MAX * SECONDS(1) / 2, // what a tick cannot hold waits for the next
    COUNTS_MAX = 1000000,                   // at once; keeps the arithmetic in range
    UP_AND_DOWN = ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_DOWN),
    LEFT_AND_RIGHT = ACTION_BIT(ACTION_LEFT) | ACTION_BIT(ACTION_RIGHT),
    DIRECTIONS = UP_AND_DOWN | LEFT_AND_RIGHT,
};

void player_hold(PlayerControls *player, uint16_t by_switch, uint16_t by_stick)
{
    // A pressed direction beats a stick on the same axis.
    int overruled = (by_switch & UP_AND_DOWN ? UP_AND_DOWN : 0) |
                    (by_switch & LEFT_AND_RIGHT ? LEFT_AND_RIGHT : 0);
    player->by_stick = (uint16_t)(by_stick & ~overruled);
    uint16_t down = by_switch | player->by_stick;
    int pressed = down & ~player->down;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (pressed & ACTION_BIT(action) && player->presses[action] < PRESSES_MAX)
            player->presses[action]++;
    player->pointing &= !(pressed & DIRECTIONS);
    player->down = down;
}

static Fixed keep_on_canvas(int64_t from_middle, int size)
{
    Fixed low = -FIXED(size / 2);
    Fixed high = low + int_max(FIXED(size) - 1, 0);
    return from_middle < low ? low : from_middle > high ? high : (Fixed)from_middle;
}

static void move_to(PlayerControls *player, const InputOptions *options, int64_t x, int64_t y)
{
    player->pointer =
        (Vec){keep_on_canvas(x, options->canvas_width), keep_on_canvas(y, options->canvas_height)};
    player->pointing = true;
}

void player_nudge(PlayerControls *player, const InputOptions *options, Point counts, int sign)
{
    int64_t step = sign * int_percent(FIXED_ONE / MOUSE_COUNTS_PER_PIXEL, options->pointer_percent);
    move_to(player, options, player->pointer.x + counts.x * step,
            player->pointer.y + counts.y * step);
}

// One coordinate of a place on the upright screen, as canvas pixels from the middle.
static int64_t onto_canvas(Fixed place, int screen, int picture_start, int picture, int canvas)
{
    int64_t on_picture = (int64_t)place * screen - FIXED(picture_start);
    return on_picture * canvas / int_max(picture, 1) - FIXED(canvas / 2);
}

void player_point(PlayerControls *player, const InputOptions *options, Vec place)
{
    Point screen = {options->screen_width, options->screen_height};
    for (int turned = 0; turned < options->rotation; turned += 90) {
        place = (Vec){place.y, FIXED_ONE - place.x};
        screen = (Point){screen.y, screen.x};
    }
    Rect picture = options->picture;
    move_to(player, options,
            onto_canvas(place.x, screen.x, picture.x, picture.width, options->canvas_width),
            onto_canvas(place.y, screen.y, picture.y, picture.height, options->canvas_height));
}

void player_spin(PlayerControls *player, const InputOptions *options, int counts)
{
    int travel = int_clamp(counts, -COUNTS_MAX, COUNTS_MAX) * options->spinner_percent;
    player->spin = int_clamp(player->spin + travel, -SPIN_BACKLOG_MAX, SPIN_BACKLOG_MAX);
    player->pointing = false;
}

Point player_pointer(const PlayerControls *player, const InputOptions *options)
{
    int width = options->canvas_width;
    int height = options->canvas_height;
    // The canvas may have shrunk since the pointer last moved.
    return (Point){width / 2 + fixed_floor(keep_on_canvas(player->pointer.x, width)),
                   height / 2 + fixed_floor(keep_on_canvas(player->pointer.y, height))};
}

Point player_canvas_point(const InputOptions *options, Vec place)
{
    PlayerControls finger = {0};
    player_point(&finger, options, place);
    return player_pointer(&finger, options);
}

// Every press is held for a tick at least, and two presses have a tick of release between them.
static uint16_t take_held(PlayerControls *player)
{
    uint16_t held = player->down;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!player->presses[action])
            continue;
        if (player->reported & ACTION_BIT(action)) {
            held &= (uint16_t)~ACTION_BIT(action);
        } else {
            held |= ACTION_BIT(action);
            player->presses[action]--;
        }
    }
    player->reported = held;
    return held;
}

// The rules read a stick in place of the directions, so a pressed one is put into the stick.
static int8_t stick_axis(int lean, int pressed, Action less, Action more)
{
    bool to_less = pressed & ACTION_BIT(less), to_more = pressed & ACTION_BIT(more);
    return (int8_t)(to_less || to_more ? STICK_FULL * (to_more - to_less)
                                       : int_clamp(lean, -STICK_FULL, STICK_FULL));
}

Command player_take_command(PlayerControls *player, const InputOptions *options, Point lean)
{
    Point pointer = player_pointer(player, options);
    Command command = {
        .held = take_held(player),
        .spin = (int8_t)int_clamp(player->spin / SPIN_PER_STEP, -INT8_MAX, INT8_MAX),
        .pointing = player->pointing,
        .pointer_x = (int16_t)pointer.x,
        .pointer_y = (int16_t)pointer.y,
    };
    player->spin -= command.spin * SPIN_PER_STEP;
    if (lean.x || lean.y) {
        int pressed = command.held & ~player->by_stick;
        command.stick_x = stick_axis(lean.x, pressed, ACTION_LEFT, ACTION_RIGHT);
        command.stick_y = stick_axis(lean.y, pressed, ACTION_UP, ACTION_DOWN);
    }
    return command;
}
