#include "machine/play/mouse_play.h"

#include "game/rules/ruleset.h"
#include "gfx/draw.h"
#include "machine/machine.h"
#include "view/effects/light.h"
#include "view/palette.h"

enum {
    NOTCH_TICKS = 10, // of thrust
    THRUST_TICKS_MAX = 40,
    // A wheel that rocks back as the finger leaves it, or goes on turning, is no new jump.
    CALM_TICKS = 30,
    SIGHT_GAP_PIXELS = 3,
    SIGHT_ARM_PIXELS = 5,
    HULL_PIXELS = 12,
};

static bool steers(const Machine *machine)
{
    return modes[machine->session.world.mode].steers;
}

// A key that thrusts ends a command's `pointing`, but the ship keeps to the sight.
static bool is_aiming(const Machine *machine, int player)
{
    const Command *command = &machine->controls.commands[player];
    bool turns = command_holds(command, ACTION_LEFT) || command_holds(command, ACTION_RIGHT) ||
                 command->stick_x || command->spin;
    if (player == 0 && machine->touch.in_use)
        return false;
    return command->pointing || (steers(machine) && machine->mouse.aiming[player] && !turns);
}

void mouse_play_enter(Machine *machine)
{
    const World *world = &machine->session.world;
    MouseState *mouse = &machine->mouse;
    *mouse = (MouseState){0};
    for (int player = 0; player < PLAYER_COUNT; player++) {
        const Command *command = &machine->controls.commands[player];
        if (!command->pointing || steers(machine) || world_game(world)->panel)
            continue;
        const Actor *ship = actor_peek(world, world->players[player].ship);
        mouse->pointers[player] = (Point){command->pointer_x, command->pointer_y};
        mouse->offsets[player] =
            vec_sub(ship ? ship->at : world_game(world)->spawn_point(world, player),
                    vec_pixels(command->pointer_x - world->playfield.x,
                               command->pointer_y - world->playfield.y));
    }
}

// An offset shrinks with the room between the pointer and the edge that it is moving towards.
static Fixed close_in(Fixed offset, int from, int to, int size)
{
    int before = to < from ? from : size - 1 - from;
    int after = to < from ? to : size - 1 - to;
    return from == to ? offset : (Fixed)((int64_t)offset * int_max(after, 0) / int_max(before, 1));
}

Command mouse_play_command(const Machine *machine, int player)
{
    Command command = machine->controls.commands[player];
    Point offset = vec_round(machine->mouse.offsets[player]);
    command.pointer_x = (int16_t)(command.pointer_x + offset.x);
    command.pointer_y = (int16_t)(command.pointer_y + offset.y);
    return command;
}

void mouse_play_step(Machine *machine)
{
    MouseState *mouse = &machine->mouse;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        mouse->aiming[player] =
            session_has_player(&machine->session, player) && is_aiming(machine, player);
        const Command *command = &machine->controls.commands[player];
        Point from = mouse->pointers[player], to = {command->pointer_x, command->pointer_y};
        Vec *offset = &mouse->offsets[player];
        *offset = (Vec){close_in(offset->x, from.x, to.x, machine->canvas_width),
                        close_in(offset->y, from.y, to.y, machine->canvas_height)};
        mouse->pointers[player] = to;
    }
    int notches = steers(machine) ? int_clamp(machine->input.ui.wheel, -1, THRUST_TICKS_MAX) : 0;
    mouse->thrust_ticks =
        int_clamp(mouse->thrust_ticks - 1 + notches * NOTCH_TICKS, 0, THRUST_TICKS_MAX);
    mouse->jumping = notches < 0 && mouse->calm_ticks == 0;
    mouse->calm_ticks = notches ? CALM_TICKS : int_max(mouse->calm_ticks - 1, 0);
}

void mouse_play_apply(const Machine *machine, Command commands[PLAYER_COUNT])
{
    const MouseState *mouse = &machine->mouse;
    int player = !mouse->aiming[0];
    if (machine_screen(machine)->takes_play && mouse->aiming[player])
        commands[player].held |= (mouse->thrust_ticks ? ACTION_BIT(ACTION_UP) : 0) |
                                 (mouse->jumping ? ACTION_BIT(ACTION_DOWN) : 0);
}

// Hollow, so that it hides nothing that it is on.
static void draw_sight(Canvas *canvas, Point at, Colour colour)
{
    const int far = SIGHT_GAP_PIXELS + SIGHT_ARM_PIXELS - 1;
    const Rect arms[] = {{at.x - far, at.y, SIGHT_ARM_PIXELS, 1},
                         {at.x + SIGHT_GAP_PIXELS, at.y, SIGHT_ARM_PIXELS, 1},
                         {at.x, at.y - far, 1, SIGHT_ARM_PIXELS},
                         {at.x, at.y + SIGHT_GAP_PIXELS, 1, SIGHT_ARM_PIXELS}};
    for (int i = 0; i < COUNT_OF(arms); i++) {
        draw_outline(canvas, rect_inset(arms[i], -1), paint_solid(COLOUR_INK));
        draw_fill(canvas, arms[i], paint_solid(colour));
    }
}

void mouse_play_draw(const Machine *machine, Canvas *canvas)
{
    const World *world = &machine->session.world;
    for (int player = 0; player < PLAYER_COUNT && !machine->session.by_bots; player++) {
        Command command = mouse_play_command(machine, player);
        Point at = {command.pointer_x, command.pointer_y};
        Point on_field = view_to_field(world, machine_bounds(machine), at);
        Vec place = vec_pixels(on_field.x - world->playfield.x, on_field.y - world->playfield.y);
        const Actor *ship = actor_peek(world, world->players[player].ship);
        // A ship that has caught up with the pointer shows where it is.
        bool covered =
            ship && !steers(machine) && vec_within(vec_sub(ship->at, place), FIXED(HULL_PIXELS));
        if (machine->mouse.aiming[player] && !covered)
            draw_sight(canvas, at, player ? light_pale_of_player(player) : COLOUR_WHITE);
    }
}
