// Both players' controls as lamps, the last thing pressed, and the devices that are plugged in.
#include "host/host.h"

enum {
    // Every button is under test, so none of them alone can mean "back".
    LEAVE_CHORD = ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE),
    LEAVE_TICKS = SECONDS(2),
    IDLE_SECONDS = 30,
    DEVICE_LINES = 4,
    DEVICE_PAGE_TICKS = SECONDS(3),
    // Pixels.
    STICK_RADIUS = 14,
    LAMP_WIDTH = 48,
    LAMP_HEIGHT = 10,
};

typedef struct {
    RawPress last_press;
    Angle knobs[PLAYER_COUNT];
} InputTestState;

#define STATE(host) SCREEN_STATE(InputTestState, &(host)->machine)

static void enter(Host *host)
{
    STATE(host)->last_press = (RawPress){0};
}

static Route leave(Host *host)
{
    (void)host;
    return GO(SCREEN_SERVICE);
}

static Rect exit_rect(const Host *host)
{
    Rect body = ui_page_body(host->machine.page);
    return (Rect){body.x, body.y + body.height - LINE_HEIGHT, body.width, LINE_HEIGHT};
}

static Route step(Host *host)
{
    Machine *machine = &host->machine;
    const Controls *controls = &machine->controls;
    if (machine->input.press.happened) {
        STATE(host)->last_press = machine->input.press;
        machine->controls.idle_ticks = 0;
    }
    for (int i = 0; i < PLAYER_COUNT; i++)
        STATE(host)->knobs[i] =
            angle_add(STATE(host)->knobs[i], controls->commands[i].spin * (ANGLE_TURN / 256));
    if (controls_chord(controls, LEAVE_CHORD, LEAVE_TICKS) ||
        (controls->clicked && rect_contains(exit_rect(host), controls->pointer)))
        return leave(host);
    return STAY;
}

static void draw_lamp(Canvas *canvas, Rect lamp, Action action, bool held)
{
    ui_fill(canvas, lamp, held ? INK_BAR : INK_BLACK);
    ui_label(canvas, lamp, ALIGN_CENTRE, false, held ? INK_CHOSEN : INK_DIM,
             input_action_name(action));
}

// The switches that are neither player's.
static void draw_coin_door(const Host *host, Rect line)
{
    Rect lamp = {rect_centre(line).x - 3 * (LAMP_WIDTH + 2) / 2, line.y, LAMP_WIDTH, LAMP_HEIGHT};
    for (Action action = ACTION_COIN_3; action < ACTION_COUNT; action++, lamp.x += LAMP_WIDTH + 2)
        draw_lamp(host->canvas, lamp, action, host->machine.controls.held & ACTION_BIT(action));
}

static void draw_player(const Host *host, int player, Rect area)
{
    static const Point directions[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    Canvas *canvas = host->canvas;
    const Command *command = &host->machine.controls.commands[player];
    Point stick = {area.x + 23, area.y + 42};
    ui_text(canvas, (Point){stick.x, area.y + 2}, ALIGN_CENTRE, INK_PLAYER + player, "P%d",
            player + 1);
    ui_disc(canvas, stick, STICK_RADIUS, INK_FAINT);
    ui_disc(canvas, stick, STICK_RADIUS - 1, INK_BLACK);
    Point knob =
        vec_round(vec_polar(angle_add(STATE(host)->knobs[player], ANGLE_UP), FIXED(STICK_RADIUS)));
    ui_disc(canvas, (Point){stick.x + knob.x, stick.y + knob.y}, 1, INK_GOLD);
    Point lean = {command->stick_x * 10 / STICK_FULL, command->stick_y * 10 / STICK_FULL};
    ui_disc(canvas, (Point){stick.x + lean.x, stick.y + lean.y}, 3, INK_PLAYER + player);
    // In figures too, since a slight drift moves the dot by less than a pixel.
    if (command->stick_x || command->stick_y)
        ui_text(canvas, (Point){stick.x, stick.y + 27}, ALIGN_CENTRE, INK_HOT, "%d %d",
                command->stick_x, command->stick_y);

    for (Action action = 0; action < ACTION_OVERLAY; action++) {
        bool held = command_holds(command, action);
        if (action < ACTION_FIRE) {
            Point at = {stick.x + directions[action].x * 20, stick.y + directions[action].y * 20};
            ui_arrow(canvas, at, action, held ? INK_GOOD : INK_FAINT);
            continue;
        }
        int top = area.y + (int)(action - ACTION_FIRE) * (LAMP_HEIGHT + 1);
        draw_lamp(canvas, (Rect){area.x + 50, top, LAMP_WIDTH, LAMP_HEIGHT}, action, held);
    }
}

static void draw_devices(const Host *host, Rect line)
{
    DeviceSummary devices[INPUT_DEVICES_MAX];
    int count = input_devices(devices);
    int pages = int_max(1, (count + DEVICE_LINES - 1) / DEVICE_LINES);
    int first = host->machine.screen_ticks / DEVICE_PAGE_TICKS % pages * DEVICE_LINES;
    for (int i = first; i < int_min(count, first + DEVICE_LINES); i++, line.y += LINE_HEIGHT) {
        Rect name = {line.x, line.y, line.width / 2 - 6, line.height};
        Rect use = {rect_centre(line).x, line.y, line.width / 2, line.height};
        ui_label(host->canvas, name, ALIGN_LEFT, false, INK_DIM, devices[i].name);
        ui_label(host->canvas, use, ALIGN_RIGHT, false, devices[i].in_use ? INK_COLD : INK_FAINT,
                 devices[i].use);
    }
}

static void draw(const Host *host)
{
    const Machine *machine = &host->machine;
    Canvas *canvas = host->canvas;
    Rect body = ui_page(canvas, machine->page, "INPUT TEST");
    for (int i = 0; i < PLAYER_COUNT; i++)
        draw_player(host, i, (Rect){body.x + i * (body.width / 2 + 2), body.y, body.width / 2, 0});

    Rect line = {body.x, body.y + 78, body.width, LINE_HEIGHT};
    draw_coin_door(host, line);
    line.y += LAMP_HEIGHT + 2;
    ui_label(canvas, line, ALIGN_CENTRE, false, INK_GOLD,
             STATE(host)->last_press.happened ? STATE(host)->last_press.control_name
                                              : "PRESS ANYTHING");
    line.y += LINE_HEIGHT;
    ui_label(canvas, line, ALIGN_CENTRE, false, INK_TEXT, STATE(host)->last_press.device_name);
    line.y += LINE_HEIGHT;
    draw_devices(host, line);
    char way_out[MENU_TEXT_MAX] = "CLICK OR TOUCH HERE TO LEAVE";
    if (control_device(machine, 0) != DEVICE_MOUSE && control_device(machine, 0) != DEVICE_TOUCH)
        snprintf(way_out, sizeof way_out, "EXIT: HOLD %s + %s",
                 control_name(machine, 0, ACTION_FIRE), control_name(machine, 0, ACTION_MISSILE));
    ui_label(canvas, exit_rect(host), ALIGN_CENTRE, false, INK_HOT, way_out);
}

const HostScreen input_test_screen = {
    .idle_seconds = IDLE_SECONDS,
    .enter = enter,
    .step = step,
    .draw = draw,
    .abandon = leave,
};
