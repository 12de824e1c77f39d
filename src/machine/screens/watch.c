// Watching: a replay with its controls, or the attract mode's demo.
#include "machine/cabinet/credit.h"
#include "machine/play/gameplay.h"
#include "machine/ui/ui.h"

enum {
    DEMO_TICKS = SECONDS(30),
    SPEED_MAX = 8,
    UNTOUCHED_SECONDS_MAX = 180, // while it is paused, or holds the service menu open
    SEEK_TICKS = SECONDS(5),
    BAR_TICKS = SECONDS(4), // for which the bar stays after a control is touched
    // Pixels.
    BAR_WIDTH_MAX = 300,
    BAR_HEIGHT = 38,
    BAR_MARGIN = 4,
    BUTTON_HEIGHT = 15,
};

typedef enum {
    BUTTON_REWIND,
    BUTTON_PAUSE,
    BUTTON_SKIP,
    BUTTON_SPEED,
    BUTTON_LEAVE,
    BUTTON_COUNT,
} Button;

typedef struct {
    bool paused, shows_bar;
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
    int width = int_min(safe.width, BAR_WIDTH_MAX);
    return (Rect){rect_centre(safe).x - width / 2, safe.y + safe.height - BAR_HEIGHT, width,
                  BAR_HEIGHT};
}

static Rect track_rect(const Machine *machine)
{
    Rect bar = rect_inset(bar_rect(machine), BAR_MARGIN);
    return (Rect){bar.x, bar.y + LINE_HEIGHT, bar.width, 3};
}

static Rect button_rect(const Machine *machine, Button button)
{
    static const int edges[BUTTON_COUNT + 1] = {0, 10, 31, 41, 52, 100}; // per cent of the width
    Rect bar = rect_inset(bar_rect(machine), BAR_MARGIN - 1);
    int left = int_percent(bar.width, edges[button]);
    return (Rect){bar.x + left + 1, bar.y + bar.height - BUTTON_HEIGHT,
                  int_percent(bar.width, edges[button + 1]) - left - 2, BUTTON_HEIGHT};
}

// Where the replay is, or is on its way to.
static int position(const Session *session)
{
    return (int)(session->seeking ? session->sought_ticks : session->replay_ticks);
}

// It stops a second short of the end, which would close the replay.
static void seek(Machine *machine, int ticks)
{
    Session *session = &machine->session;
    int last = int_max((int)session->replay.ticks - SECONDS(1), position(session));
    if (!is_loading(machine))
        session_seek(session, (uint32_t)int_clamp(ticks, 0, last));
}

// A click seeks on the track and pauses elsewhere. A finger may land a little below a button.
static Button take_click(Machine *machine)
{
    Point at = machine->controls.pointer;
    Rect track = track_rect(machine);
    if (!STATE(machine)->shows_bar)
        return BUTTON_PAUSE;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        Rect reach = rect_inset(button_rect(machine, button), -1);
        reach.height += BUTTON_HEIGHT / 2;
        if (rect_contains(reach, at))
            return button;
    }
    if (!rect_contains(bar_rect(machine), at))
        return BUTTON_PAUSE;
    seek(machine, (int)((int64_t)machine->session.replay.ticks * (at.x - track.x) / track.width));
    return BUTTON_COUNT;
}

