// The board's sensors, and whether there is anything to play with.
#include "host/system/system.h"

#include <string.h>

// As boards/image/overlays/heatlock-buttons.dts names them.
#define HEADER_BUTTONS "Heatlock GPIO buttons"

enum {
    READING_TICKS = SECONDS(2),
    FIRST_READING_TICK = SECONDS(10), // by when the sensors' drivers have loaded
};

static void read_board(void *board)
{
    board_read(board);
}

static void watch_board(Host *host)
{
    Machine *machine = &host->machine;
    Health *health = &host->system.health;
    if (job_is_busy(&health->job))
        return;
    if (job_take_outcome(&health->job))
        health->board = health->reading;
    if (health->board.under_voltage && !health->ever_under_voltage) {
        health->ever_under_voltage = true;
        notice_post(&machine->notices, "the voltage is too low; use a stronger power supply");
    }
    ScreenId screen = machine->route.screen;
    bool on_show = (screen == SCREEN_SYSTEM || screen == SCREEN_SELF_TEST) &&
                   machine->screen_ticks % READING_TICKS == 1;
    bool routine = health->board.watches_voltage ? machine->ticks % READING_TICKS == 0
                                                 : machine->ticks == FIRST_READING_TICK;
    if (on_show || (routine && !host->options.headless))
        worker_post(&health->job, read_board, &health->reading);
}

// The pin header is always there, wired or not, so it counts once it has been pressed.
static void count_controllers(Host *host)
{
    Machine *machine = &host->machine;
    uint32_t *header_used = &machine->saved.audit.counts[COUNTER_HEADER_USED];
    const RawPress *press = &machine->input.press;
    if (!*header_used && press->happened && strcmp(press->device_name, HEADER_BUTTONS) == 0) {
        *header_used = 1;
        machine_save_soon(machine);
    }
    if (machine->ticks % TICKS_PER_SECOND != 1)
        return;
    DeviceSummary devices[INPUT_DEVICES_MAX];
    int *controllers = &host->system.health.controllers;
    *controllers = 0;
    for (int i = input_devices(devices) - 1; i >= 0; i--)
        *controllers += devices[i].is_controller &&
                        (*header_used || strcmp(devices[i].name, HEADER_BUTTONS) != 0);
}

void health_step(Host *host)
{
    watch_board(host);
    count_controllers(host);
}

void health_describe_lack(const Host *host, char *text, size_t size)
{
    const Health *health = &host->system.health;
    snprintf(text, size, "%s%s%s%s",
             host->platform->display->status()->guessed
                 ? "No screen was sensed. If yours is HDMI, add video=HDMI-A-1:1280x720@60D to the "
                   "line in cmdline.txt. "
                 : "",
             *host->platform->sound->status()->playing_on ? "" : "No sound output would open. ",
             health->controllers ? "" : "No controller was found. ",
             health->ever_under_voltage ? "The power supply is too weak. " : "");
}
