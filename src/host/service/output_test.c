// OUTPUT TEST: works each lamp, the coin counter and each pad's motors, so that wiring can be
// checked.
#include "host/system/system.h"

enum {
    ROW_RUMBLE = LAMP_COUNT, // the lamps are their own row ids, and each player's rumble follows
    RUMBLE_TICKS = SECONDS(1) / 2,
};

static void add_lamp(Machine *machine, Lamp lamp, const char *label, const char *hint)
{
    SettingId setting = SETTING_START_LAMP_1 + lamp;
    const char *led = settings_text(&machine->saved.settings, setting);
    MenuRow *row = menu_add(&machine->menu, (int)lamp, "%s", label);
    menu_set_value(row, "%s", *led ? led : "NOT SET");
    row->ink = *led ? INK_TEXT : INK_DIM;
    menu_set_hint(row, *led ? hint : "Name its LED under [cabinet] in heatlock.ini.");
}

static void describe(Host *host)
{
    Machine *machine = &host->machine;
    menu_begin_page(&machine->menu, machine->page, "OUTPUT TEST", 0, SYSTEM_TEXT_HEIGHT);
    add_lamp(machine, LAMP_START_1, "1P LAMP", "It blinks while this row is chosen.");
    add_lamp(machine, LAMP_START_2, "2P LAMP", "It blinks while this row is chosen.");
    add_lamp(machine, LAMP_COIN_COUNTER, "COIN COUNTER",
             "Fire moves it on by one. The audit does not count that.");
    for (int player = 0; player < PLAYER_COUNT; player++)
        menu_set_hint(
            menu_add(&machine->menu, ROW_RUMBLE + player, "%dP RUMBLE", player + 1),
            "Fire shakes the pad that this player used last: lightly, and the next time hard.");
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void shake(CabinetState *cabinet, int player)
{
    cabinet->rumble_on_test = cabinet->rumble_on_test == RUMBLE_LIGHT ? RUMBLE_HEAVY : RUMBLE_LIGHT;
    cabinet->rumbles[player].strength = cabinet->rumble_on_test;
    cabinet->rumbles[player].ticks = RUMBLE_TICKS;
}

static Route step(Host *host)
{
    Machine *machine = &host->machine;
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    machine->cabinet.lamp_on_test = machine->menu.rows[machine->menu.cursor].id;
    if (event.action == MENU_CHOSEN && event.id == LAMP_COIN_COUNTER)
        machine->cabinet.coins_to_count++;
    else if (event.action == MENU_CHOSEN && event.id >= ROW_RUMBLE)
        shake(&machine->cabinet, event.id - ROW_RUMBLE);
    return event.action == MENU_BACK ? GO(SCREEN_SERVICE) : STAY;
}

const HostScreen output_test_screen = {SYSTEM_IDLE_SECONDS, NULL, describe, step};
