// The whole program as a Pi Zero runs it, at 1280x720 in RGB565 and with sound, for counter.c to
// watch. It plays the named game, or `swarm` or `menus`, and every frame is counted. Its options
// come from the environment, as mk/bench.mk describes.
#include "bench/armv6/marks.h"
#include "bench/report.h"
#include "host/loop.h"
#include "machine/play/gameplay.h"
#include "media/tour.h"
#include "platform/worker.h"
#include "unit/machine/rig.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ZERO_ARGUMENTS "--seed 1 --size 1280x720"

enum {
    GAME_SECONDS_MAX = 20 * 60,
    ENDING_TICKS_COUNTED = SECONDS(20),
    PAUSE_PERIOD_TICKS = SECONDS(20), // of play
    PAUSE_TICKS = SECONDS(1),
    MENU_TICKS = SECONDS(2),
    CURSOR_TICKS = 20, // from one press of down to the next
    SWARM_WAVE = 19,
    SWARM_SEEKERS = 200,
    SWARM_FRAMES = 400,
};

static char settings[64];
static int rotation;
static char row_names[ROWS_MAX][48];
static int row_count;

static void file_frame(const char *name)
{
    int row = 0;
    while (row < row_count && strcmp(row_names[row], name) != 0)
        row++;
    require(row < ROWS_MAX, name, "is one row too many");
    row_count += row == row_count;
    snprintf(row_names[row], sizeof row_names[row], "%s", name);
    syscall(MARK_CALL, MARK_FILE, row);
}

static void print_rows(Budget budget)
{
    for (int row = 0; row < row_count; row++) {
        printf("| %s%s |", row_names[row], rotation ? ", turned" : "");
        fflush(stdout);
        syscall(MARK_CALL, MARK_PRINT, row, budget, rotation != 0);
    }
}

// A Zero has one core, so the sound thread's share comes out of the same sixtieth of a second.
static void run_frame(bool drawn)
{
    static int16_t samples[2 * AUDIO_RATE / TICKS_PER_SECOND];
    host.draws = drawn;
    syscall(MARK_CALL, MARK_START);
    loop_frame(&host, UINT64_MAX);
    audio_render(samples, COUNT_OF(samples) / 2);
    syscall(MARK_CALL, MARK_END);
}

static int option(const char *name, int otherwise)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : otherwise;
}

static Bot bot;

static void start_game(ModeId mode, int wave, uint32_t seed)
{
    rig_start(settings, ZERO_ARGUMENTS);
    machine->launch.seed = seed;
    Setup *setup = gameplay_prepare(machine, mode, DIFFICULTY_NORMAL);
    setup->start_wave = wave;
    setup->start_at_boss = option("BOSS", 0);
    gameplay_start(machine, 1);
    host_go(&host, GO(SCREEN_PLAY));
    bot_start(&bot, BOT_EXPERT, 0, seed);
    // Each screen buffer is written all over once, when the program starts and not when a game
    // does.
    for (int buffer = 0; buffer < SURFACE_BUFFERS; buffer++)
        run_frame(true);
}

// The bot stands for the player, so its thinking is not counted. It is kept in ships, so that it
// meets everything. False when the game is over.
static bool take_controls(void)
{
    World *world = &machine->session.world;
    if (modes[world->mode].ships_min == 1)
        world->players[0].lives = int_max(world->players[0].lives, 3);
    rig_input.commands[0] = bot_command(&bot, world);
    return machine->route.screen == SCREEN_PLAY;
}

// The name of the boss's most valuable part, which is its core; NULL if there is no boss.
static const char *boss_name(const World *world)
{
    const Kind *core = NULL;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        const Kind *kind = actor_kind(world, actor);
        if (actor->role == ROLE_ENEMY && kind->boss && (!core || kind->points > core->points))
            core = kind;
    }
    return core ? core->name : NULL;
}

static void file_part(ModeId mode, const char *part)
{
    char name[sizeof *row_names];
    snprintf(name, sizeof name, "%s: %s", modes[mode].name, part);
    file_frame(name);
}

