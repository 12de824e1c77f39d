#include "machine/play/touch_play.h"

#include "game/rules/ruleset.h"
#include "game/rules/vent.h"
#include "gfx/draw.h"
#include "machine/career/career.h"
#include "machine/machine.h"
#include "view/hud/hud.h"
#include "view/palette.h"

enum {
    TAP_TICKS = 14,
    RESTING_OPACITY = 110,
    FADED_OPACITY = 90,
    HELD_OPACITY = 170,
    // Pixels. A button is 14 mm across on the 7-inch Raspberry Pi display.
    BUTTON_SIZE = 44,
    PAUSE_SIZE = 24,
    PAUSE_MARGIN = 4, // between the sign and the edge of its button
    PAUSE_DROP = 58,  // under the scores
    FINGERTIP = 30,
};

// Columns and rows count from the bottom right corner, where a thumb rests.
static const struct {
    const char *label;
    int column, row;
    Colour colour;
} buttons[ACTION_COUNT] = {
    [ACTION_FIRE] = {"FIRE", 0, 0, COLOUR_RED},
    [ACTION_MISSILE] = {"MISSILE", 0, 1, COLOUR_SKY},
    [ACTION_FLARE] = {"FLARE", 1, 0, COLOUR_AMBER},
    [ACTION_UP] = {"GO", 1, 1, COLOUR_LEAF},
    [ACTION_DOWN] = {"JUMP", 0, 2, COLOUR_MAGENTA},
    [ACTION_PAUSE] = {"II", 0, 0, COLOUR_SILVER},
};

const char *touch_play_label(Action action)
{
    return buttons[action].label;
}

static bool has_panel(const World *world)
{
    return world_game(world)->panel;
}

bool touch_play_takes_fingers(const Machine *machine)
{
    return machine_screen(machine)->takes_play;
}

static bool has_button(const World *world, Action action)
{
    // Buttons would cover the cards that are on offer.
    if (world_offers_upgrades(world))
        return false;
    if (!buttons[action].label || has_panel(world))
        return action == ACTION_FIRE;
    if (action == ACTION_UP || action == ACTION_DOWN)
        return modes[world->mode].steers;
    return action == ACTION_FLARE || world_game(world)->missiles > 0;
}

Rect touch_play_button(const Machine *machine, Action action)
{
    const World *world = &machine->session.world;
    Rect safe = machine->safe_area;
    Point corner = {safe.x + safe.width, safe.y + safe.height - HUD_FOOT_HEIGHT};
    if (has_panel(world)) {
        Rect stage = rect_intersect(world_game(world)->panel(world).stage, safe);
        corner = (Point){stage.x + stage.width, stage.y + stage.height};
    }
    if (action == ACTION_PAUSE)
        return (Rect){has_panel(world) ? safe.x + safe.width - PAUSE_SIZE : safe.x,
                      safe.y + (has_panel(world) ? 0 : PAUSE_DROP), PAUSE_SIZE, PAUSE_SIZE};
    if (!has_button(world, action))
        return (Rect){0};
    int column = has_button(world, ACTION_FIRE) ? buttons[action].column : 0;
    return (Rect){corner.x - (column + 1) * BUTTON_SIZE,
                  corner.y - (buttons[action].row + 1) * BUTTON_SIZE, BUTTON_SIZE, BUTTON_SIZE};
}

Rect touch_play_cover(const Machine *machine)
{
    Rect cover = {0};
    for (Action action = 0; action <= ACTION_FLARE && machine->touch.in_use; action++)
        cover = rect_union(cover, touch_play_button(machine, action));
    return cover;
}

static Action button_at(const Machine *machine, Point at)
{
    Action action = 0;
    while (action < ACTION_COUNT && !rect_contains(touch_play_button(machine, action), at))
        action++;
    return action;
}

void touch_play_enter(Machine *machine)
{
    machine->touch = (TouchState){.in_use = machine->input.labels[0].kind == DEVICE_TOUCH};
}

// False if there is no ship.
static bool find_ship(const World *world, Point *on_field)
{
    const Actor *ship = actor_peek(world, world->players[0].ship);
    if (ship)
        *on_field = (Point){world->playfield.x + fixed_round(ship->at.x),
                            world->playfield.y + fixed_round(ship->at.y)};
    return ship;
}

