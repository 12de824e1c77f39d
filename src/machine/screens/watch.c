// Watching: a replay with its controls, or the attract mode's demo.
#include "machine/cabinet/credit.h"
#include "machine/play/gameplay.h"
#include "machine/ui/ui.h"

enum {
    DEMO_TICKS = SECONDS(30),
    SPEED_MAX = 8,
    UNTOUCHED_SECONDS_MAX = 180, // while it is paused, or holds the service menu open
    BUTTON_WIDTH = 40,
};

typedef enum {
    BUTTON_PAUSE,
    BUTTON_SPEED,
    BUTTON_LEAVE,
    BUTTON_COUNT,
} Button;

typedef struct {
    bool paused;
    bool astray; // and it has been said
    int speed;
} WatchState;

#define STATE(machine) SCREEN_STATE(WatchState, machine)

// The demo, which has no rank, shows the best.
static const ScoreEntry *entry_on_show(const Machine *machine)
{
    return machine_score(machine, int_max(machine->route.rank - 1, 0));
}

// FILES has asked for that replay itself, and it need not be of any top ten.
static bool is_from_files(const Machine *machine)
{
    return machine->previous_screen == SCREEN_FILES && machine->route.screen == SCREEN_WATCH;
}

static bool is_loading(const Machine *machine)
{
    return machine->load.kind != LOAD_NOTHING;
}

static void ask_for_replay(Machine *machine)
{
    bool named = machine->launch.replay || is_from_files(machine);
    machine->load = (Load){named ? LOAD_NAMED_REPLAY : LOAD_SCORE_REPLAY, .table = machine->table,
                           .place = int_max(machine->route.rank - 1, 0)};
}

static void watch_enter(Machine *machine)
{
    STATE(machine)->speed = 1;
    ask_for_replay(machine);
}

static Route leave(Machine *machine)
{
    if (is_from_files(machine))
        return GO(SCREEN_FILES);
    if (!machine->launch.replay)
        return (Route){SCREEN_SCORES, .rank = machine->route.rank};
    machine->state = MACHINE_QUIT;
    return STAY;
}

static Rect bar_rect(const Machine *machine)
{
    Rect safe = machine->safe_area;
    return (Rect){machine->page.x, safe.y + safe.height - 48, machine->page.width, 22};
}

static Rect button_rect(const Machine *machine, Button button)
{
    Rect bar = bar_rect(machine);
    int left = bar.x + bar.width - 3 - (BUTTON_COUNT - (int)button) * BUTTON_WIDTH;
    return (Rect){left, bar.y + 6, BUTTON_WIDTH - 2, 13};
}

// A button's touch area is larger than its picture.
static Rect button_reach(const Machine *machine, Button button)
{
    Rect drawn = button_rect(machine, button);
    return (Rect){drawn.x, bar_rect(machine).y, BUTTON_WIDTH,
                  bar_rect(machine).height + drawn.height / 2};
}

static Route take_controls(Machine *machine)
{
    WatchState *watch = STATE(machine);
    const Controls *controls = &machine->controls;
    bool pushed[BUTTON_COUNT] = {
        [BUTTON_PAUSE] = controls_confirm(controls) && !controls->clicked,
        [BUTTON_SPEED] = controls_pressed(controls, ACTION_FLARE),
        [BUTTON_LEAVE] = controls_pressed(controls, ACTION_MISSILE),
    };
    if (controls->clicked) {
        Button button = BUTTON_COUNT - 1;
        while (button > 0 && !rect_contains(button_reach(machine, button), controls->pointer))
            button--;
        pushed[button] = true;
    }
    watch->paused ^= pushed[BUTTON_PAUSE] || controls_pressed(controls, ACTION_PAUSE);
    if (pushed[BUTTON_SPEED])
        watch->speed = watch->speed == SPEED_MAX ? 1 : watch->speed * 2;
    else if (controls->across)
        watch->speed =
            int_clamp(controls->across > 0 ? watch->speed * 2 : watch->speed / 2, 1, SPEED_MAX);
    if (pushed[BUTTON_LEAVE] || ((watch->paused || is_from_files(machine)) &&
                                 controls->idle_ticks > SECONDS(UNTOUCHED_SECONDS_MAX)))
        return leave(machine);
    return STAY;
}

// True on the one tick when the replay on show is found not to be the game that was recorded.
static bool has_just_gone_astray(Machine *machine)
{
    const Session *session = &machine->session;
    bool news = !STATE(machine)->astray && session->by_replay && session->replay.astray;
    STATE(machine)->astray |= news;
    return news;
}

static Route watch_step(Machine *machine)
{
    WatchState *watch = STATE(machine);
    Session *session = &machine->session;
    if (machine->load.failed)
        return leave(machine);
    if (is_loading(machine))
        return take_controls(machine);
    session->fast_forward = watch->speed > 1;
    for (int i = 0; i < watch->speed && !watch->paused && machine->seen; i++)
        gameplay_step(machine, 0);
    // A replay from the command line plays on, so that the desync can be investigated.
    if (has_just_gone_astray(machine) && !machine->launch.replay) {
        machine_say(machine, "that replay %s; please report this, with the file",
                    session->replay.problem);
        return leave(machine);
    }
    return session->replay_ended ? leave(machine) : take_controls(machine);
}

