// wrap: open64 fopen64 opendir access mkdir remove rename
//
// Visitors work one machine. At seeded moments on every screen it forks, the copy is stopped in
// one way or another, and the disk must then hold every finished score. Meanwhile no frame may go
// to the disk itself.
#include "unit/unit.h"

#include "host/loop.h"
#include "host/program.h"
#include "platform/process.h"
#include "unit/machine/visitors.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SEED = 1,
    TABLES = RULES_VERSION * MODE_COUNT,
    // A finished score has this long to reach a disk that keeps up. Game over comes later still.
    SAVING_TICKS = 3,
    MOMENT_TICKS = 90, // between stops, on average
    STOPS_AT_STAKE = 5,
    WANDERING_TICKS = 30 * MINUTE,
    TOUR_TICKS_MAX = 300 * MINUTE,
};

typedef enum {
    BY_SIGNAL,
    BY_CLOSING_THE_WINDOW,
    BY_POWER_OFF,
    BY_KILL,
    BY_KILL_WHILE_SAVING,
    WAY_COUNT,
} Way;

static _Thread_local bool in_frame;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
#define OUTSIDE_FRAMES(Type, name, parameters, arguments)                                          \
    Type __real_##name parameters;                                                                 \
    Type __wrap_##name parameters                                                                  \
    {                                                                                              \
        visitors_require(!in_frame, "a frame called " #name);                                      \
        return __real_##name arguments;                                                            \
    }
OUTSIDE_FRAMES(int, open64, (const char *path, int flags, int mode), (path, flags, mode))
OUTSIDE_FRAMES(FILE *, fopen64, (const char *path, const char *mode), (path, mode))
OUTSIDE_FRAMES(DIR *, opendir, (const char *path), (path))
OUTSIDE_FRAMES(int, access, (const char *path, int mode), (path, mode))
OUTSIDE_FRAMES(int, mkdir, (const char *path, mode_t mode), (path, mode))
OUTSIDE_FRAMES(int, remove, (const char *path), (path))
OUTSIDE_FRAMES(int, rename, (const char *from, const char *to), (from, to))
// NOLINTEND(bugprone-reserved-identifier)

// What the top tens should hold, worked out from the worlds alone.
typedef struct {
    uint32_t scores[TABLE_PLACES];
} Ranking;

static struct {
    Ranking ended[TABLES];
    bool playing;
    int table, saving_ticks;
    uint32_t tick, best[PLAYER_COUNT], finished[PLAYER_COUNT];
} model;

static Random dice;
static int stops[SCREEN_COUNT][WAY_COUNT];
static int stops_in_a_game[WAY_COUNT];

static void rank(Ranking *ranking, const uint32_t scores[PLAYER_COUNT])
{
    for (int i = 0; i < PLAYER_COUNT; i++) {
        uint32_t score = scores[i];
        for (uint32_t *place = ranking->scores; place < ranking->scores + TABLE_PLACES; place++) {
            uint32_t lower = score < *place ? score : *place;
            *place = score < *place ? *place : score;
            score = lower;
        }
    }
}

static const ScoreEntry *places_of(const Saved *saved, int table)
{
    return saved->tables[table / MODE_COUNT][table % MODE_COUNT].places;
}

// The owner may delete scores, and then only what is left can be lost.
static void follow_owner(void)
{
    for (int table = 0; table < TABLES; table++) {
        Ranking due = model.ended[table], held = {0};
        if (model.playing && table == model.table)
            rank(&due, model.finished);
        for (int place = 0; place < TABLE_PLACES; place++)
            held.scores[place] = places_of(&machine->saved, table)[place].score;
        if (memcmp(&due, &held, sizeof due) == 0)
            continue;
        model.ended[table] = held;
        model.saving_ticks = SECONDS(1);
        if (table == model.table)
            memset(model.finished, 0, sizeof model.finished);
    }
}

static void follow_game(void)
{
    const Session *session = &machine->session;
    const World *world = &session->world;
    bool playing = session->kind == SESSION_GAME && session->has_table;
    if (model.playing && (!playing || world->tick < model.tick)) {
        rank(&model.ended[model.table], model.best);
        memset(model.best, 0, sizeof model.best);
        memset(model.finished, 0, sizeof model.finished);
        model.saving_ticks = SAVING_TICKS;
    }
    bool stepped = playing && (!model.playing || world->tick != model.tick);
    model.playing = playing;
    model.tick = world->tick;
    model.table = (top_ten_version(world->rules, world->mode) - 1) * MODE_COUNT + (int)world->mode;
    for (int i = 0; stepped && i < PLAYER_COUNT; i++) {
        const Player *player = &world->players[i];
        bool better = player->score > (int)model.best[i];
        model.best[i] = better ? (uint32_t)player->score : model.best[i];
        if (player->state == PLAYER_OUT && (better || model.finished[i] < model.best[i])) {
            model.finished[i] = model.best[i];
            model.saving_ticks = SAVING_TICKS;
        }
    }
}

static _Noreturn void stop_copy(Way way)
{
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    if (way == BY_KILL_WHILE_SAVING) {
        machine_save_now(machine);
        archive_step(&host.archive);
        usleep(random_between(&dice, 0, 3000));
    }
    if (way >= BY_KILL)
        raise(SIGKILL);
    process_start();
    if (way == BY_SIGNAL)
        raise(signals[random_between(&dice, 0, COUNT_OF(signals) - 1)]);
    rig_display.closed = way == BY_CLOSING_THE_WINDOW;
    if (way == BY_POWER_OFF)
        machine->state = MACHINE_POWER_OFF;
    // No further tick is due, so that the game stays as the model has it.
    while (machine->state == MACHINE_RUNNING)
        loop_frame(&host, machine->ticks);
    _exit(program_close(&host) ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void check_disk(Way way)
{
    static Saved found;
    static Archive reader;
    NoticeBoard notices = {0};
    memset(found.tables, 0, sizeof found.tables);
    archive_open(&reader, host.archive.folder, ARCHIVE_READ_ONLY, &found, &notices);
    visitors_require(notices.count == 0, "the saved data does not load");
    for (int table = 0; table < TABLES; table++) {
        Ranking due = model.ended[table];
        if (model.playing && table == model.table)
            rank(&due, way < BY_KILL ? model.best : model.finished);
        for (int place = 0; place < TABLE_PLACES; place++) {
            uint32_t score = places_of(&found, table)[place].score;
            visitors_require(score >= due.scores[place], "a score was lost");
            visitors_require(way >= BY_KILL || score == due.scores[place], "a score was made up");
        }
    }
}

static void stop(Way way)
{
    static Records before[SAVE_COPY + 1];
    const SaveFile *files = host.archive.save.files;
    worker_stop(); // a fork has no threads
    for (SaveFileId id = 0; id <= SAVE_COPY; id++)
        assert_int_equal(
            storage_read(files[id].path, before[id].bytes, RECORDS_BYTES_MAX, &before[id].size), 0);
    pid_t copy = fork();
    if (copy == 0)
        stop_copy(way);
    int status;
    assert_int_equal(waitpid(copy, &status, 0), copy);
    assert_int_equal(status, way < BY_KILL ? 0 : SIGKILL);
    check_disk(way);
    for (SaveFileId id = 0; id <= SAVE_COPY; id++)
        storage_write(files[id].path, before[id].bytes, before[id].size);
}

// Each way once a screen; and again until it has been tried with something to lose.
static bool is_wanted(Way way)
{
    bool finished = model.finished[0] || model.finished[1];
    bool at_stake = way < BY_KILL ? model.best[0] > model.finished[0] : finished;
    bool wanted =
        !stops[machine->route.screen][way] || (at_stake && stops_in_a_game[way] < STOPS_AT_STAKE);
    stops_in_a_game[way] += wanted && at_stake;
    return wanted;
}

static void after_tick(void)
{
    in_frame = false;
    follow_game();
    if (machine->route.screen == SCREEN_SERVICE || machine->route.screen == SCREEN_DELETE_SCORE)
        follow_owner();
    if (model.saving_ticks > 0) {
        model.saving_ticks--;
        worker_drain();
    } else if (random_between(&dice, 0, int_min(machine->screen_ticks, MOMENT_TICKS)) == 0) {
        Way way = random_between(&dice, 0, WAY_COUNT - 1);
        for (int i = 0; i < WAY_COUNT; i++, way = (way + 1) % WAY_COUNT) {
            if (is_wanted(way)) {
                stops[machine->route.screen][way]++;
                stop(way);
                break;
            }
        }
    }
    in_frame = true;
}

static bool is_tried(ScreenId screen)
{
    for (Way way = 0; way < WAY_COUNT; way++)
        if (!stops[screen][way])
            return false;
    return true;
}

// NULL when nothing is left to try.
static const char *untried(void)
{
    for (Way way = 0; way < WAY_COUNT; way++)
        if (stops_in_a_game[way] < STOPS_AT_STAKE)
            return "a game with a score at stake";
    for (ScreenId screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++)
        if (!is_tried(screen))
            return screens[screen]->name;
    return NULL;
}

// Visitors would take hours to find every page, so those that need nothing running are opened.
static void open_untried_pages(void)
{
    for (ScreenId screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++) {
        const Screen *page = screens[screen];
        if (is_tried(screen) || page->behind == BEHIND_GAME || page->part == PART_GAME ||
            page->part == PART_EDITOR)
            continue;
        machine->controls.idle_ticks = 0;
        host_go(&host, GO(screen));
        for (int i = 0; i < SECONDS(5) && !is_tried(screen); i++) {
            rig_run(1);
            after_tick();
        }
    }
}

TEST(no_way_of_stopping_on_any_screen_loses_a_finished_score)
{
    dice = random_seeded(SEED);
    visitors_start(SEED, MINUTE, after_tick);
    archive_flush(&host.archive);
    while (untried() && machine->ticks < TOUR_TICKS_MAX) {
        visitors_next();
        if (machine->ticks > WANDERING_TICKS && machine_screen(machine)->part == PART_ATTRACT)
            open_untried_pages();
    }
    in_frame = false;
    if (untried())
        fail_msg("it was not stopped in every way on: %s; see visitors.h", untried());
    print_message("%d game-minutes\n", (int)(machine->ticks / MINUTE));
    rig_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_way_of_stopping_on_any_screen_loses_a_finished_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