bool touch_play_gun_stays_on(const Machine *machine)
{
    return machine->touch.gun_latched != career_has_assist(&machine->session, ASSIST_AUTO_FIRE);
}

static bool can_vent(const Machine *machine)
{
    const World *world = &machine->session.world;
    return vent_ready_pixels(world, &world->players[0]) > 0;
}

static void land(Machine *machine, int slot, Point on_canvas, Point at)
{
    TouchState *touch = &machine->touch;
    Action button = button_at(machine, on_canvas);
    touch->fingers[slot] = (PlayingFinger){.live = true, .button = button, .at = at};
    if (button == ACTION_FIRE)
        touch->venting = touch_play_gun_stays_on(machine) && can_vent(machine);
    if (button == ACTION_FIRE && !touch->venting) {
        touch->gun_was_latched = touch->gun_latched;
        touch->gun_latched = false;
    }
    if (button != ACTION_COUNT)
        return;
    touch->pilot = slot + 1;
    // A ship that is taken hold of moves out from under the finger.
    if (find_ship(&machine->session.world, &touch->goal) &&
        int_max(int_abs(touch->goal.x - at.x), int_abs(touch->goal.y - at.y)) < FINGERTIP)
        touch->goal.y = at.y - FINGERTIP;
}

static void point_at(Command *command, Point at)
{
    command->pointing = true;
    command->pointer_x = (int16_t)at.x;
    command->pointer_y = (int16_t)at.y;
}

static void lift(Machine *machine, int slot)
{
    TouchState *touch = &machine->touch;
    PlayingFinger *finger = &touch->fingers[slot];
    bool tapped = finger->ticks <= TAP_TICKS;
    if (finger->button == ACTION_FIRE && touch->venting)
        touch->venting = false;
    else if (finger->button == ACTION_FIRE)
        touch->gun_latched =
            tapped && !touch->gun_was_latched && !has_panel(&machine->session.world);
    if (touch->pilot == slot + 1 && tapped && world_offers_upgrades(&machine->session.world)) {
        point_at(&touch->command, finger->at);
        touch->command.held |= ACTION_BIT(ACTION_FIRE);
    }
    if (touch->pilot == slot + 1)
        touch->pilot = 0;
    finger->live = false;
}

static void fly(Machine *machine, Point from, Point to)
{
    TouchState *touch = &machine->touch;
    const World *world = &machine->session.world;
    Rect field = world->playfield;
    Point ship;
    if (!find_ship(world, &ship)) {
        Point next = vec_round(world_game(world)->spawn_point(world, 0));
        touch->goal = (Point){field.x + next.x, field.y + next.y};
    }
    touch->goal.x = int_clamp(touch->goal.x + to.x - from.x, field.x, field.x + field.width);
    touch->goal.y = int_clamp(touch->goal.y + to.y - from.y, field.y, field.y + field.height);
    point_at(&touch->command, modes[world->mode].steers ? to : touch->goal);
}

// The dot goes under the finger, and only on the panel is a touch a click.
static void point_beside_panel(Machine *machine, const PlayingFinger *finger, Point at)
{
    TouchState *touch = &machine->touch;
    const World *world = &machine->session.world;
    bool on_panel = rect_contains(world_game(world)->panel(world).panel, at);
    if (!on_panel || finger->ticks == 0)
        point_at(&touch->command, at);
    if (on_panel && finger->ticks == 0)
        touch->command.held |= ACTION_BIT(ACTION_FIRE);
}

static void follow(Machine *machine, int slot)
{
    TouchState *touch = &machine->touch;
    const Touch *seen = &machine->input.touches[slot];
    PlayingFinger *finger = &touch->fingers[slot];
    Point at = view_to_field(&machine->session.world, machine_bounds(machine), seen->at);
    if (finger->live && (!seen->down || seen->began))
        lift(machine, slot);
    if (seen->began)
        land(machine, slot, seen->at, at);
    if (!finger->live)
        return;
    touch->in_use = true;
    if (finger->button != ACTION_COUNT)
        touch->command.held |= ACTION_BIT(finger->button);
    else if (has_panel(&machine->session.world))
        point_beside_panel(machine, finger, at);
    else if (touch->pilot == slot + 1)
        fly(machine, finger->at, at);
    // A finger that only drags presses nothing, so the idle clock is restarted here.
    if (at.x != finger->at.x || at.y != finger->at.y)
        machine->controls.idle_ticks = 0;
    finger->ticks = int_min(finger->ticks + 1, TAP_TICKS + 1);
    finger->at = at;
}

