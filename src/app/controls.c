#include "app/controls.h"

enum {
    REPEAT_AFTER_TICKS = 20,
    REPEAT_EVERY_TICKS = 5,
    SPIN_PER_STEP = 16,               // 256ths of a turn
    COUNT_LIMIT = SECONDS(24 * 3600), // longer than any time-out, so the counts need not wrap
    DIRECTIONS = ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_LEFT) |
                 ACTION_BIT(ACTION_RIGHT),
};

static void step_player(PlayerControls *player, const Command *command)
{
    player->pressed = command->held & ~player->now.held;
    player->pointer_moved = command->pointing && (command->pointer_x != player->now.pointer_x ||
                                                  command->pointer_y != player->now.pointer_y);
    player->now = *command;

    player->repeated = player->pressed;
    if (player->pressed & DIRECTIONS || !(command->held & DIRECTIONS)) {
        player->direction_ticks = 0;
    } else if (++player->direction_ticks == REPEAT_AFTER_TICKS) {
        player->direction_ticks -= REPEAT_EVERY_TICKS;
        player->repeated |= command->held & DIRECTIONS;
    }

    player->spin_travel += command->spin;
    if (int_abs(player->spin_travel) >= SPIN_PER_STEP) {
        player->repeated |= ACTION_BIT(player->spin_travel > 0 ? ACTION_RIGHT : ACTION_LEFT);
        player->spin_travel = 0;
    }
}

void controls_step(Controls *controls, const Command commands[PLAYER_COUNT])
{
    PlayerControls *any = &controls->players[ANY_PLAYER];
    uint16_t held_before = any->now.held;
    *any = (PlayerControls){.now = any->now};
    any->now.held = 0;

    bool pointing = false;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        PlayerControls *player = &controls->players[i];
        step_player(player, &commands[i]);
        any->now.held |= player->now.held;
        any->pressed |= player->pressed;
        any->repeated |= player->repeated;
        // A second tap on the same spot of a touch screen is a click without a move.
        if (player->pointer_moved || (player->now.pointing && player->pressed)) {
            any->pointer_moved |= player->pointer_moved;
            any->now.pointer_x = player->now.pointer_x;
            any->now.pointer_y = player->now.pointer_y;
            pointing = true;
        }
    }
    if (pointing || any->repeated)
        any->now.pointing = pointing;

    // A stuck button is not somebody playing, so only changes count.
    bool changed = any->now.held != held_before;
    bool active = changed || any->pointer_moved || commands[0].spin || commands[1].spin;
    controls->idle_ticks = active ? 0 : int_min(controls->idle_ticks + 1, COUNT_LIMIT);
    controls->steady_ticks = changed ? 0 : int_min(controls->steady_ticks + 1, COUNT_LIMIT);
}

bool controls_pressed(const Controls *controls, int player, Action action)
{
    return controls->players[player].pressed & ACTION_BIT(action);
}

static int axis(const Controls *controls, int player, Action less, Action more)
{
    uint16_t repeated = controls->players[player].repeated;
    return !!(repeated & ACTION_BIT(more)) - !!(repeated & ACTION_BIT(less));
}

int controls_across(const Controls *controls, int player)
{
    return axis(controls, player, ACTION_LEFT, ACTION_RIGHT);
}

int controls_down(const Controls *controls, int player)
{
    return axis(controls, player, ACTION_UP, ACTION_DOWN);
}

bool controls_confirm(const Controls *controls, int player)
{
    return controls_pressed(controls, player, ACTION_FIRE) ||
           controls_pressed(controls, player, ACTION_START);
}

bool controls_pointer(const Controls *controls, int player, Point *pointer)
{
    const Command *now = &controls->players[player].now;
    *pointer = (Point){now->pointer_x, now->pointer_y};
    return now->pointing;
}

bool controls_chord(const Controls *controls, uint16_t buttons, int ticks)
{
    return controls->players[ANY_PLAYER].now.held == buttons && controls->steady_ticks == ticks;
}
