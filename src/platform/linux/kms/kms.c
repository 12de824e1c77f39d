// There is one cure for everything that can happen to a screen, whether it was unplugged, its card
// was replaced, its flips stopped, the mode is to change or another terminal wants it: close it
// all, and open whatever is best now. That blocks, so the worker does it while the frames go on.
#include "platform/linux/kms/kms.h"

#include "platform/linux/evdev.h"
#include "platform/linux/kms/explain.h"
#include "platform/linux/kms/firmware_screen.h"
#include "platform/linux/kms/hotplug.h"
#include "platform/linux/kms/scanout.h"
#include "platform/linux/vt.h"
#include "platform/pacer.h"
#include "platform/process.h"
#include "platform/worker.h"

#include <string.h>

// No event says that a desktop has quit, or that a permission was granted.
#define RETRY_NANOSECONDS (NANOSECONDS_PER_SECOND / 2)

// DisplayOptions with a copy of the names, which the caller need not keep.
typedef struct {
    char card[CARD_PATH_MAX], connector[CONNECTOR_NAME_MAX];
    VideoMode mode;
    bool low_bandwidth;
} Request;

typedef enum {
    SCREEN_NONE,
    SCREEN_CHANGING, // `scanout` is the worker's
    SCREEN_SHOWING,
    SCREEN_POWERING, // going to sleep or waking, and `scanout` is the worker's
    SCREEN_ASLEEP,
} ScreenState;

typedef struct {
    ScreenState state;
    Request wanted;
    bool kiosk;
    bool sleep_wanted, sleep_asked; // by the options, and of the screen
    bool must_reopen, must_check;
    int64_t next_retry;
    Verdict last_verdict;
    uint32_t epoch;
    Pacer pacer;
    DisplayStatus status;
} Display;

static Display display;

static Scanout scanout = {.card.fd = -1};

// The worker's while the job is busy.
static Job job;
static Request job_request;
static bool job_kiosk, job_found_change;

static DisplayOptions job_options(void)
{
    return (DisplayOptions){.card = job_request.card[0] ? job_request.card : NULL,
                            .connector = job_request.connector[0] ? job_request.connector : NULL,
                            .mode = job_request.mode,
                            .low_bandwidth = job_request.low_bandwidth};
}

static void close_screen(void *screen)
{
    scanout_close(screen);
}

static void reopen_screen(void *screen)
{
    const DisplayOptions options = job_options();
    scanout_close(screen);
    // Nothing tells who else draws on the firmware's screen, so only a kiosk takes it.
    if (!scanout_open(screen, &options) && job_kiosk && !options.card)
        firmware_screen_open(screen);
}

// Only reads scanout.card, which frames do not change, so they carry on meanwhile.
static void check_screen(void *screen)
{
    const DisplayOptions options = job_options();
    job_found_change = !probe_is_unchanged(&((Scanout *)screen)->card, &options);
}

static void power_off(void *screen)
{
    scanout_set_power(screen, false);
}

static void power_on(void *screen)
{
    scanout_set_power(screen, true);
}

static void start_job(void (*run)(void *screen))
{
    job_request = display.wanted;
    job_kiosk = display.kiosk;
    job_found_change = display.must_check = false;
    if (run != check_screen) {
        display.state = SCREEN_CHANGING;
        display.status.visible = display.must_reopen = display.sleep_asked = false;
    }
    worker_post(&job, run, &scanout);
}

static void start_power_job(void)
{
    display.state = SCREEN_POWERING;
    display.sleep_asked = display.sleep_wanted;
    display.pacer = pacer_start(display.pacer.next_tick, 0); // with no vblanks, the clock paces
    worker_post(&job, display.sleep_asked ? power_off : power_on, &scanout);
}

static void start_frames(void)
{
    display.state = SCREEN_SHOWING;
    display.epoch++;
    display.status.mode_sets++;
    display.pacer = pacer_start(clock_nanoseconds(), mode_blanking_nanoseconds(&scanout.mode));
}

static void start_showing(void)
{
    const Output *output = &scanout.card.output;
    DisplayStatus *status = &display.status;
    status->visible = true;
    status->rotation = output->rotation;
    snprintf(status->connector, sizeof status->connector, "%s", output->name);
    status->guessed = scanout.card.verdict == CARD_MAYBE_SCREEN;
    status->mode = mode_summary(&scanout.mode);
    status->interlaced_television = mode_is_interlaced_television(&scanout.mode);
    status->mode_count = output->list.count;
    for (int i = 0; i < output->list.count; i++)
        status->modes[i] = mode_summary(&output->list.modes[i]);

    if (scanout.card.verdict != display.last_verdict)
        explain_other_screen(&scanout.card, job_request.connector);
    explain_other_mode(&scanout.card, &scanout.mode, job_request.mode);
    // Not before the card is ours: until then the terminal on show may be a desktop's.
    vt_take();
    start_frames();
}

static void finish_change(bool will_wait)
{
    display.state = SCREEN_NONE;
    display.next_retry = clock_nanoseconds() + RETRY_NANOSECONDS;
    if (scanout_is_open(&scanout)) {
        start_showing();
    } else if (scanout.card.verdict != display.last_verdict) {
        const DisplayOptions options = job_options();
        explain_no_display(&scanout.card, &options, will_wait);
    }
    display.last_verdict = scanout.card.verdict;
}

