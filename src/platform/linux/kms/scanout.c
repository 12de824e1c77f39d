#include "platform/linux/kms/scanout.h"

#include "platform/clock.h"
#include "platform/linux/kms/leftovers.h"

#include <errno.h>
#include <poll.h>
#include <xf86drm.h>

enum {
    // Longer than a refresh at 24 Hz. A still slower screen drops frames and the game goes on.
    FLIP_WAIT_MILLISECONDS = 50,
    FAILING_FRAMES_MAX = 20,
};

static void destroy_buffers(Scanout *scanout)
{
    for (int i = 0; i < SURFACE_BUFFERS; i++)
        buffer_destroy(&scanout->buffers[i], scanout->card.fd);
}

static bool try_mode(Scanout *scanout, const drmModeModeInfo *mode, PixelFormat format)
{
    Card *card = &scanout->card;
    scanout->mode = *mode;
    scanout->format = format;
    bool good = true;
    for (int i = 0; good && i < SURFACE_BUFFERS; i++)
        good =
            buffer_create(&scanout->buffers[i], card->fd, mode->hdisplay, mode->vdisplay, format);
    // Some cards move a buffer into video memory only when it is shown, and find out then that two
    // do not fit. So each is shown once now, ending with the first.
    for (int i = SURFACE_BUFFERS - 1; good && i >= 0; i--)
        good = drmModeSetCrtc(card->fd, card->output.crtc, scanout->buffers[i].framebuffer, 0, 0,
                              &card->output.connector, 1, &scanout->mode) == 0;
    if (!good)
        destroy_buffers(scanout);
    return good;
}

// An offered mode can still fail, for want of video memory or bandwidth, or in one format.
static bool set_a_mode(Scanout *scanout, bool low_bandwidth)
{
    uint64_t depth = 0;
    drmGetCap(scanout->card.fd, DRM_CAP_DUMB_PREFERRED_DEPTH, &depth);
    PixelFormat first = low_bandwidth || depth == 16 ? PIXEL_RGB565 : PIXEL_XRGB8888;
    PixelFormat second = first == PIXEL_RGB565 ? PIXEL_XRGB8888 : PIXEL_RGB565;

    const ModeList *list = &scanout->card.output.list;
    for (int i = 0; i < list->count; i++) {
        const drmModeModeInfo *mode = &list->modes[(list->chosen + i) % list->count];
        if (try_mode(scanout, mode, first) || try_mode(scanout, mode, second))
            return true;
    }
    return false;
}

// USB, SPI and most virtual screens hold a copy of the picture. A flip makes their driver send all
// of it again, where DirtyFB sends only what changed; and since the screen never reads our buffer,
// one buffer cannot tear. Some cards that do read it accept DirtyFB too, but those have a vblank.
static bool driver_uploads(const Scanout *scanout)
{
    const Card *card = &scanout->card;
    uint64_t sequence, time;
    return drmCrtcGetSequence(card->fd, card->output.crtc, &sequence, &time) != 0 &&
           drmModeDirtyFB(card->fd, scanout->buffers[0].framebuffer, NULL, 0) == 0;
}

bool scanout_open(Scanout *scanout, const DisplayOptions *options)
{
    *scanout = (Scanout){.card.fd = -1};
    Card *card = &scanout->card;
    probe_best_card(card, options);
    if (card_is_usable(card)) {
        scanout->console = drmModeGetCrtc(card->fd, card->output.crtc);
        leftovers_clear(card);
        if (set_a_mode(scanout, options->low_bandwidth)) {
            scanout->uploads = driver_uploads(scanout);
            scanout->back = scanout->uploads ? 0 : 1;
            return true;
        }
        card->verdict = CARD_REFUSED_MODES;
    }
    scanout_close(scanout);
    return false;
}

void scanout_close(Scanout *scanout)
{
    Card *card = &scanout->card;
    drmModeCrtc *console = scanout->console;
    // First, because removing a framebuffer that is on show switches the screen off.
    if (console && console->mode_valid)
        drmModeSetCrtc(card->fd, console->crtc_id, console->buffer_id, console->x, console->y,
                       &card->output.connector, 1, &console->mode);
    drmModeFreeCrtc(console);
    scanout->console = NULL;
    destroy_buffers(scanout);
    card_close(card);
}

