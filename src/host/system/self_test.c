// SELF TEST, under SYSTEM: runs the benchmark with sound, gives a verdict and writes a
// report.
#include "host/system/system.h"
#include "machine/play/gameplay.h"
#include "machine/ui/scenery.h"

enum {
    ROW_RUN = ROW_FACT + 1,
    // Frames for each missed flip.
    SMOOTH_FRAMES = 500,
    PLAYABLE_FRAMES = 20,
    SEED = 1, // every board gets the same games
};

typedef struct {
    bool running, report_due;
    ModeId mode;
    int ticks; // of that mode's turn
} SelfTestState;

#define STATE(host) SCREEN_STATE(SelfTestState, &(host)->machine)

// The test needs the one world for itself.
static bool game_is_waiting(const Host *host)
{
    return host->machine.session.kind == SESSION_GAME;
}

// The game that missed the largest share of its flips.
static ModeId slowest_game(const Benchmark *benchmark)
{
    ModeId slowest = benchmark_game_from(0);
    for (ModeId mode = slowest; mode < MODE_COUNT; mode = benchmark_game_from(mode + 1)) {
        const Timing *timing = &benchmark->timings[mode], *worst = &benchmark->timings[slowest];
        if (timing->missed_flips * worst->frames > worst->missed_flips * timing->frames)
            slowest = mode;
    }
    return slowest;
}

static void write_verdict(Host *host)
{
    MenuParagraph *lead = &host->machine.menu.lead;
    const SelfTest *test = &host->system.self_test;
    Timing worst = test->benchmark.timings[slowest_game(&test->benchmark)];
    if (!worst.frames)
        menu_write(lead, INK_DANGER, "NO VERDICT. No frame reached the screen.");
    else if (worst.missed_flips * SMOOTH_FRAMES < worst.frames)
        menu_write(lead, INK_GOOD, "SMOOTH. This machine keeps up with every game.");
    else if (worst.missed_flips * PLAYABLE_FRAMES < worst.frames)
        menu_write(lead, INK_HOT, "A FEW LATE FRAMES. If they show, %s.", test->advice);
    else
        menu_write(lead, INK_DANGER, "TOO SLOW. To help it, %s.", test->advice);
}

static void set_milliseconds(MenuRow *row, int64_t usual, int64_t worst)
{
    menu_set_value(row, "%d.%d ms, worst %d", (int)(usual / 1000), (int)(usual % 1000 / 100),
                   (int)(worst / 1000));
}

static void add_range(Host *host, const char *label, SensorRange range, const char *unit,
                      const char *hint)
{
    MenuRow *row = system_add_fact(host, label, true, hint);
    if (range.known)
        menu_set_value(row, "%d to %d %s", range.least, range.most, unit);
    else
        menu_set_value(row, "NO SENSOR");
}

static void add_results(Host *host)
{
    const SelfTest *test = &host->system.self_test;
    Timing total = benchmark_total(&test->benchmark);
    write_verdict(host);
    set_milliseconds(system_add_fact(host, "FRAME TIME", true,
                                     "The highest median of a game, and the worst frame. "
                                     "60 Hz allows 16.6 ms."),
                     total.microseconds[FRAME_MEDIAN], total.microseconds[FRAME_WORST]);
    menu_set_value(system_add_fact(host, "MISSED FLIPS", true,
                                   "Frames that came late. Under 1 in 500 is smooth."),
                   "%u in %u", total.missed_flips, total.frames);
    MenuRow *row = system_add_fact(host, "LATENCY", true,
                                   "From a press to the screen: the mean, and the worst. "
                                   "Measuring it needs a real vblank.");
    if (total.latency.span)
        set_milliseconds(row, latency_mean(total.latency), total.latency.worst);
    else
        menu_set_value(row, "NO VBLANK");
    add_range(host, "CPU CLOCK", test->megahertz, "MHz", "Heat or weak power slows it down.");
    add_range(host, "TEMPERATURE", test->degrees, "C", "A Pi slows down from 80 C.");
    menu_set_value(system_add_fact(host, "SOUND", test->had_sound,
                                   "With no sound, a frame has less to share the processor with."),
                   "%s", test->had_sound ? "PLAYED" : "SILENT");
}

static void describe(Host *host)
{
    Menu *menu = &host->machine.menu;
    if (STATE(host)->running)
        return;
    system_begin_page(
        host, "SELF TEST", INK_TEXT,
        "A bot plays each game for 20 seconds, with sound, and every frame is timed.");
    if (game_is_waiting(host))
        menu_write(&menu->lead, INK_HOT, "A game is paused. End it, and then come back.");
    else
        menu_add_item(menu, ROW_RUN, "RUN THE TEST", "It ends by writing a report.");
    if (host->system.self_test.finished && !game_is_waiting(host))
        add_results(host);
    menu_add(menu, MENU_BACK_ROW, "BACK");
}

