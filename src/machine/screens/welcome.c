// The way in from the attract mode, which may offer the lesson.

#include "machine/cabinet/credit.h"
#include "machine/cabinet/visit.h"
#include "machine/play/gameplay.h"

enum {
    WORDS_HEIGHT = 3 * LINE_HEIGHT + 8,
};

// With one game on offer Start plays it, and so does fire if the menu has nothing else.
static Route menu_or_only_game(Machine *machine)
{
    ModeId only = visit_only_game(machine);
    bool has_more = !has_customers(machine);
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        has_more |= entry != (int)only && visit_offers(machine, entry);
    if (only == MODE_COUNT || !credit_covers(machine, BUY_GAME) ||
        (has_more && !machine->cabinet.started_by_start))
        return GO(SCREEN_CHOOSE);
    return gameplay_choose(machine, only);
}

// On a coin machine the first press may be the owner's, so there it is not offered just once.
static bool offers_lesson(const Machine *machine)
{
    LessonOffer offer = machine_setting(machine, SETTING_OFFER_LESSON);
    bool is_first = !machine->saved.profile.lesson_offered &&
                    machine_setting(machine, SETTING_FREE_PLAY) && !machine->launch.headless &&
                    !machine->launch.has_game;
    return offer == LESSON_ALWAYS || (offer == LESSON_ONCE && is_first);
}

Route way_in(Machine *machine)
{
    machine->cabinet.started_by_start = controls_pressed(&machine->controls, ACTION_START);
    return offers_lesson(machine) ? GO(SCREEN_WELCOME) : menu_or_only_game(machine);
}

static void enter(Machine *machine)
{
    menu_begin_page(&machine->menu, credit_panel(machine, 2, WORDS_HEIGHT), "FIRST FLIGHT?",
                    WORDS_HEIGHT, 0);
    menu_write(&machine->menu.lead, INK_TEXT,
               "The lesson shows you how to fly. It is free, and takes under a minute.");
    menu_add(&machine->menu, 0, "TEACH ME")->large = true;
    menu_add(&machine->menu, MENU_BACK_ROW, "NO THANKS");
    // Whoever walks up to a cabinet and hammers fire wants a game.
    machine->menu.cursor = machine_setting(machine, SETTING_KIOSK) &&
                           machine_setting(machine, SETTING_OFFER_LESSON) == LESSON_ONCE;
}

static Route step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_NOTHING)
        return STAY;
    machine->saved.profile.lesson_offered = true;
    machine_save_soon(machine);
    if (event.action == MENU_BACK)
        return menu_or_only_game(machine);
    return gameplay_play(machine,
                         (Rematch){MODE_LESSON, machine->launch.rules, DIFFICULTY_NORMAL, 1});
}

const Screen welcome_screen = {MENU_TRAITS("welcome"), .enter = enter, .step = step};
