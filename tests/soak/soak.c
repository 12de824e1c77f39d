// One machine, never switched off, visited in turn by bots, button-mashers and nobody.
// It fails on a sanitizer's report, a broken invariant, growing memory or a screen never reached.
#include "app/gameplay.h"
#include "app/loop.h"
#include "app/service/pages.h"
#include "game/ruleset.h"
#include "platform/process.h"
#include "unit/app/rig.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MINUTE = SECONDS(60),
    // Drawing under the sanitizers costs a hundred ticks' worth of rules.
    DRAW_EVERY_TICKS = 61,
    RESIDENT_GROWTH_MAX_KB = 1024, // for the mapped replay, and code that runs for the first time
};

// NOLINTNEXTLINE(bugprone-reserved-identifier): AddressSanitizer's own name
size_t __sanitizer_get_current_allocated_bytes(void);

static Random dice;
static uint64_t ticks_on[SCREEN_COUNT];
static bool page_seen[PAGE_COUNT];

static void require(bool holds, const char *what)
{
    if (holds)
        return;
    printf("FAILED at tick %llu, on the %s screen: %s\n", (unsigned long long)app.ticks,
           machine_screen(&app)->name, what);
    exit(EXIT_FAILURE);
}

static void check_invariants(void)
{
    static uint8_t bytes[SAVED_BYTES_MAX];
    static Saved copy;
    require(saved_decode(&copy, bytes, saved_encode(&app.saved, bytes)) == SAVED_GOOD,
            "the saved data would not load");
    require(app.saved.books.counts[BOOK_CREDITS] <= CREDITS_MAX, "too many credits");
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        const ScoreEntry *places = app.saved.tables[app.options.rules - 1][mode].places;
        for (int i = 1; i < TABLE_PLACES; i++)
            require(places[i].score <= places[i - 1].score, "a top ten is out of order");
    }
}

static void tick(void)
{
    ScreenId before = app.route.screen;
    app.draws = app.ticks % DRAW_EVERY_TICKS == 0 || app.screen_ticks == 0;
    rig_run(1);
    ticks_on[app.route.screen]++;
    for (PageId page = 0; before == SCREEN_SERVICE && page < PAGE_COUNT; page++)
        page_seen[page] |= page == app.service.page;
    require(app.state != APP_QUIT, "a kiosk stopped");
    app.state = APP_RUNNING; // somebody chose POWER OFF
    const Session *session = &app.session;
    require(!session->replay || !session->replay->astray, "a replay went astray");
}

static void mash_once(Command *command)
{
    static const int percents[ACTION_COUNT] = {
        [ACTION_UP] = 10,   [ACTION_DOWN] = 30,   [ACTION_LEFT] = 8,   [ACTION_RIGHT] = 8,
        [ACTION_FIRE] = 25, [ACTION_MISSILE] = 4, [ACTION_FLARE] = 8,  [ACTION_START] = 3,
        [ACTION_COIN] = 3,  [ACTION_PAUSE] = 1,   [ACTION_OVERLAY] = 1};
    command->held = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        command->held |= random_chance(&dice, percents[action]) ? ACTION_BIT(action) : 0;
    command->spin = (int8_t)(random_chance(&dice, 5) ? random_next(&dice) : 0);
    command->stick_x = (int8_t)random_between(&dice, -STICK_FULL, STICK_FULL);
    command->stick_y = (int8_t)random_between(&dice, -STICK_FULL, STICK_FULL);
    command->pointing = random_chance(&dice, 10);
    command->pointer_x = (int16_t)random_between(&dice, 0, app.canvas->width - 1);
    command->pointer_y = (int16_t)random_between(&dice, 0, app.canvas->height - 1);
}

static void mash(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        for (int player = 0; player < PLAYER_COUNT; player++) {
            if (random_chance(&dice, player ? 3 : 30))
                mash_once(&rig_input.commands[player]);
            rig_input.clicked[player] = rig_input.commands[player].pointing;
            rig_input.controller_lost[player] = random_between(&dice, 0, 10 * MINUTE) == 0;
        }
        rig_input.press.happened = random_chance(&dice, 10);
        rig_input.press.control = (Control)random_between(&dice, 1, 200);
        if (random_between(&dice, 0, rig_display.visible ? 10 * MINUTE : SECONDS(2)) == 0)
            rig_display.visible = !rig_display.visible;
        tick();
    }
    rig_input = (Input){0};
    rig_display.visible = true;
}