static void watch_draw(const Machine *machine, Canvas *canvas)
{
    const WatchState *watch = STATE(machine);
    // From the command line the picture is the game's alone, until somebody touches a control.
    bool untouched =
        machine->launch.replay && machine->controls.idle_ticks >= machine->screen_ticks;
    if (is_loading(machine) || machine->load.failed || (untouched && !watch->astray))
        return;
    Rect bar = bar_rect(machine);
    ui_panel(canvas, bar);
    const Session *session = &machine->session;
    Rect track = {bar.x + 4, bar.y + 3, bar.width - 8, 2};
    ui_fill(canvas, track, INK_FAINT);
    track.width =
        (int)((uint64_t)track.width * session->replay_ticks / (session->replay.ticks + 1ULL));
    ui_fill(canvas, track, INK_HOT);

    Point caption = {bar.x + 6, bar.y + 9};
    if (watch->astray)
        ui_text(canvas, caption, ALIGN_LEFT, INK_DANGER, "GONE ASTRAY");
    else if (machine->launch.replay || is_from_files(machine))
        ui_text(canvas, caption, ALIGN_LEFT, INK_GOLD, "REPLAY");
    else
        ui_text(canvas, caption, ALIGN_LEFT, INK_GOLD, "%s %u", entry_on_show(machine)->initials,
                entry_on_show(machine)->score);
    char pace[] = {'<', ' ', 'x', (char)('0' + watch->speed), ' ', '>', '\0'};
    const char *labels[BUTTON_COUNT] = {watch->paused ? "PLAY" : "PAUSE", pace, "BACK"};
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        ui_fill(canvas, button_rect(machine, button), INK_BAR);
        ui_label(canvas, button_rect(machine, button), ALIGN_CENTRE, false, INK_CHOSEN,
                 labels[button]);
    }
}

const Screen watch_screen = {
    .name = "watch",
    .part = PART_MENU,
    .behind = BEHIND_GAME,
    .shows_pointer = true,
    .enter = watch_enter,
    .step = watch_step,
    .draw = watch_draw,
};

static void demo_enter(Machine *machine)
{
    if (score_has_replay(entry_on_show(machine)))
        ask_for_replay(machine);
    else
        gameplay_show_bot(machine, SESSION_DEMO, machine->table);
}

static Route demo_step(Machine *machine)
{
    if (machine->load.failed)
        gameplay_show_bot(machine, SESSION_DEMO, machine->table);
    machine->load.failed = false;
    if (is_loading(machine))
        return STAY;
    gameplay_step(machine, 0);
    const Session *session = &machine->session;
    if (has_just_gone_astray(machine)) {
        machine_say(machine, "the replay of the best game of %s %s",
                    modes[machine->table.mode].title, session->replay.problem);
        gameplay_show_bot(machine, SESSION_DEMO, machine->table);
        machine->screen_ticks = 0;
    }
    if (machine->screen_ticks >= DEMO_TICKS || session->replay_ended || session->world.over)
        return GO(SCREEN_TOP_TEN);
    return STAY;
}

static void demo_draw(const Machine *machine, Canvas *canvas)
{
    Point at = {rect_centre(machine->page).x, machine->page.y + machine->page.height - 56};
    if (ui_blink(machine->screen_ticks))
        ui_heading(canvas, at, INK_GOLD, "%s", credit_invitation(machine));
    at.y += LARGE_LINE_HEIGHT + 2;
    if (machine->session.by_replay)
        ui_text(canvas, at, ALIGN_CENTRE, INK_CHOSEN, "HOUSE BEST  %s  %u",
                entry_on_show(machine)->initials, entry_on_show(machine)->score);
    else
        ui_text(canvas, at, ALIGN_CENTRE, INK_CHOSEN, "%s  -  DEMO",
                modes[machine->table.mode].title);
    at.y += LINE_HEIGHT;
    if (STATE(machine)->astray)
        ui_text(canvas, at, ALIGN_CENTRE, INK_DANGER, "THE HOUSE BEST'S REPLAY WENT ASTRAY");
    Rect above = {machine->page.x, machine->page.y + 2 * LINE_HEIGHT, machine->page.width,
                  3 * LINE_HEIGHT};
    ui_paragraph(canvas, above, INK_TEXT, settings_text(&machine->saved.settings, SETTING_VENUE));
}

const Screen demo_screen = {
    .name = "demo",
    .part = PART_ATTRACT,
    .behind = BEHIND_GAME,
    .shows_credit = true,
    .enter = demo_enter,
    .step = demo_step,
    .draw = demo_draw,
};
