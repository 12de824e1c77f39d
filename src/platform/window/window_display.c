#include "platform/window/window_display.h"

#include "platform/pacer.h"
#include "platform/terminal.h"

#include <SDL.h>

enum {
    // The first size is a whole multiple of the canvas that a 1080p screen gets.
    CANVAS_WIDTH = 480,
    CANVAS_HEIGHT = 270,
    FIRST_SIZE_PERCENT = 85, // of the desktop, at most
    SIDE_MIN = 240,
};

static SDL_Window *window;
static SDL_Renderer *renderer;
// The game draws in `picture`, and what changed is copied to `texture`: one buffer is enough.
static SDL_Surface *picture;
static SDL_Texture *texture;
static uint32_t epoch;
static bool focused, texture_lost, full_screen_toggled, frame_ready;
static Pacer pacer;
static DisplayStatus status;

// A watcher sees events without taking them from the input driver.
static int watch_event(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type == SDL_QUIT)
        status.closed = true;
    if (event->type == SDL_RENDER_DEVICE_RESET)
        texture_lost = true;
    if (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_F11 && !event->key.repeat)
        full_screen_toggled = true;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        status.visible = focused = false;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
        focused = true;
    return 0;
}

static void destroy_picture(void)
{
    if (texture)
        SDL_DestroyTexture(texture);
    SDL_FreeSurface(picture);
    texture = NULL;
    picture = NULL;
}

static bool fit_picture_to_window(void)
{
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    // A tiling window manager may ignore the minimum size. SDL then shrinks the picture.
    width = int_max(width, SIDE_MIN);
    height = int_max(height, SIDE_MIN);
    if (picture && texture && !texture_lost && picture->w == width && picture->h == height)
        return true;
    destroy_picture();
    picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
    texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_STREAMING,
                                width, height);
    texture_lost = false;
    epoch++;
    status.mode = (VideoMode){width, height, TICKS_PER_SECOND};
    return picture && texture;
}

static VideoMode first_size(const DisplayOptions *options)
{
    SDL_Rect desktop = {0};
    // Full screen is only a request to the window manager, and a kiosk's X may have none.
    if (options->kiosk && SDL_GetDisplayBounds(0, &desktop) == 0)
        return (VideoMode){.width = desktop.w, .height = desktop.h};
    if (options->mode.width > 0)
        return options->mode;
    SDL_GetDisplayUsableBounds(0, &desktop);
    int scale = int_min(int_percent(desktop.w, FIRST_SIZE_PERCENT) / CANVAS_WIDTH,
                        int_percent(desktop.h, FIRST_SIZE_PERCENT) / CANVAS_HEIGHT);
    scale = int_max(scale, 1);
    return (VideoMode){.width = scale * CANVAS_WIDTH, .height = scale * CANVAS_HEIGHT};
}

static bool create_window(const DisplayOptions *options)
{
    VideoMode size = first_size(options);
    window = SDL_CreateWindow("Heatlock", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              size.width, size.height,
                              SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                  (options->kiosk ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (!window)
        return false;
    SDL_SetWindowMinimumSize(window, SIDE_MIN, SIDE_MIN);
    SDL_ShowCursor(SDL_DISABLE); // the game draws its own
    renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    return renderer && fit_picture_to_window();
}

static void window_close(void)
{
    SDL_DelEventWatch(watch_event, NULL);
    destroy_picture();
    if (renderer)
        SDL_DestroyRenderer(renderer);
    if (window)
        SDL_DestroyWindow(window);
    renderer = NULL;
    window = NULL;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

static bool start_video(void)
{
    // With no desktop, SDL would settle for a window that nobody can see. SDL_VIDEODRIVER
    // overrides.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    // SDL would switch KDE's compositor off for the whole desktop, even for a small window.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

static bool window_open(const DisplayOptions *options)
{
    status = (DisplayStatus){.visible = true};
    focused = true; // with no window manager, no event ever says so
    if (!start_video() || !create_window(options)) {
        terminal_complain("cannot open a window: %s. Start this on a desktop; on a text console, "
                          "run heatlock instead.",
                          SDL_GetError());
        window_close();
        return false;
    }
    SDL_AddEventWatch(watch_event, NULL);
    pacer = pacer_start(clock_nanoseconds(), 0);
    return true;
}

// Once the window is open, its size is the user's business.
static void window_configure(const DisplayOptions *options)
{
    (void)options;
}

static void handle_events(void)
{
    status.visible = focused; // before the events, so that even a brief loss lasts a frame
    SDL_PumpEvents();
    // The input driver takes the keys, the mouse and the pads. The rest would pile up.
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_KEYDOWN - 1);
    SDL_FlushEvents(SDL_MULTIGESTURE + 1, SDL_USEREVENT - 1);
    if (full_screen_toggled) {
        bool full = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
        SDL_SetWindowFullscreen(window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        full_screen_toggled = false;
    }
}

static int window_wait(void)
{
    // Here and not in `flip`, because presenting may sleep until the vblank.
    if (frame_ready) {
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        frame_ready = false;
    }
    clock_sleep_until(pacer_frame_start(&pacer));
    handle_events();
    int ticks = pacer_begin_frame(&pacer, clock_nanoseconds());
    status.missed_flips += ticks - 1;
    return ticks;
}

static bool window_acquire(Surface *surface)
{
    if (!fit_picture_to_window())
        return false;
    *surface = (Surface){
        .pixels = picture->pixels,
        .width = picture->w,
        .height = picture->h,
        .pitch = picture->pitch,
        .format = PIXEL_XRGB8888,
        .epoch = epoch,
    };
    return true;
}

static void window_flip(const Damage *damage)
{
    for (int i = 0; i < damage->count; i++) {
        Rect rect = damage->rects[i];
        const uint8_t *corner = (uint8_t *)picture->pixels + rect.y * picture->pitch +
                                rect.x * picture->format->BytesPerPixel;
        SDL_UpdateTexture(texture, &(SDL_Rect){rect.x, rect.y, rect.width, rect.height}, corner,
                          picture->pitch);
    }
    frame_ready = true;
}

static const DisplayStatus *window_status(void)
{
    return &status;
}

static void window_list(const DisplayOptions *options, FILE *out)
{
    (void)options;
    if (start_video())
        terminal_line(out, "a window (%s): used as the screen", SDL_GetCurrentVideoDriver());
    else
        terminal_line(out, "No screen: %s", SDL_GetError());
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

const DisplayDriver window_display = {
    .open = window_open,
    .close = window_close,
    .configure = window_configure,
    .wait = window_wait,
    .acquire = window_acquire,
    .flip = window_flip,
    .status = window_status,
    .list = window_list,
};
