// The pause menu over a game, and its list of controls.
#include "app/cabinet/visit.h"
#include "app/career/career.h"
#include "app/gameplay.h"
#include "app/ui/scenery.h"
#include "game/rules/ruleset.h"

enum {
    DIMMING_TICKS = SECONDS(25),
    // Somebody's own computer may sit paused through dinner.
    ABANDONED_AT_HOME_SECONDS = 3600 / 2,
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

// A paying customer cannot have a game for nothing.
static bool is_free(const App *app)
{
    return app_setting(app, SETTING_FREE_PLAY);
}

static Rect pause_panel(const App *app)
{
    Point centre = rect_centre(app->page);
    int rows = 4 + is_free(app) + !app_setting(app, SETTING_KIOSK);
    int height = 34 + rows * MENU_FINGER_HEIGHT + (app->route.reason ? REASON_HEIGHT : 0);
    return (Rect){centre.x - 80 + ui_drift(app->ticks, 12), centre.y - height / 2, 160, height};
}

static void pause_describe(App *app)
{
    menu_begin(&app->menu, ui_page_body(pause_panel(app)));
    menu_add(&app->menu, ROW_RESUME, "RESUME");
    if (is_free(app))
        menu_add(&app->menu, ROW_RESTART, "RESTART");
    menu_add(&app->menu, ROW_CONTROLS, "CONTROLS");
    MenuRow *row = menu_add(&app->menu, ROW_VOLUME, "%s", "");
    menu_set_value(row, "VOLUME %d%%", app_setting(app, SETTING_VOLUME));
    row->adjustable = true;
    menu_add(&app->menu, ROW_END, "END GAME");
    if (!app_setting(app, SETTING_KIOSK))
        menu_add(&app->menu, ROW_QUIT, "QUIT");
}

static void pause_enter(App *app)
{
    if (app->previous_screen == SCREEN_CONTROLS)
        app->menu.cursor = 1 + is_free(app);
    pause_describe(app);
}

static Route choose(App *app, Row row)
{
    if (row == ROW_RESUME || row == ROW_CONTROLS)
        return GO(row == ROW_RESUME ? SCREEN_PLAY : SCREEN_CONTROLS);
    if (row == ROW_RESTART)
        return gameplay_play_again(app);
    return row == ROW_QUIT ? gameplay_quit(app) : gameplay_finish(app);
}

static Route pause_step(App *app)
{
    int patience = visits_are_separate(app) ? ABANDONED_AFTER_SECONDS : ABANDONED_AT_HOME_SECONDS;
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_ADJUSTED)
        visit_step_setting(app, SETTING_VOLUME, event.direction);
    pause_describe(app);
    if (event.action == MENU_BACK || event.action == MENU_CHOSEN)
        return choose(app, event.action == MENU_BACK ? ROW_RESUME : (Row)event.id);
    return app->controls.idle_ticks >= SECONDS(patience) ? gameplay_finish(app) : STAY;
}

static void pause_draw(const App *app)
{
    // The longer the wait, the less there is to burn in.
    scenery_dim(app->canvas, 1 + int_min(app->controls.idle_ticks / DIMMING_TICKS, 2));
    Rect body = ui_page(app->canvas, pause_panel(app), "PAUSED");
    menu_draw(&app->menu, app->canvas);
    body.y += app->menu.count * MENU_FINGER_HEIGHT + 4;
    if (app->route.reason)
        ui_paragraph(app->canvas, body, INK_HOT, app->route.reason);
}

const Screen pause_screen = {
    .name = "pause",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .shows_pointer = true,
    .enter = pause_enter,
    .step = pause_step,
    .draw = pause_draw,
};

// By the setting's value: a name, and the keys that it gives to two players.
static const char *const key_layouts[][2] = {
    {"MAME", "1P  ARROWS   Z X C\n2P  R D F G  A S Q"},
    {"SPLIT", "1P  ARROWS   , . /\n2P  W A S D  F G H"},
};

// A cabinet's wiring is its owner's business.
static bool offers_key_layout(const App *app)
{
    DeviceKind device = control_device(app, 0);
    return !visits_are_separate(app) && (device == DEVICE_KEYBOARD || device == DEVICE_MOUSE) &&
           modes[app->session.world.mode].players_max > 1;
}

