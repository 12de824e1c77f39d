// The pause menu over a game, and its list of controls.
#include "game/rules/ruleset.h"
#include "gfx/draw.h"
#include "machine/cabinet/visit.h"
#include "machine/career/career.h"
#include "machine/play/gameplay.h"
#include "machine/ui/scenery.h"

#include <ctype.h>

enum {
    DIMMING_STEPS_MAX = 2,
    DIMMING_TICKS = SECONDS(25),
    SHADE_TICKS = 12, // for the first shade to spread from the middle
    // Pixels.
    CONTROLS_HEIGHT = 144,
    KEY_LAYOUT_HEIGHT = MENU_FINGER_HEIGHT + 2 * LINE_HEIGHT,
    REASON_HEIGHT = 24,
};

typedef enum {
    ROW_RESUME,
    ROW_RESTART,
    ROW_CONTROLS,
    ROW_VOLUME,
    ROW_END,
    ROW_QUIT,
    ROW_KEY_LAYOUT,
} Row;

// RESTART is only for free play, since it would give a paying customer a game for nothing.
static bool is_free(const Machine *machine)
{
    return machine_setting(machine, SETTING_FREE_PLAY);
}

static Rect pause_panel(const Machine *machine)
{
    Point centre = rect_centre(machine->page);
    int rows = 4 + is_free(machine) + !has_customers(machine);
    int height = 34 + rows * MENU_FINGER_HEIGHT + (machine->route.unplugged ? REASON_HEIGHT : 0);
    return (Rect){centre.x - 80 + ui_drift(machine->ticks, 12), centre.y - height / 2, 160, height};
}

static void pause_describe(Machine *machine)
{
    menu_begin(&machine->menu, ui_page_body(pause_panel(machine)));
    menu_add(&machine->menu, MENU_BACK_ROW, "RESUME");
    if (is_free(machine))
        menu_add(&machine->menu, ROW_RESTART, "RESTART");
    menu_add(&machine->menu, ROW_CONTROLS, "CONTROLS");
    MenuRow *row = menu_add(&machine->menu, ROW_VOLUME, "%s", "");
    menu_set_value(row, "VOLUME %d%%", machine_setting(machine, SETTING_VOLUME));
    row->adjustable = true;
    menu_add(&machine->menu, ROW_END, "END GAME");
    if (!has_customers(machine))
        menu_add(&machine->menu, ROW_QUIT, "QUIT");
}

static void pause_enter(Machine *machine)
{
    if (machine->previous_screen == SCREEN_CONTROLS)
        machine->menu.cursor = 1 + is_free(machine);
}

static Route choose(Machine *machine, Row row)
{
    if (row == ROW_RESUME || row == ROW_CONTROLS)
        return GO(row == ROW_RESUME ? SCREEN_PLAY : SCREEN_CONTROLS);
    if (row == ROW_RESTART)
        return gameplay_restart(machine);
    return row == ROW_QUIT ? gameplay_quit(machine) : gameplay_finish(machine);
}

static Route pause_step(Machine *machine)
{
    int patience = has_customers(machine) ? ABANDONED_AFTER_SECONDS : ABANDONED_AT_HOME_SECONDS;
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_ADJUSTED)
        visit_step_setting(machine, SETTING_VOLUME, event.direction);
    if (event.action == MENU_BACK || event.action == MENU_CHOSEN)
        return choose(machine, event.action == MENU_BACK ? ROW_RESUME : (Row)event.id);
    return machine->controls.idle_ticks >= SECONDS(patience) ? gameplay_finish(machine) : STAY;
}

// A shade spreads over the field, since a Pi Zero cannot change every pixel in one frame. The whole
// picture dims as the wait goes on, against burn-in.
static void dim_game(const Machine *machine, Canvas *canvas)
{
    int waited = int_min(machine->controls.idle_ticks / DIMMING_TICKS, DIMMING_STEPS_MAX);
    Rect area = waited ? canvas_bounds(canvas)
                       : view_live_area(&machine->session.view, &machine->session.world, canvas);
    if (machine->previous_screen != SCREEN_CONTROLS && machine->screen_ticks < SHADE_TICKS) {
        int lit = area.height / 2 * (SHADE_TICKS - machine->screen_ticks) / SHADE_TICKS;
        area = (Rect){area.x, area.y + lit, area.width, area.height - 2 * lit};
    }
    draw_dim(canvas, area, 1 + waited);
}

static void pause_draw(const Machine *machine, Canvas *canvas)
{
    dim_game(machine, canvas);
    Rect body = ui_page(canvas, pause_panel(machine), "PAUSED");
    menu_draw(&machine->menu, canvas);
    body.y += machine->menu.count * MENU_FINGER_HEIGHT + 4;
    char reason[MENU_TEXT_MAX];
    snprintf(reason, sizeof reason, "Player %d's controller was unplugged.",
             machine->route.unplugged);
    if (machine->route.unplugged)
        ui_paragraph(canvas, body, INK_HOT, reason);
}

const Screen pause_screen = {
    .name = "pause",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .shows_pointer = true,
    .enter = pause_enter,
    .describe = pause_describe,
    .step = pause_step,
    .draw = pause_draw,
};

// By the setting's value: a name, and the keys that it gives to two players. Small letters and
// marks are places on a US keyboard.
static const char *const key_layouts[][2] = {
    {"MAME", "1P  ARROWS   z x c\n2P  r d f g  a s q"},
    {"SPLIT", "1P  ARROWS   , . /\n2P  w a s d  f g h"},
};