// Walking away must always end in the attract mode.
static void visit_by_nobody(void)
{
    for (int i = 0; machine_screen(&app)->part != PART_ATTRACT; i++) {
        require(i < 120 * MINUTE, "it never went back to the attract mode");
        tick();
    }
    for (int i = random_between(&dice, 0, 2 * MINUTE); i > 0; i--)
        tick();
}

static void visit_by_mashers(void)
{
    const ScreenId doors[] = {SCREEN_CHOOSE, SCREEN_SCORES, SCREEN_STAGES};
    if (machine_screen(&app)->part == PART_ATTRACT)
        machine_go(&app, GO(doors[random_between(&dice, 0, COUNT_OF(doors) - 1)]));
    mash(random_between(&dice, SECONDS(5), 2 * MINUTE));
}

static void tap(Action action)
{
    rig_input.commands[0].held = ACTION_BIT(action);
    tick();
    rig_input.commands[0].held = 0;
    tick();
}

// Mashing alone seldom gets three pages deep, so the owner dives first.
static void visit_by_the_owner(void)
{
    for (int dive = 0; dive < 24; dive++) {
        if (machine_screen(&app)->part == PART_SERVICE)
            machine_screen(&app)->abandon ? machine_go(&app, machine_screen(&app)->abandon(&app))
                                          : tap(ACTION_MISSILE);
        for (int i = 0; i < 2 && app.route.screen != SCREEN_SERVICE; i++)
            tap(ACTION_SERVICE);
        for (int depth = 0; depth < 2 && app.menu.count; depth++) {
            for (int row = random_between(&dice, 0, app.menu.count - 1); row > 0; row--)
                tap(ACTION_DOWN);
            tap(ACTION_FIRE);
        }
        mash(SECONDS(2));
    }
}

static void mash_desk(Desk *desk)
{
    uint8_t before = desk->buttons;
    if (random_chance(&dice, 15))
        desk->buttons = (uint8_t)(before ? 0 : random_between(&dice, MOUSE_LEFT, MOUSE_RIGHT));
    desk->buttons_press = desk->buttons & ~before;
    desk->pointer = (Point){rig_input.commands[0].pointer_x, rig_input.commands[0].pointer_y};
    desk->wheel = random_chance(&dice, 3) ? random_sign(&dice) : 0;
    desk->keystroke_count = random_chance(&dice, 20);
    Keystroke *stroke = &desk->keystrokes[0];
    stroke->key = (uint8_t)random_between(&dice, ' ', TYPED_F1);
    stroke->ctrl = random_chance(&dice, 30);
    stroke->shift = random_chance(&dice, 20);
}

// A kiosk has no way into the editor, nor does the editor ever give up on unsaved work. So the
// author is put there, and leaves properly.
static void visit_by_an_author(void)
{
    visit_by_nobody();
    machine_go(&app, GO(SCREEN_EDITOR_OPEN));
    for (int i = 0; i < MINUTE && machine_screen(&app)->part == PART_EDITOR; i++) {
        mash_desk(&rig_input.desk);
        if (random_chance(&dice, 20))
            mash_once(&rig_input.commands[0]);
        tick();
    }
    rig_input = (Input){0};
    tick();
    for (int i = 0;
         machine_screen(&app)->part == PART_EDITOR && app.route.screen != SCREEN_EDITOR_OPEN; i++) {
        require(i < 100, "the editor cannot be left");
        if (app.route.screen == SCREEN_EDITOR_CLOSE)
            tap(ACTION_DOWN);
        tap(ACTION_START);
    }
}