// The next terminal can have the card only once we have let go of it.
static void answer_switch(void)
{
    if (display.state != SCREEN_NONE && !display.kiosk) {
        start_job(close_screen);
        return;
    }
    vt_answer_switch(!display.kiosk);
    display.next_retry = 0;
}

// A screen in standby often signals a hotplug, so a sleeping one is not probed until it wakes.
static void tend_screen(void)
{
    display.must_check |= hotplug_happened();
    if (job_is_busy(&job))
        return;
    if (display.state == SCREEN_CHANGING)
        finish_change(true);
    else if (display.state == SCREEN_POWERING && scanout.off)
        display.state = SCREEN_ASLEEP;
    else if (display.state == SCREEN_POWERING)
        start_frames();

    if (vt_switch_is_requested()) {
        answer_switch();
    } else if (display.state != SCREEN_NONE && display.sleep_wanted != display.sleep_asked) {
        start_power_job();
    } else if (display.state == SCREEN_SHOWING) {
        if (display.must_reopen || job_found_change || scanout_is_lost(&scanout))
            start_job(reopen_screen);
        else if (display.must_check)
            start_job(check_screen);
    } else if (display.state == SCREEN_NONE && vt_is_active()) {
        if (display.must_reopen || display.must_check || clock_nanoseconds() >= display.next_retry)
            start_job(reopen_screen);
    }
}

static void kms_configure(const DisplayOptions *options)
{
    const char *card = options->card ? options->card : "";
    const char *connector = options->connector ? options->connector : "";
    Request *wanted = &display.wanted;
    display.kiosk = options->kiosk;
    display.sleep_wanted = options->asleep;
    if (strncmp(card, wanted->card, sizeof wanted->card - 1) == 0 &&
        strncmp(connector, wanted->connector, sizeof wanted->connector - 1) == 0 &&
        memcmp(&options->mode, &wanted->mode, sizeof wanted->mode) == 0 &&
        options->low_bandwidth == wanted->low_bandwidth)
        return;
    *wanted = (Request){.mode = options->mode, .low_bandwidth = options->low_bandwidth};
    snprintf(wanted->card, sizeof wanted->card, "%s", card);
    snprintf(wanted->connector, sizeof wanted->connector, "%s", connector);
    display.must_reopen = true;
}

static void kms_close(void)
{
    worker_drain();
    scanout_close(&scanout);
    vt_give_back();
    hotplug_close();
}

static bool kms_open(const DisplayOptions *options)
{
    display = (Display){.epoch = display.epoch};
    display.last_verdict = CARD_HAS_SCREEN;
    display.pacer = pacer_start(clock_nanoseconds(), 0);
    kms_configure(options);
    process_on_crash(vt_give_back); // back in text mode, the console sets its own video mode
    hotplug_open(); // before the probe, so that nothing can happen unnoticed in between

    start_job(reopen_screen);
    worker_drain();
    finish_change(options->kiosk);
    if (display.state == SCREEN_SHOWING || options->kiosk)
        return true;
    kms_close();
    return false;
}

// Returns the time.
static int64_t sleep_until_frame(Pacer *pacer)
{
    for (;;) {
        clock_sleep_until(pacer_frame_start(pacer));
        int64_t now = clock_nanoseconds();
        if (!pacer_refresh_is_spare(pacer) ||
            (pacer_can_tick_early(pacer, now) && evdev_has_events()))
            return now;
        pacer_pass_refresh(pacer, now);
    }
}

static int kms_wait(void)
{
    Pacer *pacer = &display.pacer;
    DisplayStatus *status = &display.status;
    if (display.state == SCREEN_SHOWING && scanout_await_flip(&scanout))
        status->missed_flips += pacer_vblank(pacer, scanout.shown.sequence, scanout.shown.time);
    tend_screen();
    int ticks = pacer_begin_frame(pacer, sleep_until_frame(pacer));
    // With no vblank to be late for, a miss is a tick that got no frame.
    if (display.state == SCREEN_SHOWING && !pacer->refresh)
        status->missed_flips += ticks - 1;
    status->latency = pacer->latency;
    pacer->latency = (Latency){0};
    return ticks;
}

static bool kms_acquire(Surface *surface)
{
    if (display.state != SCREEN_SHOWING || scanout.flip_pending)
        return false;
    *surface = scanout_back_buffer(&scanout);
    surface->epoch = display.epoch;
    return true;
}

static void kms_flip(const Damage *damage)
{
    scanout_show(&scanout, damage);
    pacer_end_frame(&display.pacer, clock_nanoseconds());
}

static const DisplayStatus *kms_status(void)
{
    return &display.status;
}

const DisplayDriver kms_display = {
    .open = kms_open,
    .close = kms_close,
    .configure = kms_configure,
    .wait = kms_wait,
    .acquire = kms_acquire,
    .flip = kms_flip,
    .status = kms_status,
    .list = explain_devices,
};