// Customers cannot change the key layout, which must match a cabinet's wiring.
static bool offers_key_layout(const Machine *machine)
{
    DeviceKind device = control_device(machine, 0);
    return !has_customers(machine) && (device == DEVICE_KEYBOARD || device == DEVICE_MOUSE) &&
           modes[machine->session.world.mode].players_max > 1;
}

static Rect controls_panel(const Machine *machine)
{
    int height = CONTROLS_HEIGHT + offers_key_layout(machine) * KEY_LAYOUT_HEIGHT;
    return (Rect){machine->page.x, rect_centre(machine->page).y - height / 2, machine->page.width,
                  height};
}

static void controls_describe(Machine *machine)
{
    Rect body = ui_page_body(controls_panel(machine));
    int height = (1 + offers_key_layout(machine)) * MENU_FINGER_HEIGHT;
    menu_begin(&machine->menu, (Rect){body.x, body.y + body.height - height, body.width, height});
    if (offers_key_layout(machine)) {
        MenuRow *row = menu_add(&machine->menu, ROW_KEY_LAYOUT, "%s",
                                setting_table[SETTING_TWO_PLAYER_KEYS].label);
        menu_set_value(row, "%s",
                       key_layouts[machine_setting(machine, SETTING_TWO_PLAYER_KEYS)][0]);
        row->adjustable = true;
    }
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void controls_enter(Machine *machine)
{
    controls_describe(machine);
    machine->menu.cursor = machine->menu.count - 1;
}

static Route controls_page_step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_ADJUSTED)
        visit_step_setting(machine, SETTING_TWO_PLAYER_KEYS, event.direction);
    return event.action == MENU_BACK ? GO(SCREEN_PAUSE) : STAY;
}

static Route back_to_pause(Machine *machine)
{
    (void)machine;
    return GO(SCREEN_PAUSE);
}

// What each action does in this game; NULL for nothing of its own.
static const char *purpose(const Machine *machine, Action action)
{
    static const char *const flying[] = {"UP", "DOWN", "LEFT", "RIGHT", "FIRE", "MISSILE", "FLARE"};
    static const char *const steering[] = {"THRUST", "HYPERSPACE", "TURN LEFT", "TURN RIGHT"};
    const World *world = &machine->session.world;
    if (action < ACTION_FIRE)
        return modes[world->mode].steers ? steering[action] : flying[action];
    if (action == ACTION_FIRE && career_has_assist(&machine->session, ASSIST_AUTO_FIRE))
        return "STOP, VENT";
    if (world_game(world)->missiles > 0)
        return flying[action];
    return action != ACTION_FIRE ? NULL : world_game(world)->flares > 0 ? "FLARE" : "FIRE";
}

static void controls_draw(const Machine *machine, Canvas *canvas)
{
    scenery_dim(canvas, 1);
    Rect body = ui_page(canvas, controls_panel(machine), "CONTROLS");
    const Session *session = &machine->session;
    int columns = session_has_player(session, 0) && session_has_player(session, 1) ? 3 : 2;
    Rect line = {body.x + 4, body.y + 2, (body.width - 8) / columns, LINE_HEIGHT};
    for (Action action = 0; action <= ACTION_FLARE; action++) {
        if (!purpose(machine, action))
            continue;
        Rect cell = line;
        ui_label(canvas, cell, ALIGN_LEFT, false, INK_DIM, purpose(machine, action));
        // The first name may take the room that its label leaves.
        cell.width = int_min(cell.width, ui_width(purpose(machine, action), false));
        int right = line.x + line.width;
        for (int player = 0; player < PLAYER_COUNT; player++) {
            if (!session_has_player(session, player))
                continue;
            right += line.width;
            cell.x += cell.width;
            cell.width = right - cell.x;
            ui_label(canvas, cell, ALIGN_RIGHT, false, INK_PLAYER + player,
                     control_name_in_game(machine, player, action));
        }
        line.y += LINE_HEIGHT;
    }
    if (world_game(&session->world)->missiles > 0)
        ui_text(canvas, (Point){rect_centre(body).x, line.y + 5}, ALIGN_CENTRE, INK_HOT,
                "Hold missile for a salvo.");
    menu_draw(&machine->menu, canvas);
    Rect rows = machine->menu.area;
    if (!offers_key_layout(machine))
        return;
    char keys[MENU_TEXT_MAX];
    snprintf(keys, sizeof keys, "%s",
             key_layouts[machine_setting(machine, SETTING_TWO_PLAYER_KEYS)][1]);
    for (char *key = keys; *key; key++) {
        char cap = machine->input.key_caps.of[(int)*key];
        if (islower(*key) || ispunct(*key))
            *key = (char)(cap ? cap : toupper(*key));
    }
    ui_paragraph(canvas, (Rect){rows.x, rows.y - 2 * LINE_HEIGHT, rows.width, 2 * LINE_HEIGHT},
                 INK_DIM, keys);
}

const Screen controls_screen = {
    .name = "controls",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .shows_pointer = true,
    .hides_hud = true,
    .idle_seconds = 30,
    .enter = controls_enter,
    .describe = controls_describe,
    .step = controls_page_step,
    .draw = controls_draw,
    .abandon = back_to_pause,
};