bool touch_play_step(Machine *machine)
{
    TouchState *touch = &machine->touch;
    const Controls *controls = &machine->controls;
    if (controls->pressed_by[0] || controls->pointer_moved)
        touch->in_use = touch->gun_latched = false;
    touch->command = (Command){0};
    for (int slot = 0; slot < TOUCHES_MAX; slot++)
        follow(machine, slot);
    if (touch->gun_latched && touch->venting)
        touch->command.held &= (uint16_t)~ACTION_BIT(ACTION_FIRE);
    else if (touch->gun_latched && !world_offers_upgrades(&machine->session.world))
        touch->command.held |= ACTION_BIT(ACTION_FIRE);
    return command_holds(&touch->command, ACTION_PAUSE) ||
           (controls->clicked && button_at(machine, controls->pointer) == ACTION_PAUSE);
}

void touch_play_apply(const Machine *machine, Command *command)
{
    const Command *fingers = &machine->touch.command;
    if (!machine->touch.in_use || !touch_play_takes_fingers(machine))
        return;
    // The pointer that the menu's last tap left behind must not call the ship.
    command->pointing = fingers->pointing;
    command->pointer_x = fingers->pointer_x;
    command->pointer_y = fingers->pointer_y;
    command->held |= fingers->held;
    // Without a pointer the panel would keep the focus, and take FIRE for itself.
    const World *world = &machine->session.world;
    if (has_panel(world) && !fingers->pointing && world_game(world)->panel(world).has_focus)
        command->held |= ACTION_BIT(ACTION_FLARE);
}

// A button is translucent, so that a seeker that passes under it can still be seen.
static void draw_button(const Machine *machine, Canvas *canvas, Action action)
{
    Rect rect = touch_play_button(machine, action);
    if (rect_is_empty(rect))
        return;
    bool latched = action == ACTION_FIRE && machine->touch.gun_latched;
    bool held = command_holds(&machine->touch.command, action);
    Point centre = rect_centre(rect);
    int radius = rect.width / 2 - 1;
    draw_disc(canvas, centre, radius,
              paint_alpha(held ? buttons[action].colour : COLOUR_INK,
                          held ? HELD_OPACITY : RESTING_OPACITY));
    draw_circle(canvas, centre, radius, paint_solid(buttons[action].colour));
    // Under auto-fire the button stops the gun.
    bool automatic =
        action == ACTION_FIRE && career_has_assist(&machine->session, ASSIST_AUTO_FIRE);
    bool stays = latched || automatic;
    const char *state = held != automatic ? "FIRE\nON" : "FIRE\nOFF";
    if (held != automatic && can_vent(machine))
        state = "TAP TO\nVENT";
    text_draw(canvas, (Point){centre.x + 1, centre.y - (stays ? 8 : 3)},
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_MIST, .outline = true},
              stays ? state : buttons[action].label);
}

// The pause sign would hide a ship, so it fades; but not away, since it can still be pressed.
static void draw_pause_sign(const Machine *machine, Canvas *canvas)
{
    Rect rect = rect_inset(touch_play_button(machine, ACTION_PAUSE), PAUSE_MARGIN);
    int opacity = int_max(OPAQUE - view_fade(&machine->session.world, (Point){0}, canvas, rect),
                          FADED_OPACITY);
    Point centre = rect_centre(rect);
    draw_disc(canvas, centre, rect.width / 2,
              paint_alpha(COLOUR_INK, RESTING_OPACITY * opacity / OPAQUE));
    draw_circle(canvas, centre, rect.width / 2, paint_alpha(buttons[ACTION_PAUSE].colour, opacity));
    draw_fill(canvas, (Rect){centre.x - 3, centre.y - 3, 2, 7}, paint_alpha(COLOUR_MIST, opacity));
    draw_fill(canvas, (Rect){centre.x + 2, centre.y - 3, 2, 7}, paint_alpha(COLOUR_MIST, opacity));
}

void touch_play_draw(const Machine *machine, Canvas *canvas)
{
    for (Action action = 0; action < ACTION_COUNT && machine->touch.in_use; action++)
        if (action != ACTION_PAUSE)
            draw_button(machine, canvas, action);
    if (machine->touch.in_use || machine->controls.pointer_ticks)
        draw_pause_sign(machine, canvas);
}
