#include "machine/machine.h"

#include "core/checksum.h"
#include "machine/cabinet/credit.h"
#include "machine/cabinet/lock.h"
#include "machine/cabinet/panel.h"
#include "machine/cabinet/visit.h"
#include "machine/play/gameplay.h"
#include "machine/ui/scenery.h"

#include <stdarg.h>
#include <string.h>

#define SCREEN(id, screen) extern const Screen screen;
#define HOST_SCREEN(...)
#include "machine/screens.def"
#undef HOST_SCREEN
#undef SCREEN

#define PAGE_TRAITS(its_name, its_part)                                                            \
    .name = (its_name), .part = (its_part), .behind = BEHIND_GRID, .shows_pointer = true

const Screen *const screens[SCREEN_COUNT] = {
    [SCREEN_NONE] = &(const Screen){.name = "none"},
#define SCREEN(id, screen) [SCREEN_##id] = &(screen),
#define HOST_SCREEN(id, screen, ...) [SCREEN_##id] = &(const Screen){__VA_ARGS__},
#include "machine/screens.def"
#undef HOST_SCREEN
#undef SCREEN
};

void machine_save_soon(Machine *machine)
{
    if (machine->requests.save == SAVE_NOTHING)
        machine->requests.save = SAVE_SOON;
}

void machine_save_now(Machine *machine)
{
    machine->requests.save = SAVE_NOW;
}

void machine_say(Machine *machine, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(machine->requests.notice, sizeof machine->requests.notice, format, arguments);
    va_end(arguments);
}

// The first top ten of the rules in force, among the games on offer.
static TableId first_table(const Machine *machine)
{
    TableId id = table_under(machine->launch.rules, 0);
    return visit_offers(machine, (int)id.mode) ? id : visit_next_table(machine, id, 1);
}

static void set_scenery(Machine *machine)
{
    const Session *session = &machine->session;
    bool stale = session->world.over || session->world.field_width != machine->canvas_width ||
                 session->world.field_height != machine->canvas_height;
    Behind behind = machine_screen(machine)->behind;
    if ((behind == BEHIND_SCENERY || behind == BEHIND_STARS) &&
        (session->kind != SESSION_SCENERY || stale))
        gameplay_show_bot(machine, SESSION_SCENERY, first_table(machine));
}

void machine_fit_menu(Machine *machine)
{
    Menu *menu = &machine->menu;
    menu->by_finger = control_device(machine, 0) == DEVICE_TOUCH;
    snprintf(menu->back_key, sizeof menu->back_key, "%s", control_back_name(machine));
}

// It follows the step, so that a first touch lands on the rows as they were drawn.
static void describe(Machine *machine)
{
    machine_fit_menu(machine);
    if (machine_screen(machine)->describe)
        machine_screen(machine)->describe(machine);
}

void machine_go(Machine *machine, Route route)
{
    if (route.screen == SCREEN_NONE)
        return;
    if (machine->shared && !screens[route.screen]->step) {
        machine_say(machine, "that screen is closed during netplay");
        return;
    }
    if (machine_screen(machine)->takes_play != screens[route.screen]->takes_play)
        controls_park_pointer(&machine->controls, machine_screen(machine)->takes_play);
    machine->previous_screen = machine->route.screen;
    machine->previous_part = machine_screen(machine)->part;
    machine->route = route;
    machine->requests.screen_changed = true;
    machine->load = (Load){LOAD_NOTHING};
    memset(machine->screen_state, 0, sizeof machine->screen_state);
    machine->screen_ticks = 0;
    // The owner's screens share one clock, so that one which times out does not open another.
    if (screens[route.screen]->part != PART_SERVICE)
        machine->controls.idle_ticks = 0;
    machine->menu = (Menu){0};
    if (route.screen == SCREEN_TITLE && !visit_offers(machine, (int)machine->table.mode))
        machine->table = first_table(machine);
    set_scenery(machine);
    if (machine_screen(machine)->enter)
        machine_screen(machine)->enter(machine);
    describe(machine);
}

static Route play_named_game(Machine *machine)
{
    const Launch *launch = &machine->launch;
    gameplay_prepare(machine, launch->mode, machine_setting(machine, SETTING_DIFFICULTY));
    if (launch->own_stage)
        gameplay_use_stage(machine, machine->own_stage.text, machine->own_stage.length);
    gameplay_start(machine, (1 << launch->players) - 1);
    return GO(SCREEN_PLAY);
}

void machine_start(Machine *machine)
{
    machine->identity = checksum_add(0, &machine->random, sizeof machine->random);
    machine->table = first_table(machine);
    machine->cabinet.course = machine->launch.course;
    if (machine->launch.replay)
        machine_go(machine, GO(SCREEN_WATCH));
    else
        machine_go(machine, machine->launch.has_game ? play_named_game(machine) : GO(SCREEN_TITLE));
}

