// What would help a machine whose frames come late, and telling its owner so, once.
#include "host/system/system.h"

enum {
    STRETCH_TICKS = SECONDS(20), // of play
    BAD_STRETCH_MISSES = STRETCH_TICKS / 20,
    BAD_STRETCHES_TO_ADVISE = 3, // in a row, so that one hiccup does not count
    SHAPE_TOLERANCE_PERCENT = 3,
};

// The largest mode of the same shape with at most half the pixels, at full speed; zero if none.
static VideoMode lighter_mode(const DisplayStatus *display)
{
    VideoMode best = {0};
    for (const VideoMode *mode = display->modes; mode < display->modes + display->mode_count;
         mode++) {
        int pixels = mode->width * mode->height;
        if (2 * pixels <= display->mode.width * display->mode.height &&
            pixels > best.width * best.height && mode->hertz == TICKS_PER_SECOND &&
            video_mode_has_shape_of(*mode, display->mode, SHAPE_TOLERANCE_PERCENT))
            best = *mode;
    }
    return best;
}

void advice_describe(const Host *host, char text[ADVICE_MAX])
{
    const Machine *machine = &host->machine;
    const Health *health = &host->system.health;
    const DisplayStatus *display = host->platform->display->status();
    VideoMode lighter = lighter_mode(display);
    const char *cure = "stop any other programs";
    if (health->ever_under_voltage) {
        cure = "use a stronger power supply";
    } else if (health->board.degrees_celsius >= HOT_DEGREES) {
        cure = "give the board more air";
    } else if (!*display->connector) {
        cure = "make the window smaller, or stop other programs";
    } else if (lighter.width) {
        snprintf(text, ADVICE_MAX, "set VIDEO MODE to %dx%d, on the service menu's SCREEN page",
                 lighter.width, lighter.height);
        return;
    } else if (!machine_setting(machine, SETTING_LOW_BANDWIDTH)) {
        cure = "set [display] low_bandwidth = yes in heatlock.ini";
    } else if (machine_setting(machine, SETTING_FLASHES)) {
        cure = "turn FLASHES off, on the service menu's SCREEN page";
    }
    snprintf(text, ADVICE_MAX, "%s", cure);
}

static void watch_play(FlipWatch *watch, uint32_t missed_flips, bool playing)
{
    uint32_t missed = missed_flips - watch->missed_before;
    watch->missed_before = missed_flips;
    if (!playing || watch->bad_stretches == BAD_STRETCHES_TO_ADVISE)
        return;
    watch->missed += missed;
    if (++watch->ticks < STRETCH_TICKS)
        return;
    watch->bad_stretches = watch->missed >= BAD_STRETCH_MISSES ? watch->bad_stretches + 1 : 0;
    watch->ticks = 0;
    watch->missed = 0;
}

void advice_step(Host *host)
{
    Machine *machine = &host->machine;
    FlipWatch *watch = &host->system.flips;
    uint32_t *advised = &machine->saved.audit.counts[COUNTER_ADVISED];
    watch_play(watch, host->platform->display->status()->missed_flips,
               machine->route.screen == SCREEN_PLAY);
    // It waits for a menu, where it hides no game and somebody is there to read it.
    ScreenPart part = machine_screen(machine)->part;
    if (*advised || watch->bad_stretches < BAD_STRETCHES_TO_ADVISE ||
        (part != PART_MENU && part != PART_SERVICE))
        return;
    char advice[ADVICE_MAX];
    advice_describe(host, advice);
    notice_post(&machine->notices, "frames keep coming late; %s", advice);
    *advised = 1;
    machine_save_soon(machine);
}
