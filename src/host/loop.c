#include "host/loop.h"

#include "host/device_options.h"
#include "host/host.h"
#include "host/system/system.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/supervisor.h"

#include <string.h>

// Stands in while a kiosk waits for its screen.
static const VideoMode no_screen = {640, 480, 0};

// Follows the screen and the settings. False, leaving the canvas as it was, if the screen is unfit.
static bool fit_canvas(Host *host)
{
    Machine *machine = &host->machine;
    Canvas *canvas = &host->picture.canvas;
    Layout layout;
    if (!layout_for(host, host->picture.screen, host->platform->display->status()->rotation,
                    &layout))
        return false;
    host->layout = layout;
    if (!host->canvas || canvas->width != layout.canvas_width ||
        canvas->height != layout.canvas_height)
        canvas_init(canvas, layout.canvas_width, layout.canvas_height);
    host->canvas = canvas;
    machine->canvas_width = canvas->width;
    machine->canvas_height = canvas->height;

    int unsafe = 100 - machine_setting(machine, SETTING_SAFE_AREA);
    Point margin = {int_percent(canvas->width, unsafe) / 2,
                    int_percent(canvas->height, unsafe) / 2};
    machine->safe_area =
        (Rect){margin.x, margin.y, canvas->width - 2 * margin.x, canvas->height - 2 * margin.y};
    Point page = {int_min(PAGE_SIZE_PIXELS, machine->safe_area.width),
                  int_min(PAGE_SIZE_PIXELS, machine->safe_area.height)};
    machine->page =
        (Rect){(canvas->width - page.x) / 2, (canvas->height - page.y) / 2, page.x, page.y};
    return true;
}

// Every driver is told everything on every frame, and ignores what it already knows. So nothing
// that changes a setting has to remember to pass it on.
static void apply_settings(Host *host)
{
    Machine *machine = &host->machine;
    const Platform *platform = host->platform;
    DisplayOptions display = display_options_for(host);
    platform->display->configure(&display);
    fit_canvas(host);
    InputOptions input = input_options_for(host);
    platform->input->configure(&input);
    platform->sound->route(settings_text(&machine->saved.settings, SETTING_SOUND_DEVICE),
                           platform->display->status());
    audio_volume(machine_setting(machine, SETTING_VOLUME), machine_setting(machine, SETTING_MUSIC));
}

bool loop_open(Host *host)
{
    const Platform *platform = host->platform;
    DisplayOptions display = display_options_for(host);
    if (!platform->display->open(&display))
        return false;
    host->picture.screen = platform->display->status()->mode;
    if (!fit_canvas(host)) {
        host->picture.screen = no_screen;
        fit_canvas(host);
    }
    InputOptions input = input_options_for(host);
    if (!platform->input->open(&input)) {
        platform->display->close();
        return false;
    }
    platform->sound->open(audio_render, AUDIO_RATE);
    apply_settings(host);
    host->draws =
        !host->options.headless || host->options.size.width || host->options.task == TASK_BENCHMARK;
    return true;
}

void loop_close(Host *host)
{
    host->platform->sound->close();
    host->platform->input->close();
    host->platform->display->close();
}

static void present_on(Host *host, const DisplayDriver *display, const Surface *surface)
{
    Damage damage;
    present(&host->picture.presenter, host->canvas, &host->layout,
            machine_setting(&host->machine, SETTING_SCANLINES), surface, &damage);
    display->flip(&damage);
    host->picture.last_shown = *surface;
}

static bool show(Host *host)
{
    const DisplayDriver *display = host->platform->display;
    Surface surface;
    if (!display->acquire(&surface))
        return false;
    VideoMode before = host->picture.screen;
    bool resized = surface.width != before.width || surface.height != before.height;
    host->picture.screen = (VideoMode){surface.width, surface.height, 0};
    if (!fit_canvas(host)) {
        if (resized)
            notice_post(&host->machine.notices, "cannot draw at %dx%d; choose a mode from %dx%d up",
                        surface.width, surface.height, LAYOUT_SIDE_MIN, LAYOUT_LINES_MIN);
        return false;
    }
    host_draw(host);
    present_on(host, display, &surface);
    return true;
}

static void measure(Host *host, int64_t started)
{
    Meter *meter = &host->meter;
    int64_t now = clock_nanoseconds();
    meter->frames++;
    meter->missed_flips = host->platform->display->status()->missed_flips;
    meter->microseconds = (int)((now - started) / 1000);
    meter->this_second.frames++;
    meter->this_second.microseconds += meter->microseconds;
    meter->this_second.worst = int_max(meter->this_second.worst, meter->microseconds);
    int64_t length = now - meter->this_second.started;
    if (length < NANOSECONDS_PER_SECOND)
        return;
    meter->frames_a_second =
        (int)((meter->this_second.frames * NANOSECONDS_PER_SECOND + length / 2) / length);
    meter->mean_microseconds = (int)(meter->this_second.microseconds / meter->this_second.frames);
    meter->worst_microseconds = meter->this_second.worst;
    meter->resident_kb = process_resident_kilobytes();
    memset(&meter->this_second, 0, sizeof meter->this_second);
    meter->this_second.started = now;
}

bool loop_advance(Host *host, int due)
{
    Machine *machine = &host->machine;
    const Platform *platform = host->platform;
    int64_t started = clock_nanoseconds();
    for (; due > 0 && machine->state == MACHINE_RUNNING; due--) {
        platform->input->poll(&machine->input);
        host_step(host);
    }
    bool shown = host->draws && show(host);
    if (shown)
        measure(host, started);

    apply_settings(host);
    recording_step(&host->recording, host->options.headless, &machine->notices);
    if (!host->timeline.enabled)
        archive_step(&host->archive);
    return shown;
}

static void tell_supervisor(const Host *host)
{
    char lack[NOTICE_LENGTH_MAX];
    supervisor_heartbeat(host->meter.frames > 0 || !host->draws);
    if (!host->options.headless && host->meter.frames % TICKS_PER_SECOND == 1) {
        health_describe_lack(host, lack, sizeof lack);
        supervisor_status(lack);
    }
}

bool loop_frame(Host *host, uint64_t last_tick)
{
    Machine *machine = &host->machine;
    const Platform *platform = host->platform;
    uint64_t due = (uint64_t)platform->display->wait();
    uint64_t left = last_tick - machine->ticks;
    bool shown = loop_advance(host, (int)(due < left ? due : left));
    tell_supervisor(host);
    if (machine->state == MACHINE_RUNNING &&
        (process_quit_requested() || platform->display->status()->closed))
        machine->state = MACHINE_QUIT;
    return shown;
}

void loop_run(Host *host)
{
    uint64_t last_tick = host->options.has_ticks ? host->options.ticks : UINT64_MAX;
    while (host->machine.state == MACHINE_RUNNING && host->machine.ticks < last_tick)
        loop_frame(host, last_tick);
}

bool loop_last_picture(Host *host, Surface *picture)
{
    if (host->options.headless && !host->meter.frames) {
        host->meter.frames += show(host);
    } else if (!host->options.headless) {
        // A card's buffers are not for reading, so the canvas is presented once more, to memory.
        const DisplayDriver *memory = platform_headless.display;
        DisplayOptions options = {.mode = {host->layout.screen_width, host->layout.screen_height}};
        if (!memory->open(&options) || !memory->acquire(picture))
            return false;
        memset(&host->picture.presenter, 0, sizeof host->picture.presenter);
        present_on(host, memory, picture);
    }
    *picture = host->picture.last_shown;
    return true;
}
