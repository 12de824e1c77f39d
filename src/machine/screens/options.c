// A player's options. At home they include three pages of the service menu; the rest of it, which
// is the operator's, is one step further.
#include "machine/cabinet/credit.h"
#include "machine/cabinet/lock.h"
#include "machine/cabinet/visit.h"
#include "machine/screens/menus.h"

// The settings are their own row ids, and the pages follow.
enum {
    ROW_FIRST_PAGE = SETTING_COUNT,
    ROW_SERVICE = ROW_FIRST_PAGE + PAGE_MAIN,
    ROW_QUIT = ROW_FIRST_PAGE + PAGE_COUNT,
    FOOT_HEIGHT = 2 * LINE_HEIGHT,
};

static bool has_service(const Machine *machine)
{
    return !machine_setting(machine, SETTING_KIOSK) && machine_setting(machine, SETTING_CHORDS);
}

bool options_are_offered(const Machine *machine)
{
    return visit_offers(machine, ENTRY_HANGAR) || has_service(machine) || !has_customers(machine);
}

static void add_assist(Machine *machine, SettingId id, const char *hint)
{
    menu_set_hint(menu_add_setting(&machine->menu, (int)id, &machine->saved.settings, id), hint);
}

static void describe(Machine *machine)
{
    Menu *menu = &machine->menu;
    menu_begin_page(menu, credit_panel(machine, menu->count, FOOT_HEIGHT + 4), "OPTIONS", 0,
                    FOOT_HEIGHT);
    if (has_service(machine) && !has_customers(machine)) {
        menu_add_item(menu, ROW_FIRST_PAGE + PAGE_CONTROLS, "CONTROLS",
                      "Bind, test and tune them.");
        menu_add_item(menu, ROW_FIRST_PAGE + PAGE_SOUND, "SOUND", "Volume, music and output.");
        menu_add_item(menu, ROW_FIRST_PAGE + PAGE_SCREEN, "SCREEN",
                      "Shake, flashes, scanlines and rotation.");
    }
    if (visit_offers(machine, ENTRY_HANGAR)) {
        add_assist(machine, SETTING_AUTO_FIRE,
                   "The gun fires until you press fire. Marked A in the top ten.");
        add_assist(machine, SETTING_SLOW, "Three quarters of the speed. Marked S in the top ten.");
    }
    if (has_service(machine))
        menu_add_item(menu, ROW_SERVICE, "SERVICE MENU",
                      "For the machine's owner: lives, coins, files, backups.")
            ->ink = INK_DIM;
    if (!has_customers(machine))
        menu_add(menu, ROW_QUIT, "QUIT HEATLOCK");
    menu_add(menu, MENU_BACK_ROW, "BACK");
}

static Route step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_ADJUSTED)
        visit_step_setting(machine, event.id, event.direction);
    if (event.action != MENU_CHOSEN)
        return event.action == MENU_BACK ? GO(SCREEN_CHOOSE) : STAY;
    if (event.id == ROW_QUIT) {
        machine->state = MACHINE_QUIT;
        return STAY;
    }
    return event.id == ROW_SERVICE ? lock_guard(machine, OWNER_OPENS_SERVICE)
                                   : (Route){SCREEN_SERVICE, .page = event.id - ROW_FIRST_PAGE};
}

// The panel takes its size from the rows that were described last, so `enter` describes them too.
const Screen options_screen = {MENU_TRAITS("options"), .enter = describe, .describe = describe,
                               .step = step};