// What works the same on every screen comes before the screen's own step.
static Route step_screen(Machine *machine)
{
    const Screen *screen = machine_screen(machine);
    if (machine->route.screen != SCREEN_INPUT_TEST)
        credit_take_coins(machine);
    if (visit_step_sleep(machine))
        return machine->cabinet.asleep ? STAY : GO(SCREEN_TITLE);
    Route asked = hotkeys_step(machine);
    if (!asked.screen && screen->part != PART_SERVICE && screen->part != PART_EDITOR) {
        machine->overlay ^= controls_pressed(&machine->controls, ACTION_OVERLAY);
        asked = lock_step_entrances(machine);
    }
    if (asked.screen || !screen->step)
        return asked;
    if (screen->idle_seconds && machine->controls.idle_ticks >= SECONDS(screen->idle_seconds))
        return screen->abandon ? screen->abandon(machine) : screen_timed_out(screen);
    const Controls *controls = &machine->controls;
    if (screen->part == PART_ATTRACT && !menu_asks_back(&machine->menu, controls) &&
        (controls_confirm(controls) || controls_pressed(controls, ACTION_PAUSE))) {
        ui_cue(SOUND_MENU_CONFIRM);
        return way_in(machine);
    }
    return screen->step(machine);
}

static void keep_hours(Machine *machine)
{
    if (machine->ticks % TICKS_PER_SECOND)
        return;
    audit_add(&machine->saved.audit, COUNTER_SECONDS_ON, 1);
    if (machine->route.screen == SCREEN_PLAY) {
        audit_add(&machine->saved.audit, COUNTER_SECONDS_PLAYED, 1);
        audit_add(&machine->saved.audit, COUNTER_GAME_SECONDS + machine->session.world.mode, 1);
    }
    // The hours are saved with any other change, and otherwise seldom, to spare an SD card.
    if (machine->ticks % SECONDS(30 * 60) == 0)
        machine_save_soon(machine);
}

// Where a game is on show and may be heard the view chooses, and in the service menu the host does.
static void choose_tune(const Machine *machine)
{
    const Screen *screen = machine_screen(machine);
    if (machine->cabinet.asleep ||
        (screen->part == PART_ATTRACT && !machine_setting(machine, SETTING_ATTRACT_SOUND)) ||
        (screen->part == PART_EDITOR && screen->behind != BEHIND_GAME))
        audio_tune(TUNE_NONE);
    else if (screen->behind == BEHIND_SCENERY || screen->behind == BEHIND_STARS)
        audio_tune(machine->route.screen == SCREEN_INITIALS ? TUNE_HIGH_SCORE : TUNE_TITLE);
}

// While there is a second player, W A S D are not player 1's.
static void note_second_player(Machine *machine)
{
    const Session *session = &machine->session;
    bool *present = &machine->cabinet.has_second_player;
    *present |= (machine->controls.pressed_by[1] & ACTION_BIT(ACTION_START)) != 0;
    if (session->kind == SESSION_GAME)
        *present = session_had_player(session, 1);
    else if (machine_screen(machine)->part == PART_ATTRACT)
        *present = false;
}

bool machine_step(Machine *machine)
{
    machine->ticks++;
    machine->screen_ticks = (machine->screen_ticks + 1) % SECONDS(3600);
    keep_hours(machine);
    controls_step(&machine->controls, &machine->input);
    control_names_step(machine);
    if (machine->seen && !machine->cabinet.asleep)
        notice_step(&machine->notices);

    set_scenery(machine);
    if (machine_screen(machine)->behind == BEHIND_SCENERY && !machine->cabinet.asleep)
        gameplay_step(machine, 0);
    Route next = step_screen(machine);
    if (next.screen)
        machine_go(machine, next);
    else
        describe(machine);
    visit_step(machine);
    note_second_player(machine);
    feedback_step(machine);
    choose_tune(machine);
    return !next.screen && !machine_screen(machine)->step;
}

void machine_draw_screen(const Machine *machine, Canvas *canvas)
{
    const Screen *screen = machine_screen(machine);
    if (machine->cabinet.asleep) {
        ui_fill(canvas, canvas_bounds(canvas), INK_BLACK);
        return;
    }
    if (screen->behind == BEHIND_GRID)
        scenery_draw_grid(canvas, machine->ticks);
    else if (screen->behind == BEHIND_STARS)
        scenery_draw_stars(canvas, machine->screen_ticks);
    else if (screen->behind != BEHIND_NOTHING)
        gameplay_draw(machine, canvas);
    if (screen->behind == BEHIND_SCENERY)
        scenery_dim(canvas, 1);

    if (screen->draw)
        screen->draw(machine, canvas);
    else if (screen->step)
        menu_draw(&machine->menu, canvas);
    if (screen->shows_credit)
        credit_draw(machine, canvas);
}

void machine_draw_overlays(const Machine *machine, Canvas *canvas)
{
    hotkeys_draw(machine, canvas);
    const NoticeBoard *notices = &machine->notices;
    if (notice_current(notices))
        scenery_draw_notice(canvas, machine->safe_area, notices->news_ticks ? INK_GOOD : INK_DANGER,
                            notice_current(notices));
    if (machine_screen(machine)->shows_pointer && machine->controls.pointer_ticks &&
        control_device(machine, 0) != DEVICE_TOUCH)
        scenery_draw_pointer(canvas, machine->controls.pointer);
}
