#include "unit/machine/rig.h"

#include "host/loop.h"
#include "host/program.h"
#include "host/reports.h"
#include "platform/storage.h"
#include "platform/worker.h"
#include "unit/machine/scratch.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLE_STAGE "assets/stages/1-coast.txt"

enum {
    FETCH_TICKS = 4
};

Host host;
Machine *const machine = &host.machine;
Input rig_input;
DisplayStatus rig_display;
DisplayOptions rig_display_asked;

static DisplayDriver display;
static InputDriver input;
static Platform platform;
static bool running;

static void poll_hands(Input *polled)
{
    *polled = rig_input;
    for (int player = 0; player < PLAYER_COUNT; player++)
        for (Action action = 0; action < ACTION_COUNT; action++)
            if (command_holds(&rig_input.commands[player], action) &&
                !command_holds(&machine->controls.commands[player], action))
                input_count_coin(&polled->coins, player, action);
    rig_input.coins = (Coins){0};
    rig_input.press.happened = false;
    memset(rig_input.controller_lost, 0, sizeof rig_input.controller_lost);
}

static const DisplayStatus *display_status(void)
{
    return &rig_display;
}

static void configure_display(const DisplayOptions *options)
{
    rig_display_asked = *options;
    platform_headless.display->configure(options);
}

static void give_up(const char *what, const char *detail)
{
    fprintf(stderr, "rig: %s '%s' on the %s screen\n", what, detail, machine_screen(machine)->name);
    abort();
}

void rig_stop(void)
{
    if (running)
        program_close(&host);
    running = false;
}

void rig_restart(const char *settings, const char *arguments)
{
    rig_stop();
    storage_write(scratch_path("heatlock.ini"), settings, strlen(settings));
    static char line[4 * STORAGE_PATH_MAX];
    int length = snprintf(line, sizeof line, "heatlock --headless --config %s",
                          scratch_path("heatlock.ini"));
    snprintf(line + length, sizeof line - length, " --data-dir %s %s", scratch_path("data"),
             arguments);
    char *words[32];
    int count = 0;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
        words[count++] = word;

    memset(&host, 0, sizeof host);
    rig_input = (Input){0};
    rig_display_asked = (DisplayOptions){0};
    rig_display = (DisplayStatus){
        .visible = true,
        .mode = {1920, 1080, 60},
        .mode_count = 3,
        .modes = {{1920, 1080, 60}, {1280, 720, 60}, {640, 480, 60}},
    };

    if (program_prepare(&host, count, words) != STATUS_DONE)
        give_up("cannot prepare", arguments);
    if (host.options.size.width)
        rig_display.mode = host.options.size;
    display = *platform_headless.display;
    display.status = display_status;
    display.configure = configure_display;
    input = *platform_headless.input;
    input.poll = poll_hands;
    platform = (Platform){&display, &input, platform_headless.sound};
    host.platform = &platform;
    if (program_open(&host) != STATUS_DONE)
        give_up("cannot open", arguments);
    running = true;
}

void rig_start(const char *settings, const char *arguments)
{
    rig_stop();
    scratch_folder();
    rig_restart(settings, arguments);
}

size_t rig_install_sample_stage(void)
{
    static char text[SETUP_STAGE_TEXT_MAX];
    size_t size;
    const char *copy = scratch_path("data/stages/Sample.TXT");
    if (storage_read(SAMPLE_STAGE, text, sizeof text, &size) || storage_make_parents(copy) ||
        storage_write(copy, text, size))
        give_up("cannot copy", SAMPLE_STAGE);
    return size;
}

void rig_run(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        loop_frame(&host, UINT64_MAX);
        // A screen fetches files when it opens, or at a press. Waiting on every tick is slow.
        bool fetching =
            int_min(machine->screen_ticks, machine->controls.steady_ticks) < FETCH_TICKS;
        if ((fetching && machine->route.screen != SCREEN_PLAY) ||
            machine_screen(machine)->part == PART_EDITOR)
            worker_drain();
    }
}

bool rig_run_until(ScreenId screen)
{
    for (int i = 0; i < SECONDS(3600) && machine->route.screen != screen; i++)
        rig_run(1);
    return machine->route.screen == screen;
}

void rig_hold(int player, unsigned actions, int ticks)
{
    rig_input.commands[player].held = (uint16_t)actions;
    rig_run(ticks);
    rig_input.commands[player].held = 0;
    rig_run(1);
}

void rig_tap(Action action)
{
    rig_hold(0, ACTION_BIT(action), 1);
}

void rig_click(Point at)
{
    rig_input.commands[0] =
        (Command){.pointing = true, .pointer_x = (int16_t)at.x, .pointer_y = (int16_t)at.y};
    rig_input.clicked[0] = true;
    rig_tap(ACTION_FIRE);
    rig_input.clicked[0] = false;
}

int rig_row(const char *text)
{
    for (int i = 0; i < machine->menu.count; i++)
        if (strncmp(machine->menu.rows[i].label, text, strlen(text)) == 0 ||
            strncmp(machine->menu.rows[i].value, text, strlen(text)) == 0)
            return i;
    for (int i = 0; i < machine->menu.count; i++)
        if (strstr(machine->menu.rows[i].label, text))
            return i;
    give_up("no row", text);
    return 0;
}

void rig_move_to(const char *text)
{
    for (int i = 0; machine->menu.cursor != rig_row(text); i++) {
        if (i == MENU_ROWS_MAX)
            give_up("cannot reach", text);
        // A spinner goes through every row, even where they are not a list.
        bool is_list = rect_is_empty(machine->menu.rows[0].place);
        rig_input.commands[0].spin = is_list ? 0 : INT8_MAX;
        rig_input.commands[0].held = is_list ? ACTION_BIT(ACTION_DOWN) : 0;
        rig_run(1);
        rig_input.commands[0].spin = 0;
        rig_input.commands[0].held = 0;
        rig_run(1);
    }
}

void rig_choose(const char *text)
{
    rig_move_to(text);
    rig_tap(ACTION_FIRE);
}

void rig_click_on(const char *text)
{
    rig_click(rect_centre(menu_row_rect(&machine->menu, rig_row(text))));
}

void rig_open_game_menu(const char *game)
{
    host_go(&host, GO(SCREEN_CHOOSE));
    rig_move_to(game);
    rig_tap(ACTION_DOWN);
    rig_tap(ACTION_FIRE);
    if (machine->route.screen != SCREEN_GAME_MENU)
        give_up("no menu for", game);
}

void rig_sign_any_score(void)
{
    machine->saved.tournament = true;
}

const char *rig_printed_scores(void)
{
    static char text[512];
    FILE *file = fmemopen(text, sizeof text, "w");
    report_scores(&host, file);
    fclose(file);
    return text;
}
