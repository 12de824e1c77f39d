// Draws on one buffer while the other is shown, and flips between them on the vblank. A white bar
// sweeps across the screen without tearing. Chapter 2 explains it: docs/tutorial/2-flip.md.
#include <drm_fourcc.h>
#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

typedef struct {
    uint32_t framebuffer;
    uint8_t *pixels;
} Buffer;

typedef struct {
    int card;
    uint32_t connector, crtc;
    drmModeModeInfo mode;
    int width, height, pitch;
    Buffer buffers[2];
    int back; // the one that is not on the screen, and so may be drawn on
} Screen;

// A socket with a screen in it, or NULL if the card has none.
static drmModeConnector *find_connector(int card, const drmModeRes *resources)
{
    for (int i = 0; i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card, resources->connectors[i]);
        // Composite sockets cannot sense a screen, and always say "unknown".
        if (connector && connector->connection != DRM_MODE_DISCONNECTED && connector->count_modes)
            return connector;
        drmModeFreeConnector(connector);
    }
    return NULL;
}

// An encoder joins a CRTC to a connector. Its `possible_crtcs` has a bit for each that it can take.
static uint32_t find_crtc(int card, const drmModeRes *resources, const drmModeConnector *connector)
{
    drmModeEncoder *encoder = drmModeGetEncoder(card, connector->encoders[0]);
    if (!encoder || !encoder->possible_crtcs)
        errx(1, "no CRTC can drive this screen");
    uint32_t crtc = resources->crtcs[__builtin_ctz(encoder->possible_crtcs)];
    drmModeFreeEncoder(encoder);
    return crtc;
}

static Buffer make_buffer(Screen *screen)
{
    struct drm_mode_create_dumb dumb = {
        .width = screen->mode.hdisplay, .height = screen->mode.vdisplay, .bpp = 32};
    if (drmIoctl(screen->card, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) != 0)
        err(1, "cannot make a dumb buffer");
    screen->pitch = (int)dumb.pitch;

    Buffer buffer;
    const uint32_t handles[4] = {dumb.handle}, pitches[4] = {dumb.pitch}, offsets[4] = {0};
    struct drm_mode_map_dumb map = {.handle = dumb.handle};
    if (drmModeAddFB2(screen->card, dumb.width, dumb.height, DRM_FORMAT_XRGB8888, handles, pitches,
                      offsets, &buffer.framebuffer, 0) != 0 ||
        drmIoctl(screen->card, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0)
        err(1, "cannot make a framebuffer");
    buffer.pixels = mmap(NULL, dumb.size, PROT_WRITE, MAP_SHARED, screen->card, (off_t)map.offset);
    if (buffer.pixels == MAP_FAILED)
        err(1, "cannot map the buffer");
    return buffer;
}

// Shows the buffer that is not being drawn on.
static void screen_set_mode(Screen *screen)
{
    if (drmModeSetCrtc(screen->card, screen->crtc, screen->buffers[!screen->back].framebuffer, 0, 0,
                       &screen->connector, 1, &screen->mode) != 0)
        err(1, "cannot set the mode; is a desktop using the screen?");
}

static Screen screen_open(void)
{
    for (int number = 0; number < 8; number++) {
        char path[32];
        snprintf(path, sizeof path, "/dev/dri/card%d", number);
        int card = open(path, O_RDWR | O_CLOEXEC);
        drmModeRes *resources = card < 0 ? NULL : drmModeGetResources(card);
        drmModeConnector *connector = resources ? find_connector(card, resources) : NULL;
        if (!connector) {
            close(card);
            continue;
        }
        drmModeModeInfo mode = connector->modes[0];
        Screen screen = {card, connector->connector_id, find_crtc(card, resources, connector),
                         mode, mode.hdisplay,           mode.vdisplay};
        screen.buffers[0] = make_buffer(&screen);
        screen.buffers[1] = make_buffer(&screen);
        screen_set_mode(&screen);
        return screen;
    }
    errx(1, "no screen was found; are you in the video group?");
}

// Paints a rectangle on the back buffer, but for any part that is off the screen.
static inline void screen_fill(const Screen *screen, int left, int top, int width, int height,
                               uint32_t colour)
{
    uint8_t *pixels = screen->buffers[screen->back].pixels;
    for (int y = top < 0 ? 0 : top; y < top + height && y < screen->height; y++) {
        uint32_t *row = (uint32_t *)(pixels + (size_t)y * screen->pitch);
        for (int x = left < 0 ? 0 : left; x < left + width && x < screen->width; x++)
            row[x] = colour;
    }
}

// A virtual card has no vblank, and says at once that each flip is done. So frames are also kept a
// little under a sixtieth of a second apart, which a real screen never notices.
static void wait_out_the_frame(void)
{
    static struct timespec earliest;
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &earliest, NULL);
    clock_gettime(CLOCK_MONOTONIC, &earliest);
    earliest.tv_nsec += 16000000;
    earliest.tv_sec += earliest.tv_nsec / 1000000000;
    earliest.tv_nsec %= 1000000000;
}

// Asks for the back buffer to be shown at the next vblank, and waits until it is.
static void screen_flip(Screen *screen)
{
    if (drmModePageFlip(screen->card, screen->crtc, screen->buffers[screen->back].framebuffer,
                        DRM_MODE_PAGE_FLIP_EVENT, NULL) != 0)
        err(1, "cannot flip");

    // The kernel answers with an event on the card. A signal may end the wait early, so try again;
    // and an event can be lost, so give up after a second.
    struct pollfd card = {.fd = screen->card, .events = POLLIN};
    int ready;
    while ((ready = poll(&card, 1, 1000)) < 0)
        continue;
    if (ready)
        drmHandleEvent(screen->card, &(drmEventContext){.version = 2});
    screen->back = !screen->back;
    wait_out_the_frame();
}

int main(void)
{
    enum {
        FRAMES = 300,
        BAR_PIXELS = 40,
        PIXELS_A_FRAME = 4,
    };
    Screen screen = screen_open();
    for (int frame = 0; frame < FRAMES; frame++) {
        // The back buffer holds the frame before last, so all of it is drawn again.
        screen_fill(&screen, 0, 0, screen.width, screen.height, 0x102040);
        screen_fill(&screen, frame * PIXELS_A_FRAME % screen.width, 0, BAR_PIXELS, screen.height,
                    0xffffff);
        screen_flip(&screen);
    }
    printf("%d frames\n", FRAMES);
    return 0;
}
