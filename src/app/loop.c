#include "app/loop.h"

#include "app/device_options.h"
#include "app/machine.h"
#include "app/system/system.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/supervisor.h"

#include <string.h>

// Stands in while a kiosk waits for its screen.
static const VideoMode no_screen = {640, 480, 0};

// Follows the screen and the settings. False, leaving the canvas as it was, if the screen is unfit.
static bool fit_canvas(App *app)
{
    Canvas *canvas = &app->picture.canvas;
    Layout layout;
    if (!layout_for(app, app->picture.screen, app->platform->display->status()->rotation, &layout))
        return false;
    app->layout = layout;
    if (!app->canvas || canvas->width != layout.canvas_width ||
        canvas->height != layout.canvas_height)
        canvas_init(canvas, layout.canvas_width, layout.canvas_height);
    app->canvas = canvas;

    int unsafe = 100 - app_setting(app, SETTING_SAFE_AREA);
    Point margin = {int_percent(canvas->width, unsafe) / 2,
                    int_percent(canvas->height, unsafe) / 2};
    app->safe_area =
        (Rect){margin.x, margin.y, canvas->width - 2 * margin.x, canvas->height - 2 * margin.y};
    Point page = {int_min(PAGE_SIZE_PIXELS, app->safe_area.width),
                  int_min(PAGE_SIZE_PIXELS, app->safe_area.height)};
    app->page = (Rect){(canvas->width - page.x) / 2, (canvas->height - page.y) / 2, page.x, page.y};
    return true;
}

// Every driver is told everything on every frame, and ignores what it already knows. So nothing
// that changes a setting has to remember to pass it on.
static void apply_settings(App *app)
{
    const Platform *platform = app->platform;
    DisplayOptions display = display_options_for(app);
    platform->display->configure(&display);
    fit_canvas(app);
    InputOptions input = input_options_for(app);
    platform->input->configure(&input);
    platform->sound->route(settings_text(&app->saved.settings, SETTING_SOUND_DEVICE),
                           platform->display->status());
    audio_volume(app_setting(app, SETTING_VOLUME), app_setting(app, SETTING_MUSIC));
}

bool loop_open(App *app)
{
    const Platform *platform = app->platform;
    DisplayOptions display = display_options_for(app);
    if (!platform->display->open(&display))
        return false;
    app->picture.screen = platform->display->status()->mode;
    if (!fit_canvas(app)) {
        app->picture.screen = no_screen;
        fit_canvas(app);
    }
    InputOptions input = input_options_for(app);
    if (!platform->input->open(&input)) {
        platform->display->close();
        return false;
    }
    platform->sound->open(audio_render, AUDIO_RATE);
    apply_settings(app);
    app->draws =
        !app->options.headless || app->options.size.width || app->options.task == TASK_BENCHMARK;
    return true;
}

void loop_close(App *app)
{
    app->platform->sound->close();
    app->platform->input->close();
    app->platform->display->close();
}

static void present_on(App *app, const DisplayDriver *display, const Surface *surface)
{
    Damage damage;
    present(&app->picture.presenter, app->canvas, &app->layout, app_setting(app, SETTING_SCANLINES),
            surface, &damage);
    display->flip(&damage);
    app->picture.last_shown = *surface;
}

static bool show(App *app)
{
    const DisplayDriver *display = app->platform->display;
    Surface surface;
    if (!display->acquire(&surface))
        return false;
    VideoMode before = app->picture.screen;
    bool resized = surface.width != before.width || surface.height != before.height;
    app->picture.screen = (VideoMode){surface.width, surface.height, 0};
    if (!fit_canvas(app)) {
        if (resized)
            notice_post(&app->notices, "cannot draw at %dx%d; choose a mode from %dx%d up",
                        surface.width, surface.height, LAYOUT_SIDE_MIN, LAYOUT_LINES_MIN);
        return false;
    }
    machine_draw(app);
    present_on(app, display, &surface);
    return true;
}

static void measure(App *app, int64_t started)
{
    Meter *meter = &app->meter;
    int64_t now = clock_nanoseconds();
    meter->frames++;
    meter->missed_flips = app->platform->display->status()->missed_flips;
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

bool loop_advance(App *app, int due)
{
    const Platform *platform = app->platform;
    int64_t started = clock_nanoseconds();
    for (; due > 0 && app->state == APP_RUNNING; due--) {
        platform->input->poll(&app->input);
        machine_step(app);
    }
    bool shown = app->draws && show(app);
    if (shown)
        measure(app, started);

    apply_settings(app);
    recording_step(&app->recording, app->options.headless, &app->notices);
    archive_step(&app->archive);
    return shown;
}

static void tell_supervisor(const App *app)
{
    char lack[NOTICE_LENGTH_MAX];
    supervisor_heartbeat(app->meter.frames > 0 || !app->draws);
    if (!app->options.headless && app->meter.frames % TICKS_PER_SECOND == 1) {
        health_describe_lack(app, lack, sizeof lack);
        supervisor_status(lack);
    }
}

bool loop_frame(App *app, uint64_t last_tick)
{
    const Platform *platform = app->platform;
    uint64_t due = (uint64_t)platform->display->wait();
    uint64_t left = last_tick - app->ticks;
    bool shown = loop_advance(app, (int)(due < left ? due : left));
    tell_supervisor(app);
    if (app->state == APP_RUNNING &&
        (process_quit_requested() || platform->display->status()->closed))
        app->state = APP_QUIT;
    return shown;
}

void loop_run(App *app)
{
    uint64_t last_tick = app->options.has_ticks ? app->options.ticks : UINT64_MAX;
    while (app->state == APP_RUNNING && app->ticks < last_tick)
        loop_frame(app, last_tick);
}

bool loop_last_picture(App *app, Surface *picture)
{
    if (app->options.headless && !app->meter.frames) {
        app->meter.frames += show(app);
    } else if (!app->options.headless) {
        // A card's buffers are not for reading, so the canvas is presented once more, to memory.
        const DisplayDriver *memory = platform_headless.display;
        DisplayOptions options = {.mode = {app->layout.screen_width, app->layout.screen_height}};
        if (!memory->open(&options) || !memory->acquire(picture))
            return false;
        memset(&app->picture.presenter, 0, sizeof app->picture.presenter);
        present_on(app, memory, picture);
    }
    *picture = app->picture.last_shown;
    return true;
}
