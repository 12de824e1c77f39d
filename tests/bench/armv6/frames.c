// The whole program as a Pi Zero runs it, at 1280x720 in RGB565 and with sound, for counter.c to
// watch. It plays the named game, or `swarm` or `menus`, from the wave given or the first.
#include "bench/armv6/marks.h"
#include "bench/report.h"
#include "host/loop.h"
#include "machine/play/gameplay.h"
#include "media/tour.h"
#include "platform/worker.h"
#include "unit/machine/rig.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ZERO_SETTINGS "[display]\nlow_bandwidth = yes\n"
#define ZERO_ARGUMENTS "--seed 1 --size 1280x720"

// Counting is slow, so it takes short bursts. Frames are drawn for a while before each, which
// brings both screen buffers up to date and unpacks the sprites in use.
enum {
    BURST_FRAMES = 3,
    LEAD_IN_FRAMES = 5,
    GAME_PERIOD_TICKS = 93,
    BOSS_PERIOD_TICKS = GAME_PERIOD_TICKS / 3,
    MENU_PERIOD_TICKS = 13,
    GAME_TICKS_MAX = SECONDS(20 * 60),
    MENU_TICKS = SECONDS(8),
    CURSOR_TICKS = 20, // from one press of down to the next
    SWARM_WAVE = 19,
    SWARM_SEEKERS = 200,
    SWARM_FRAMES = 400,
};

typedef struct {
    long instructions, bytes;
} Limits;

static const Limits usual_limits = {3000000, 4000000};
static const Limits swarm_limits = {4000000, 5000000};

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

static void print_rows(Limits limits)
{
    for (int row = 0; row < row_count; row++) {
        printf("| %s |", row_names[row]);
        fflush(stdout);
        syscall(MARK_CALL, MARK_PRINT, row, limits.instructions, limits.bytes);
    }
}

// A Zero has one core, so the sound thread's share comes out of the same sixtieth of a second.
static void run_frame(bool drawn, bool counted)
{
    static int16_t samples[2 * AUDIO_RATE / TICKS_PER_SECOND];
    host.draws = drawn;
    if (counted)
        syscall(MARK_CALL, MARK_START);
    loop_frame(&host, UINT64_MAX);
    audio_render(samples, COUNT_OF(samples) / 2);
    if (counted)
        syscall(MARK_CALL, MARK_END);
}

static bool in_burst(int tick, int period, int frames)
{
    return period - tick % period <= frames;
}

// Returns whether the frame was counted.
static bool run_sampled_frame(int tick, int period)
{
    bool counted = in_burst(tick, period, BURST_FRAMES);
    run_frame(in_burst(tick, period, BURST_FRAMES + LEAD_IN_FRAMES), counted);
    return counted;
}

static Bot bot;

static void start_game(ModeId mode, int wave, uint32_t seed)
{
    rig_start(ZERO_SETTINGS, ZERO_ARGUMENTS);
    machine->launch.seed = seed;
    gameplay_prepare(machine, mode, DIFFICULTY_NORMAL)->start_wave = wave;
    gameplay_start(machine, 1);
    host_go(&host, GO(SCREEN_PLAY));
    bot_start(&bot, BOT_EXPERT, 0, seed);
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

static void count_game(ModeId mode, int wave)
{
    char fight[sizeof *row_names] = "";
    start_game(mode, wave, 1);
    const World *world = &machine->session.world;
    for (int tick = 0; tick < GAME_TICKS_MAX && take_controls(); tick++) {
        if (wave && world->wave > wave)
            break;
        const char *boss = boss_name(world);
        if (!boss)
            *fight = 0;
        else if (!*fight)
            snprintf(fight, sizeof fight, "%s: %s", modes[mode].name, boss);
        if (!run_sampled_frame(tick, boss ? BOSS_PERIOD_TICKS : GAME_PERIOD_TICKS))
            continue;
        if (in_burst(tick, GAME_PERIOD_TICKS, BURST_FRAMES))
            file_frame(modes[mode].name);
        if (boss)
            file_frame(fight);
    }
    print_rows(usual_limits);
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
            run_frame(seekers >= SWARM_SEEKERS * 3 / 4, counts);
            if (counts)
                file_frame("swarm");
            counted += counts;
        }
    }
    print_rows(swarm_limits);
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
        if (run_sampled_frame(tick, MENU_PERIOD_TICKS) && machine->route.screen == screen) {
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
    tour_screens(&(Tour){ZERO_SETTINGS, ZERO_ARGUMENTS, count_menu});
    print_rows(usual_limits);
    for (ScreenId screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++)
        require(screen_counted[screen], screens[screen]->name, "is not on the tour");
}

int main(int argc, char **argv)
{
    require(argc == 2 || argc == 3, "usage:", "frames GAME|swarm|menus [WAVE]");
    if (strcmp(argv[1], "swarm") == 0) {
        count_swarm();
    } else if (strcmp(argv[1], "menus") == 0) {
        count_menus();
    } else {
        require(mode_named(argv[1]) != MODE_COUNT, argv[1], "is not a game, swarm or menus");
        count_game(mode_named(argv[1]), argc == 3 ? (int)strtol(argv[2], NULL, 10) : 0);
    }
    rig_stop();
    return 0;
}