static Route take_controls(Machine *machine)
{
    WatchState *watch = STATE(machine);
    const Controls *controls = &machine->controls;
    Button pushed = controls->clicked                          ? take_click(machine)
                    : controls_back(controls)                  ? BUTTON_LEAVE
                    : controls_confirm(controls)               ? BUTTON_PAUSE
                    : controls_pressed(controls, ACTION_FLARE) ? BUTTON_SPEED
                                                               : BUTTON_COUNT;
    watch->paused ^= pushed == BUTTON_PAUSE;
    if (pushed == BUTTON_SPEED)
        watch->speed = watch->speed == SPEED_MAX ? 1 : watch->speed * 2;
    else if (controls->down)
        watch->speed =
            int_clamp(controls->down < 0 ? watch->speed * 2 : watch->speed / 2, 1, SPEED_MAX);
    int steps = controls->across + controls->spun + controls->scrolled + (pushed == BUTTON_SKIP) -
                (pushed == BUTTON_REWIND);
    if (steps)
        seek(machine, position(&machine->session) + int_sign(steps) * SEEK_TICKS);
    if (pushed == BUTTON_LEAVE || ((watch->paused || is_from_files(machine)) &&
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
    for (int i = 0; i < watch->speed && !watch->paused && !session->seeking && machine->seen; i++)
        gameplay_step(machine, 0);
    // A replay from the command line plays on, so that the desync can be investigated.
    if (has_just_gone_astray(machine) && !machine->launch.replay) {
        machine_say(machine, "that replay %s; please report this, with the file",
                    session->replay.problem);
        return leave(machine);
    }
    Route next = session->replay_ended ? leave(machine) : take_controls(machine);
    if (session->seeking)
        session_step_seek(session);
    // From the command line the picture is the game's alone, until somebody touches a control.
    int idle_ticks = machine->controls.idle_ticks;
    bool untouched = machine->launch.replay && idle_ticks >= machine->screen_ticks;
    watch->shows_bar = watch->paused || watch->astray || session->seeking ||
                       (!untouched && (idle_ticks < BAR_TICKS || machine->controls.held));
    return next;
}

static void watch_draw(const Machine *machine, Canvas *canvas)
{
    const WatchState *watch = STATE(machine);
    if (!watch->shows_bar)
        return;
    Rect bar = bar_rect(machine);
    ui_panel(canvas, bar);
    const Session *session = &machine->session;
    Rect track = track_rect(machine);
    ui_fill(canvas, track, INK_FAINT);
    int played = (int)((int64_t)track.width * position(session) / (session->replay.ticks + 1LL));
    ui_fill(canvas, (Rect){track.x, track.y, played, track.height}, INK_HOT);
    ui_fill(canvas, (Rect){track.x + played - 1, track.y - 1, 2, track.height + 2}, INK_CHOSEN);

    Point caption = {track.x, bar.y + BAR_MARGIN};
    int now = position(session) / TICKS_PER_SECOND,
        all = (int)(session->replay.ticks / TICKS_PER_SECOND);
    ui_text(canvas, (Point){track.x + track.width, caption.y}, ALIGN_RIGHT, INK_TEXT,
            "%d:%02d/%d:%02d", now / 60, now % 60, all / 60, all % 60);
    if (watch->astray)
        ui_text(canvas, caption, ALIGN_LEFT, INK_DANGER, "GONE ASTRAY");
    else if (machine->launch.replay || is_from_files(machine))
        ui_text(canvas, caption, ALIGN_LEFT, INK_GOLD, "REPLAY");
    else
        ui_text(canvas, caption, ALIGN_LEFT, INK_GOLD, "%s %u", entry_on_show(machine)->initials,
                entry_on_show(machine)->score);
    char pace[] = {'x', (char)('0' + watch->speed), '\0'};
    const char *labels[] = {"<<", watch->paused ? "PLAY" : "PAUSE", ">>", pace};
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        Rect rect = button_rect(machine, button);
        ui_fill(canvas, rect, INK_PANEL);
        ui_outline(canvas, rect, INK_FAINT);
        if (button == BUTTON_LEAVE)
            menu_draw_back(canvas, rect, INK_TEXT, "BACK", machine->menu.back_key);
        else
            ui_label(canvas, rect, ALIGN_CENTRE, false, INK_TEXT, labels[button]);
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
    // Raid's ship keeps to the foot of the field, so there the words stand in the middle.
    bool is_raid = machine->table.mode == MODE_RAID || machine->table.mode == MODE_ENDLESS;
    Point at = {rect_centre(machine->page).x,
                machine->page.y + (is_raid ? machine->page.height / 2 : machine->page.height - 56)};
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