static Rect controls_panel(const App *app)
{
    int height = CONTROLS_HEIGHT + offers_key_layout(app) * KEY_LAYOUT_HEIGHT;
    return (Rect){app->page.x, rect_centre(app->page).y - height / 2, app->page.width, height};
}

static void controls_describe(App *app)
{
    Rect body = ui_page_body(controls_panel(app));
    int height = (1 + offers_key_layout(app)) * MENU_FINGER_HEIGHT;
    menu_begin(&app->menu, (Rect){body.x, body.y + body.height - height, body.width, height});
    if (offers_key_layout(app)) {
        MenuRow *row = menu_add(&app->menu, ROW_KEY_LAYOUT, "%s",
                                setting_table[SETTING_TWO_PLAYER_KEYS].label);
        menu_set_value(row, "%s", key_layouts[app_setting(app, SETTING_TWO_PLAYER_KEYS)][0]);
        row->adjustable = true;
    }
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void controls_enter(App *app)
{
    controls_describe(app);
    app->menu.cursor = app->menu.count - 1;
}

static Route controls_page_step(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_ADJUSTED)
        visit_step_setting(app, SETTING_TWO_PLAYER_KEYS, event.direction);
    controls_describe(app);
    return event.action == MENU_BACK ? GO(SCREEN_PAUSE) : STAY;
}

static Route back_to_pause(App *app)
{
    (void)app;
    return GO(SCREEN_PAUSE);
}

// What each action does in this game; NULL for nothing of its own.
static const char *purpose(const App *app, Action action)
{
    static const char *const usual[] = {"UP", "DOWN", "LEFT", "RIGHT", "FIRE", "MISSILE", "FLARE"};
    static const char *const steering[] = {"THRUST", "HYPERSPACE", "TURN LEFT", "TURN RIGHT"};
    const World *world = &app->session.world;
    if (action < ACTION_FIRE)
        return modes[world->mode].steers ? steering[action] : usual[action];
    if (action == ACTION_FIRE && career_has_assist(&app->session, ASSIST_AUTO_FIRE))
        return "STOP FIRING";
    if (world_game(world)->missiles > 0)
        return usual[action];
    return action != ACTION_FIRE ? NULL : world_game(world)->flares > 0 ? "FLARE" : "FIRE";
}

static void controls_draw(const App *app)
{
    Canvas *canvas = app->canvas;
    scenery_dim(canvas, 1);
    Rect body = ui_page(canvas, controls_panel(app), "CONTROLS");
    const Session *session = &app->session;
    int columns = session_has_player(session, 0) && session_has_player(session, 1) ? 3 : 2;
    Rect line = {body.x + 4, body.y + 2, (body.width - 8) / columns, LINE_HEIGHT};
    for (Action action = 0; action <= ACTION_FLARE; action++) {
        if (!purpose(app, action))
            continue;
        Rect cell = line;
        ui_label(canvas, cell, ALIGN_LEFT, false, INK_DIM, purpose(app, action));
        // The first name may take the room that its label leaves.
        cell.width = int_min(cell.width, ui_width(purpose(app, action), false));
        int right = line.x + line.width;
        for (int player = 0; player < PLAYER_COUNT; player++) {
            if (!session_has_player(session, player))
                continue;
            right += line.width;
            cell.x += cell.width;
            cell.width = right - cell.x;
            ui_label(canvas, cell, ALIGN_RIGHT, false, INK_PLAYER + player,
                     control_name_in_game(app, player, action));
        }
        line.y += LINE_HEIGHT;
    }
    if (world_game(&session->world)->missiles > 0)
        ui_text(canvas, (Point){rect_centre(body).x, line.y + 5}, ALIGN_CENTRE, INK_HOT,
                "Hold missile for a salvo.");
    menu_draw(&app->menu, canvas);
    Rect rows = app->menu.area;
    if (offers_key_layout(app))
        ui_paragraph(canvas, (Rect){rows.x, rows.y - 2 * LINE_HEIGHT, rows.width, 2 * LINE_HEIGHT},
                     INK_DIM, key_layouts[app_setting(app, SETTING_TWO_PLAYER_KEYS)][1]);
}

const Screen controls_screen = {
    .name = "controls",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .shows_pointer = true,
    .hides_hud = true,
    .idle_seconds = 30,
    .enter = controls_enter,
    .step = controls_page_step,
    .draw = controls_draw,
    .abandon = back_to_pause,
};
