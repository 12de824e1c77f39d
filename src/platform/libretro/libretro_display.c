#include "platform/libretro/front_end.h"

static uint32_t buffers[SURFACE_BUFFERS][LIBRETRO_SIDE_MAX * LIBRETRO_SIDE_MAX];
static DisplayStatus status;
static Surface back;

void libretro_display_resize(VideoMode mode)
{
    status = (DisplayStatus){.visible = true, .mode = mode, .mode_count = 1, .modes = {mode}};
    back = (Surface){
        .width = mode.width,
        .height = mode.height,
        .pitch = mode.width * (int)sizeof **buffers,
        .format = PIXEL_XRGB8888,
        .epoch = back.epoch + 1,
    };
}

struct retro_game_geometry libretro_display_geometry(void)
{
    // With no aspect ratio given, pixels are square.
    return (struct retro_game_geometry){(unsigned)back.width, (unsigned)back.height,
                                        LIBRETRO_SIDE_MAX, LIBRETRO_SIDE_MAX};
}

void libretro_display_send(void)
{
    front_end.video(buffers[(back.buffer + 1) % SURFACE_BUFFERS], (unsigned)back.width,
                    (unsigned)back.height, (size_t)back.pitch);
}

static bool display_open(const DisplayOptions *options)
{
    (void)options;
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    return front_end.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format);
}

static void display_close(void)
{
}

// The front end owns the video mode.
static void display_configure(const DisplayOptions *options)
{
    (void)options;
}

static bool display_acquire(Surface *surface)
{
    *surface = back;
    surface->pixels = (uint8_t *)buffers[back.buffer];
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

// Nothing waits, as the front end keeps the time, and there is no --list-devices.
const DisplayDriver libretro_display = {
    .open = display_open,
    .close = display_close,
    .configure = display_configure,
    .acquire = display_acquire,
    .flip = display_flip,
    .status = display_status,
};
