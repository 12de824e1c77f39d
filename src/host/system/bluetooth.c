// When a pad may pair. boards/image/pairing/pairing.c does the pairing, and explains these lines.
#include "host/system/system.h"

#include <stdlib.h>
#include <string.h>

enum {
    // A wired controller, or a pad that has just paired, takes a moment to appear.
    PATIENCE_SECONDS = 5,
    RESTART_TICKS = SECONDS(30),
};

// "ID on NAME" or "ID off NAME"
static void list_pad(Bluetooth *bluetooth, const char *words)
{
    const char *state = strchr(words, ' ');
    const char *name = state ? strchr(state + 1, ' ') : NULL;
    if (!name || bluetooth->count == PAIRED_PADS_MAX)
        return;
    PairedPad *pad = &bluetooth->pads[bluetooth->count++];
    snprintf(pad->id, sizeof pad->id, "%.*s", (int)(state - words), words);
    snprintf(pad->name, sizeof pad->name, "%s", name + 1);
    pad->connected = helper_after(state + 1, "on") != NULL;
}

static void take_line(Bluetooth *bluetooth, const char *line)
{
    const char *radio = helper_after(line, "radio"), *pad = helper_after(line, "pad");
    const char *window = helper_after(line, "window"), *pairing = helper_after(line, "pairing");
    const char *paired = helper_after(line, "paired"), *failed = helper_after(line, "failed");
    if (radio) {
        bluetooth->answered = true;
        bluetooth->has_radio = strcmp(radio, "yes") == 0;
        bluetooth->count = 0;
    } else if (pad) {
        list_pad(bluetooth, pad);
    } else if (window) {
        bluetooth->seconds_left = (int)strtol(window, NULL, 10);
    } else {
        bluetooth->pairing = pairing != NULL;
    }
    if (pairing) {
        snprintf(bluetooth->news, sizeof bluetooth->news, "%.64s", pairing);
    } else if (paired) {
        snprintf(bluetooth->news, sizeof bluetooth->news, "%.64s is paired.", paired);
        bluetooth->seconds_with_nothing = 0;
    } else if (failed) {
        snprintf(bluetooth->news, sizeof bluetooth->news, "%.64s would not pair.", failed);
    }
}

static void keep_helper_running(Host *host)
{
    Bluetooth *bluetooth = &host->system.bluetooth;
    if (helper_is_running(&bluetooth->helper))
        return;
    bluetooth->has_radio = bluetooth->pairing = false;
    bluetooth->seconds_left = bluetooth->count = 0;
    bool never_started = !*bluetooth->helper.path;
    if (never_started || host->machine.ticks % RESTART_TICKS == 0)
        helper_start(&bluetooth->helper, "bluetooth", "", "");
}

// Machines from before the counter was kept show it by their games and their paired pads.
static bool note_had_controller(Host *host)
{
    Audit *audit = &host->machine.saved.audit;
    bool shows_it = host->system.health.controllers || host->system.bluetooth.count ||
                    audit_count(audit, COUNTER_STARTS, LIFETIME);
    if (shows_it && !audit->counts[COUNTER_HAD_CONTROLLER]) {
        audit->counts[COUNTER_HAD_CONTROLLER] = 1;
        machine_save_soon(&host->machine);
    }
    return audit->counts[COUNTER_HAD_CONTROLLER];
}

// The window is open for the page that asked. A machine that has never had a controller has no way
// to ask, and so looks for one by itself.
static void tend_window(Host *host)
{
    Bluetooth *bluetooth = &host->system.bluetooth;
    bool on_page = host->machine.route.screen == SCREEN_PAIR;
    bool new_second = host->machine.ticks % TICKS_PER_SECOND == 0;
    if (new_second)
        bluetooth->seconds_with_nothing =
            host->system.health.controllers
                ? 0
                : int_min(bluetooth->seconds_with_nothing + 1, PATIENCE_SECONDS);
    bluetooth->search_wanted &= on_page;
    bool may_search =
        !note_had_controller(host) && machine_setting(&host->machine, SETTING_PAD_SEARCH);
    if (!bluetooth->has_radio)
        return;

    bool idle = !bluetooth->seconds_left && !bluetooth->pairing;
    if (bluetooth->search_wanted)
        helper_tell(&bluetooth->helper, "open");
    else if (new_second && may_search && idle && bluetooth_lacks_controller(bluetooth))
        helper_tell(&bluetooth->helper, "nearby");
    else if (new_second && bluetooth->seconds_left && !may_search && !on_page)
        helper_tell(&bluetooth->helper, "close");
    bluetooth->search_wanted = false;
}

bool bluetooth_lacks_controller(const Bluetooth *bluetooth)
{
    return bluetooth->has_radio && bluetooth->seconds_with_nothing == PATIENCE_SECONDS;
}

void bluetooth_step(Host *host)
{
    Bluetooth *bluetooth = &host->system.bluetooth;
    for (const char *line; (line = helper_read(&bluetooth->helper));)
        take_line(bluetooth, line);
    keep_helper_running(host);
    tend_window(host);
}

void bluetooth_forget(Bluetooth *bluetooth, const PairedPad *pad)
{
    char line[HELPER_LINE_MAX];
    snprintf(line, sizeof line, "forget %s", pad->id);
    helper_tell(&bluetooth->helper, line);
}