static void start_bot(Host *host)
{
    Machine *machine = &host->machine;
    Random others = machine->random;
    machine->random = random_seeded(SEED);
    gameplay_show_bot(machine, SESSION_DEMO, table_under(host->options.rules, STATE(host)->mode));
    machine->random = others;
}

static void stop(Host *host, bool finished)
{
    SelfTest *test = &host->system.self_test;
    gameplay_end(&host->machine);
    *STATE(host) = (SelfTestState){.report_due = finished};
    test->finished = finished;
    test->benchmark.screen = host->platform->display->status()->mode;
    test->had_sound = *host->platform->sound->status()->playing_on;
    advice_describe(host, test->advice);
}

static void start_game_from(Host *host, ModeId mode)
{
    *STATE(host) = (SelfTestState){.running = true, .mode = benchmark_game_from(mode)};
    if (STATE(host)->mode == MODE_COUNT) {
        stop(host, true);
        return;
    }
    stopwatch_start(&host->system.self_test.stopwatch, host);
    start_bot(host);
}

static void widen(SensorRange *range, int value)
{
    *range = range->known
                 ? (SensorRange){true, int_min(range->least, value), int_max(range->most, value)}
                 : (SensorRange){true, value, value};
}

static void step_test(Host *host)
{
    Machine *machine = &host->machine;
    SelfTest *test = &host->system.self_test;
    SelfTestState *progress = STATE(host);
    const Board *board = &host->system.health.board;
    stopwatch_step(&test->stopwatch, host);
    if (board->has_thermometer)
        widen(&test->degrees, board->degrees_celsius);
    if (board->megahertz)
        widen(&test->megahertz, board->megahertz);

    if (controls_confirm(&machine->controls) ||
        controls_pressed(&machine->controls, ACTION_MISSILE) ||
        controls_pressed(&machine->controls, ACTION_PAUSE) ||
        controls_pressed(&machine->controls, ACTION_SERVICE)) {
        stop(host, false);
    } else if (progress->ticks++ == BENCHMARK_GAME_TICKS) {
        test->benchmark.timings[progress->mode] = stopwatch_read(&test->stopwatch);
        start_game_from(host, progress->mode + 1);
    } else if (machine->session.world.over) {
        start_bot(host);
    } else {
        gameplay_step(machine, 0);
    }
}

// False while the drives are busy with something else.
static bool write_report(Host *host)
{
    char table[BENCHMARK_TEXT_MAX], opening[2 * BENCHMARK_TEXT_MAX];
    benchmark_format(&host->system.self_test.benchmark, table);
    snprintf(opening, sizeof opening, "Self test of Heatlock %s, turned %d degrees: %s\n\n%s\n",
             HEATLOCK_VERSION, host->layout.rotation, host->machine.menu.lead.text, table);
    return report_write(host, opening);
}

static void enter(Host *host)
{
    if (!game_is_waiting(host))
        gameplay_end(&host->machine); // the attract mode's
    drive_task_clear_news(&host->system.task);
}

static Route step(Host *host)
{
    SelfTest *test = &host->system.self_test;
    if (STATE(host)->running) {
        step_test(host);
        return STAY;
    }
    if (STATE(host)->report_due)
        STATE(host)->report_due = !write_report(host);
    MenuEvent event = system_step_page(host);
    if (event.action == MENU_CHOSEN && event.id == ROW_RUN) {
        drive_task_clear_news(&host->system.task);
        test->finished = false;
        test->degrees = test->megahertz = (SensorRange){0};
        start_game_from(host, 0);
    }
    return event.action == MENU_BACK ? GO(SCREEN_SYSTEM) : STAY;
}

static void draw(const Host *host)
{
    const Machine *machine = &host->machine;
    if (!STATE(host)->running) {
        scenery_draw_grid(host->canvas, machine->ticks);
        menu_draw(&machine->menu, host->canvas);
        return;
    }
    gameplay_draw(machine, host->canvas);
    Point at = {rect_centre(machine->page).x,
                machine->page.y + machine->page.height - 3 * LINE_HEIGHT};
    ui_text(host->canvas, at, ALIGN_CENTRE, INK_GOLD, "SELF TEST: FIRE STOPS IT");
}

const HostScreen self_test_screen = {SYSTEM_IDLE_SECONDS, enter, describe, step, draw};
