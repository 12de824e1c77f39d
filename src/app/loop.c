#include "app/loop.h"

#include "app/data/archive.h"
#include "app/data/recording.h"
#include "app/device_options.h"
#include "app/notice.h"
#include "gfx/present.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/supervisor.h"

#include <string.h>

// Stands in while a kiosk waits for its screen.
static const VideoMode no_screen = {640, 480, 0};

static Canvas canvas;
static Presenter presenter;
static Surface last_shown;
static VideoMode screen;

// Follows the screen and the settings. False, leaving the canvas as it was, if the screen is unfit.
static bool fit_canvas(App *app)
{
    Layout layout;
    if (!layout_for(app, screen, app->platform->display->status()->rotation, &layout))
        return false;
    app->layout = layout;
    if (!app->canvas || canvas.width != layout.canvas_width ||
        canvas.height != layout.canvas_height)
        canvas_init(&canvas, layout.canvas_width, layout.canvas_height);
    app->canvas = &canvas;

    int unsafe = 100 - app_setting(app, SETTING_SAFE_AREA);
    Point margin = {int_percent(canvas.width, unsafe) / 2, int_percent(canvas.height, unsafe) / 2};
    app->safe_area =
        (Rect){margin.x, margin.y, canvas.width - 2 * margin.x, canvas.height - 2 * margin.y};
    app->page = (Rect){(canvas.width - PAGE_SIZE_PIXELS) / 2,
                       (canvas.height - PAGE_SIZE_PIXELS) / 2, PAGE_SIZE_PIXELS, PAGE_SIZE_PIXELS};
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
                           platform->display->status()->connector);
    audio_volume(app_setting(app, SETTING_VOLUME), app_setting(app, SETTING_MUSIC));
}

bool loop_open(App *app)
{
    const Platform *platform = app->platform;
    process_start();
    DisplayOptions display = display_options_for(app);
    if (!platform->display->open(&display))
        return false;
    screen = platform->display->status()->mode;
    if (!fit_canvas(app)) {
        screen = no_screen;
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

static void present_on(const App *app, const DisplayDriver *display, const Surface *surface)
{
    Damage damage;
    present(&presenter, &canvas, &app->layout, app_setting(app, SETTING_SCANLINES), surface,
            &damage);
    display->flip(&damage);
    last_shown = *surface;
}

static bool show(App *app)
{
    const DisplayDriver *display = app->platform->display;
    Surface surface;
    if (!display->acquire(&surface))
        return false;
    bool resized = surface.width != screen.width || surface.height != screen.height;
    screen = (VideoMode){surface.width, surface.height, 0};
    if (!fit_canvas(app)) {
        if (resized)
            notice_post("cannot draw at %dx%d; choose a mode from %dx%d up", screen.width,
                        screen.height, LAYOUT_SIDE_MIN, LAYOUT_SIDE_MIN);
        return false;
    }
    app_draw(app);
    present_on(app, display, &surface);
    return true;
}

static void measure(App *app, int64_t started)
{
    static struct {
        int64_t started, microseconds;
        int frames, worst;
    } second;
    Meter *meter = &app->meter;
    int64_t now = clock_nanoseconds();
    meter->frames++;
    meter->missed_flips = app->platform->display->status()->missed_flips;
    meter->microseconds = (int)((now - started) / 1000);
    second.frames++;
    second.microseconds += meter->microseconds;
    second.worst = int_max(second.worst, meter->microseconds);
    int64_t length = now - second.started;
    if (length < NANOSECONDS_PER_SECOND)
        return;
    meter->frames_a_second = (int)((second.frames * NANOSECONDS_PER_SECOND + length / 2) / length);
    meter->mean_microseconds = (int)(second.microseconds / second.frames);
    meter->worst_microseconds = second.worst;
    meter->resident_kb = process_resident_kilobytes();
    memset(&second, 0, sizeof second);
    second.started = now;
}

bool loop_frame(App *app, uint64_t last_tick)
{
    const Platform *platform = app->platform;
    int due = platform->display->wait();
    int64_t started = clock_nanoseconds();
    for (; due > 0 && app->ticks < last_tick && app->state == APP_RUNNING; due--) {
        platform->input->poll(&app->input);
        app_step(app);
    }
    bool shown = app->draws && show(app);
    if (shown)
        measure(app, started);

    apply_settings(app);
    recording_step(app->options.headless);
    archive_step();
    supervisor_heartbeat(app->meter.frames > 0 || !app->draws);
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
        memset(&presenter, 0, sizeof presenter);
        present_on(app, memory, picture);
    }
    *picture = last_shown;
    return true;
}
