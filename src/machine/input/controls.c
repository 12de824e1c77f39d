#include "machine/input/controls.h"

enum {
    REPEAT_AFTER_TICKS = 24,
    REPEAT_EVERY_TICKS = 6,
    NO_REPEAT = -1,     // the direction_ticks of a stick that is still held from play
    SPIN_PER_STEP = 16, // 256ths of a turn
    POINTER_REST_TICKS = SECONDS(5),
    JOG_PIXELS = 6,              // that a click may move a mouse by
    REST_TICKS = SECONDS(3) / 4, // longer than the gap between a player's taps of fire
    STUCK_TICKS = SECONDS(5),    // a button that is held this long, with no other change, is stuck
    COUNT_LIMIT = SECONDS(24 * 3600), // longer than any time-out, so the counts need not wrap
    DIRECTIONS = ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_LEFT) |
                 ACTION_BIT(ACTION_RIGHT),
};

void controls_stop_carrying(Controls *controls)
{
    for (int player = 0; player < PLAYER_COUNT; player++) {
        controls->carried[player] = false;
        controls->rest_ticks[player] = REST_TICKS;
    }
}

void controls_carry_over(Controls *controls, int player, PlayStop stop)
{
    controls->direction_ticks = NO_REPEAT;
    if (stop == STOP_SUDDEN)
        controls->rest_ticks[player] = 0;
    controls->carried[player] = controls->rest_ticks[player] < REST_TICKS;
}

void controls_keep_carrying(Controls *controls)
{
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (controls->carried[player])
            controls_carry_over(controls, player, STOP_SUDDEN);
}

void controls_park_pointer(Controls *controls, bool parked)
{
    controls->parked = parked;
    controls->parked_at = controls->pointer;
}

static void drop_carried_presses(Controls *controls, const Command *command, int player)
{
    bool holds_count = controls->carried[player] && controls->steady_ticks < STUCK_TICKS;
    uint16_t in_use = holds_count ? command->held : controls->pressed_by[player];
    int *rest_ticks = &controls->rest_ticks[player];
    if (!controls->carried[player] && (in_use & PLAY_BUTTONS || *rest_ticks == REST_TICKS))
        controls->tapping[player] = *rest_ticks < REST_TICKS;
    *rest_ticks = in_use & PLAY_BUTTONS ? 0 : int_min(*rest_ticks + 1, REST_TICKS);
    controls->carried[player] &= *rest_ticks < REST_TICKS;
    if (controls->carried[player])
        controls->pressed_by[player] &= (uint16_t)~PLAY_BUTTONS;
}

static void take_command(Controls *controls, const Input *input, int player)
{
    const Command *command = &input->commands[player];
    Command *last = &controls->commands[player];
    controls->pressed_by[player] = command->held & ~last->held;
    drop_carried_presses(controls, command, player);
    if (controls->pressed_by[player] && !controls_confirm(controls))
        controls->presser = player;
    controls->held |= command->held;
    controls->pressed |= controls->pressed_by[player];
    controls->spin_travel += command->spin;
    bool clicked = input->clicked[player] && controls->pressed_by[player] & ACTION_BIT(ACTION_FIRE);
    bool moved = command->pointing &&
                 (command->pointer_x != last->pointer_x || command->pointer_y != last->pointer_y);
    if (clicked || moved)
        controls->pointer = (Point){command->pointer_x, command->pointer_y};
    controls->clicked |= clicked;
    controls->pointer_moved |= moved;
    *last = *command;
}

static int axis(uint16_t actions, Action less, Action more)
{
    return !!(actions & ACTION_BIT(more)) - !!(actions & ACTION_BIT(less));
}

static void step_directions(Controls *controls)
{
    uint16_t steps = controls->pressed & DIRECTIONS;
    if (steps || !(controls->held & DIRECTIONS)) {
        controls->direction_ticks = 0;
    } else if (controls->direction_ticks != NO_REPEAT &&
               ++controls->direction_ticks == REPEAT_AFTER_TICKS) {
        controls->direction_ticks -= REPEAT_EVERY_TICKS;
        steps = controls->held;
    }
    controls->down = axis(steps, ACTION_UP, ACTION_DOWN);
    // A stick that slips into a corner on its way down must not change a setting.
    bool vertical = axis(controls->held, ACTION_UP, ACTION_DOWN);
    controls->across = vertical ? 0 : axis(steps, ACTION_LEFT, ACTION_RIGHT);

    controls->spun = int_sign(controls->spin_travel / SPIN_PER_STEP);
    if (controls->spun)
        controls->spin_travel = 0;
}

static void step_pointer(Controls *controls, const Input *input)
{
    if (controls_are_carried(controls))
        controls->parked_at = controls->pointer;
    controls->parked &= input->labels[0].kind != DEVICE_TOUCH &&
                        int_abs(controls->pointer.x - controls->parked_at.x) <= JOG_PIXELS &&
                        int_abs(controls->pointer.y - controls->parked_at.y) <= JOG_PIXELS;
    controls->pointer_moved &= !controls->parked;
    controls->clicked &= !controls->parked;
    if (controls->pointer_moved || controls->clicked)
        controls->pointer_ticks = POINTER_REST_TICKS;
    else if (controls->parked || controls->down || controls->across || controls->spun)
        controls->pointer_ticks = 0;
    else
        controls->pointer_ticks -= controls->pointer_ticks > 0;
}

// A typed key or a touch may set no bit of a command, but it still shows that somebody is there.
static bool is_typed_on_or_touched(const Input *input)
{
    bool touched = false;
    for (int slot = 0; slot < TOUCHES_MAX; slot++)
        touched |= input->touches[slot].began;
    return touched || (input->ui.keystroke_count > 0 && input->press.happened);
}

void controls_step(Controls *controls, const Input *input)
{
    uint16_t held_before = controls->held;
    controls->held = controls->pressed = 0;
    controls->pointer_moved = controls->clicked = false;
    bool steering = false;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        steering |= input->commands[player].spin != 0;
        take_command(controls, input, player);
    }
    controls->scrolled = steering ? 0 : -input->ui.wheel; // the wheel may be the spinner
    step_directions(controls);
    step_pointer(controls, input);

    // A stuck button is not somebody playing, so only changes count.
    bool changed = controls->held != held_before || controls->pressed;
    bool active = is_typed_on_or_touched(input) || changed || steering || controls->scrolled ||
                  controls->pointer_moved;
    controls->idle_ticks = active ? 0 : int_min(controls->idle_ticks + 1, COUNT_LIMIT);
    controls->steady_ticks = changed ? 0 : int_min(controls->steady_ticks + 1, COUNT_LIMIT);
}