// Bots at the controls, rather than --bot, so that their scores and replays are kept.
static void visit_by_bots(void)
{
    static Bot bots[PLAYER_COUNT];
    visit_by_nobody();
    ModeId mode = random_between(&dice, 0, MODE_COUNT - 1);
    if (!ruleset_has_mode(app.options.rules, mode))
        return;
    app.options.seed = random_next(&dice);
    gameplay_prepare(&app, mode, random_between(&dice, 0, DIFFICULTY_COUNT - 1));
    gameplay_start(&app, random_between(&dice, 1, (1 << modes[mode].players_max) - 1));
    machine_go(&app, GO(SCREEN_PLAY));
    for (int i = 0; i < PLAYER_COUNT; i++)
        bot_start(&bots[i], random_between(&dice, BOT_NOVICE, BOT_EXPERT), i, app.options.seed);
    int patience = random_between(&dice, MINUTE, 15 * MINUTE) / (modes[mode].practice ? 10 : 1);
    for (; patience > 0 && app.route.screen == SCREEN_PLAY; patience--) {
        for (int i = 0; i < PLAYER_COUNT; i++)
            rig_input.commands[i] = session_has_player(&app.session, i)
                                        ? bot_command(&bots[i], &app.session.world)
                                        : (Command){0};
        tick();
    }
    rig_input = (Input){0};
    if (app.route.screen == SCREEN_PLAY)
        machine_go(&app, gameplay_finish(&app));
}

// ASan holds freed blocks back to catch stale pointers. The C library frees one whenever the editor
// lists a folder, and that store would pass for growth.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is ASan's
const char *__asan_default_options(void)
{
    return "quarantine_size_mb=0:thread_local_quarantine_size_kb=0";
}

// A static pool only becomes resident when it is first used, which would pass for growth.
__attribute__((no_sanitize("address"))) static void touch_static_memory(void)
{
    extern char edata[], end[]; // from the linker: see end(3)
    for (volatile char *at = edata; at < end; at += 1024)
        *at = *at;
}

// Descriptors are handed out lowest first, so a leak pushes the next one up.
static int next_descriptor(void)
{
    archive_flush(&app.archive);
    int descriptor = open("/dev/null", O_RDONLY);
    close(descriptor);
    return descriptor;
}

static void report_coverage(void)
{
    for (ScreenId screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++)
        printf("%-12s %9llu ticks\n", screens[screen]->name, (unsigned long long)ticks_on[screen]);
    for (ScreenId screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++)
        require(ticks_on[screen] > 0, "a screen was never reached; run for longer");
    for (PageId page = 0; page < PAGE_COUNT; page++)
        require(page_seen[page], "a service page was never reached; run for longer");
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: soak GAME_MINUTES SEED\n", stderr);
        return 2;
    }
    uint64_t last_tick = strtoull(argv[1], NULL, 10) * MINUTE;
    dice = random_seeded((uint32_t)strtoul(argv[2], NULL, 10));
    touch_static_memory();
    setvbuf(stdout, NULL, _IONBF, 0);
    rig_start("", "");
    rig_shelve_sample_stage();
    rig_restart("[cabinet]\nkiosk = yes\n", "--seed 1 --size 480x270");

    void (*const visits[])(void) = {visit_by_bots, visit_by_mashers, visit_by_the_owner,
                                    visit_by_an_author, visit_by_nobody};
    size_t heap = 0;
    int resident_kb = 0, descriptor = 0;
    for (uint64_t hours = 0; app.ticks < last_tick;) {
        visits[random_between(&dice, 0, COUNT_OF(visits) - 1)]();
        check_invariants();
        if (app.ticks < (hours + 1) * 60 * MINUTE)
            continue;
        if (++hours == 1) {
            descriptor = next_descriptor();
            heap = __sanitizer_get_current_allocated_bytes();
            resident_kb = process_resident_kilobytes();
        }
        printf("hour %2d: heap %zu bytes, resident %d KB\n", (int)hours,
               __sanitizer_get_current_allocated_bytes(), process_resident_kilobytes());
        require(next_descriptor() == descriptor, "a file was left open");
        require(__sanitizer_get_current_allocated_bytes() == heap, "the heap changed");
        require(process_resident_kilobytes() <= resident_kb + RESIDENT_GROWTH_MAX_KB,
                "memory grew");
    }
    report_coverage();
    rig_stop();
    printf("passed: %llu game-minutes\n", (unsigned long long)(app.ticks / MINUTE));
    return 0;
}