void scanout_set_power(Scanout *scanout, bool on)
{
    const Card *card = &scanout->card;
    int error =
        drmModeConnectorSetProperty(card->fd, card->output.connector, card->output.dpms_property,
                                    on ? DRM_MODE_DPMS_ON : DRM_MODE_DPMS_OFF);
    // If it will not wake, its flips fail, and it is opened again.
    scanout->off = !on && !error;
}

Surface scanout_back_buffer(const Scanout *scanout)
{
    const Buffer *buffer = &scanout->buffers[scanout->back];
    return (Surface){
        .pixels = buffer->pixels,
        .width = scanout->mode.hdisplay,
        .height = scanout->mode.vdisplay,
        .pitch = buffer->pitch,
        .format = scanout->format,
        .buffer = scanout->back,
    };
}

// Like the libdrm call that it ends in, this returns 0 or minus an errno value. So does `flip`.
static int upload(const Scanout *scanout, const Damage *damage)
{
    drmModeClip clips[DAMAGE_RECTS_MAX];
    for (int i = 0; i < damage->count; i++) {
        Rect rect = damage->rects[i];
        clips[i] = (drmModeClip){(uint16_t)rect.x, (uint16_t)rect.y,
                                 (uint16_t)(rect.x + rect.width), (uint16_t)(rect.y + rect.height)};
    }
    // To the kernel, no rectangles means everything. That is right only after a lost upload.
    bool behind = scanout->failing_frames > 0;
    if (damage->count == 0 && !behind)
        return 0;
    return drmModeDirtyFB(scanout->card.fd, scanout->buffers[0].framebuffer, behind ? NULL : clips,
                          behind ? 0 : damage->count);
}

static int flip(Scanout *scanout)
{
    int error = drmModePageFlip(scanout->card.fd, scanout->card.output.crtc,
                                scanout->buffers[scanout->back].framebuffer,
                                DRM_MODE_PAGE_FLIP_EVENT, scanout);
    // A refused flip sends no event, and leaves the same buffer at the back.
    if (!error) {
        scanout->flip_pending = true;
        scanout->back = (scanout->back + 1) % SURFACE_BUFFERS;
    }
    return error;
}

void scanout_show(Scanout *scanout, const Damage *damage)
{
    if (scanout->always_shown)
        return;
    int error = scanout->uploads ? upload(scanout, damage) : flip(scanout);
    // EBUSY may pass: it can mean an earlier flip, but also a CRTC that was switched off.
    if (error == -ENODEV)
        scanout->failing_frames = FAILING_FRAMES_MAX;
    else
        scanout->failing_frames = error ? scanout->failing_frames + 1 : 0;
}

static void note_flip(int fd, unsigned sequence, unsigned seconds, unsigned microseconds,
                      void *data)
{
    (void)fd;
    Scanout *scanout = data;
    scanout->flip_pending = false;
    scanout->failing_frames = 0;
    scanout->shown = (Vblank){sequence, seconds * NANOSECONDS_PER_SECOND +
                                            microseconds * NANOSECONDS_PER_MICROSECOND};
}

bool scanout_await_flip(Scanout *scanout)
{
    if (!scanout->flip_pending)
        return false;
    struct pollfd card = {.fd = scanout->card.fd, .events = POLLIN};
    drmEventContext handlers = {.version = 2, .page_flip_handler = note_flip};
    if (poll(&card, 1, FLIP_WAIT_MILLISECONDS) > 0)
        drmHandleEvent(card.fd, &handlers);
    if (scanout->flip_pending) // events do get lost, as when a cable is pulled in mid-flip
        scanout->failing_frames++;
    return !scanout->flip_pending;
}

bool scanout_is_lost(const Scanout *scanout)
{
    return scanout->failing_frames >= FAILING_FRAMES_MAX;
}
