// The platform with no devices, and the smallest example of what a platform has to provide.
#include "platform/platform.h"

#include <sys/mman.h>

static const VideoMode default_mode = {1920, 1080, 60};

static DisplayStatus status;
static Surface back;
static uint8_t *memory;

static size_t buffer_bytes(void)
{
    return (size_t)back.pitch * back.height;
}

static bool display_open(const DisplayOptions *options)
{
    VideoMode mode = default_mode;
    if (options->mode.width > 0)
        mode = (VideoMode){options->mode.width, options->mode.height, default_mode.hertz};
    status = (DisplayStatus){.visible = true, .mode = mode, .mode_count = 1, .modes = {mode}};
    back = (Surface){
        .width = mode.width,
        .height = mode.height,
        .pitch = mode.width * (options->low_bandwidth ? 2 : 4),
        .format = options->low_bandwidth ? PIXEL_RGB565 : PIXEL_XRGB8888,
        .epoch = back.epoch + 1,
    };
    // Mapped like a card's buffers. Pages that are never drawn on cost nothing.
    memory = mmap(NULL, SURFACE_BUFFERS * buffer_bytes(), PROT_READ | PROT_WRITE,
                  MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        fprintf(stderr, "heatlock: no memory for a %dx%d screen; give a smaller --size\n",
                mode.width, mode.height);
    return memory != MAP_FAILED;
}

static void display_close(void)
{
    munmap(memory, SURFACE_BUFFERS * buffer_bytes());
}

static void display_configure(const DisplayOptions *options)
{
    (void)options;
}

static int display_wait(void)
{
    return 1;
}

static bool display_acquire(Surface *surface)
{
    *surface = back;
    surface->pixels = memory + back.buffer * buffer_bytes();
    return true;
}

static void display_flip(const Damage *damage)
{
    (void)damage;
    back.buffer = (back.buffer + 1) % SURFACE_BUFFERS;
}

static const DisplayStatus *display_status(void)
{
    return &status;
}

static void display_list(const DisplayOptions *options, FILE *out)
{
    (void)options;
    fputs("headless: the screen is two buffers in memory\n", out);
}

static const DisplayDriver memory_display = {
    .open = display_open,
    .close = display_close,
    .configure = display_configure,
    .wait = display_wait,
    .acquire = display_acquire,
    .flip = display_flip,
    .status = display_status,
    .list = display_list,
};

static bool input_open(const InputOptions *options)
{
    (void)options;
    return true;
}

static void input_configure(const InputOptions *options)
{
    (void)options;
}

static void input_poll(Input *input)
{
    *input = (Input){0};
}

static void input_list(FILE *out)
{
    fputs("headless: no controls are read\n", out);
}

static void sound_open(SoundSource *source, int frames_per_second)
{
    (void)source;
    (void)frames_per_second;
}

static void sound_route(const char *device, const DisplayStatus *screen)
{
    (void)device;
    (void)screen;
}

static const SoundStatus *sound_status(void)
{
    static const SoundStatus silent;
    return &silent;
}

static void close_nothing(void)
{
}

static const InputDriver no_input = {
    .open = input_open,
    .close = close_nothing,
    .configure = input_configure,
    .poll = input_poll,
    .list = input_list,
};

static const SoundDriver no_sound = {
    .open = sound_open,
    .close = close_nothing,
    .route = sound_route,
    .status = sound_status,
};

const Platform platform_headless = {&memory_display, &no_input, &no_sound};