static void count_pause(ModeId mode)
{
    rig_input.commands[0] = (Command){0};
    host_go(&host, GO(SCREEN_PAUSE));
    for (int tick = 0; tick < PAUSE_TICKS; tick++) {
        run_frame(true);
        file_part(mode, "paused");
    }
    host_go(&host, GO(SCREEN_PLAY));
}

static void count_game(ModeId mode)
{
    const char *fight = NULL;
    int ending_ticks = 0;
    const int wave = option("WAVE", 0), ticks = SECONDS(option("LIMIT", GAME_SECONDS_MAX));
    start_game(mode, wave, 1);
    const World *world = &machine->session.world;
    const int last_wave = wave ? int_max(wave, world->wave) : INT_MAX;
    for (int tick = 1; tick <= ticks && take_controls() && world->wave <= last_wave; tick++) {
        if (world->endings && ++ending_ticks > ENDING_TICKS_COUNTED)
            break;
        const char *boss = boss_name(world);
        fight = boss && fight ? fight : boss;
        run_frame(true);
        file_frame(modes[mode].name);
        if (fight)
            file_part(mode, fight);
        if (world->players[0].vent.pixels > 0)
            file_part(mode, "vents");
        if (tick % PAUSE_PERIOD_TICKS == 0 && machine->route.screen == SCREEN_PLAY)
            count_pause(mode);
    }
    print_rows(mode == mode_named("blitz") ? BUDGET_SWARM : BUDGET_USUAL);
}

// Counts every frame of Evade's thickest wave that has a full swarm, in as many games as it takes.
static void count_swarm(void)
{
    const World *world = &machine->session.world;
    int counted = 0;
    for (uint32_t seed = 1; counted < SWARM_FRAMES; seed++) {
        require(seed < 20, "Evade", "has no swarm");
        start_game(MODE_EVADE, SWARM_WAVE, seed);
        while (take_controls() && world->wave <= SWARM_WAVE && counted < SWARM_FRAMES) {
            int seekers = actor_count(world, ROLE_BIT(ROLE_SEEKER));
            bool counts = seekers >= SWARM_SEEKERS && host.draws;
            run_frame(seekers >= SWARM_SEEKERS * 3 / 4);
            if (counts)
                file_frame("swarm");
            counted += counts;
        }
    }
    print_rows(BUDGET_SWARM);
}

static bool screen_counted[SCREEN_COUNT];

// Stays for a while, moving the cursor, and then puts the machine back for the tour to go on.
static void count_menu(const char *sight)
{
    static Host before;
    (void)sight;
    worker_drain();
    before = host;
    Input hands = rig_input;
    ScreenId screen = machine->route.screen;
    for (int tick = 0; tick < MENU_TICKS && machine->route.screen == screen; tick++) {
        if (machine->menu.count)
            rig_input.commands[0].held = tick % CURSOR_TICKS == 1 ? ACTION_BIT(ACTION_DOWN) : 0;
        run_frame(true);
        // The tour does not draw, so the first frames here have both screen buffers to fill.
        if (tick >= SURFACE_BUFFERS && machine->route.screen == screen) {
            file_frame(screens[screen]->name);
            screen_counted[screen] = true;
        }
    }
    worker_drain();
    host = before;
    rig_input = hands;
    rig_run(1);
}

static void count_menus(void)
{
    tour_screens(&(Tour){settings, ZERO_ARGUMENTS, count_menu});
    print_rows(BUDGET_USUAL);
    for (ScreenId screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++)
        require(screen_counted[screen], screens[screen]->name, "is not on the tour");
}

int main(int argc, char **argv)
{
    require(argc == 2, "usage:", "frames GAME|swarm|menus");
    rotation = option("ROTATE", 0);
    snprintf(settings, sizeof settings, "[display]\nlow_bandwidth = yes\nrotate = %d\n", rotation);
    if (strcmp(argv[1], "swarm") == 0) {
        count_swarm();
    } else if (strcmp(argv[1], "menus") == 0) {
        count_menus();
    } else {
        require(mode_named(argv[1]) != MODE_COUNT, argv[1], "is not a game, swarm or menus");
        count_game(mode_named(argv[1]));
    }
    rig_stop();
    return 0;
}
