// OUTPUT TEST: works each lamp, the coin counter and each pad's motors, so that wiring can be
// checked.
#include "app/system/system.h"

enum {
    ROW_RUMBLE = LAMP_COUNT, // the lamps are their own row ids, and each player's rumble follows
    RUMBLE_TICKS = SECONDS(1) / 2,
};

static void add_lamp(App *app, Lamp lamp, const char *label, const char *hint)
{
    SettingId setting = SETTING_START_LAMP_1 + lamp;
    const char *led = settings_text(&app->saved.settings, setting);
    MenuRow *row = menu_add(&app->menu, (int)lamp, "%s", label);
    menu_set_value(row, "%s", *led ? led : "NOT SET");
    row->ink = *led ? INK_TEXT : INK_DIM;
    row->hint = *led ? hint : "Name its LED under [cabinet] in heatlock.ini.";
}

static void describe(App *app)
{
    menu_begin(&app->menu, system_rows_area(app));
    add_lamp(app, LAMP_START_1, "1P LAMP", "It blinks while this row is chosen.");
    add_lamp(app, LAMP_START_2, "2P LAMP", "It blinks while this row is chosen.");
    add_lamp(app, LAMP_COIN_COUNTER, "COIN COUNTER",
             "Fire moves it on by one. The audit does not count that.");
    for (int player = 0; player < PLAYER_COUNT; player++)
        menu_add(&app->menu, ROW_RUMBLE + player, "%dP RUMBLE", player + 1)->hint =
            "Fire shakes the pad that this player used last: lightly, and the next time hard.";
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void shake(CabinetState *cabinet, int player)
{
    cabinet->rumble_on_test = cabinet->rumble_on_test == RUMBLE_LIGHT ? RUMBLE_HEAVY : RUMBLE_LIGHT;
    cabinet->rumbles[player].strength = cabinet->rumble_on_test;
    cabinet->rumbles[player].ticks = RUMBLE_TICKS;
}

static Route step(App *app)
{
    describe(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    app->cabinet.lamp_on_test = app->menu.rows[app->menu.cursor].id;
    if (event.action == MENU_CHOSEN && event.id == LAMP_COIN_COUNTER)
        app->cabinet.coins_to_count++;
    else if (event.action == MENU_CHOSEN && event.id >= ROW_RUMBLE)
        shake(&app->cabinet, event.id - ROW_RUMBLE);
    return event.action == MENU_BACK ? GO(SCREEN_SERVICE) : STAY;
}

static void draw(const App *app)
{
    ui_page(app->canvas, app->page, "OUTPUT TEST");
    menu_draw(&app->menu, app->canvas);
    menu_draw_hint(&app->menu, app->canvas, system_text_area(app));
}

const Screen output_test_screen = {
    .name = "output_test",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = SYSTEM_IDLE_SECONDS,
    .enter = describe,
    .step = step,
    .draw = draw,
    .abandon = system_leave_page,
};
