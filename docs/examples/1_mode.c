// Sets a video mode and fills a dumb buffer. It shows colour bars for five seconds.
// Chapter 1 of the tutorial explains it: docs/tutorial/1-mode.md.
#include <drm_fourcc.h>
#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

enum {
    CARDS_MAX = 8,
    SHOWN_SECONDS = 5,
};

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

int main(void)
{
    // 1. Find a screen. The first card may have none: a Pi 4's only renders.
    int card = -1;
    drmModeRes *resources = NULL;
    drmModeConnector *connector = NULL;
    for (int number = 0; !connector; number++) {
        if (number == CARDS_MAX)
            errx(1, "no screen was found; are you in the video group?");
        char path[32];
        snprintf(path, sizeof path, "/dev/dri/card%d", number);
        close(card);
        card = open(path, O_RDWR | O_CLOEXEC);
        resources = card < 0 ? NULL : drmModeGetResources(card);
        connector = resources ? find_connector(card, resources) : NULL;
    }
    uint32_t crtc = find_crtc(card, resources, connector);
    drmModeModeInfo *mode = &connector->modes[0]; // the screen's preferred one comes first
    printf("%ux%u at %u Hz\n", mode->hdisplay, mode->vdisplay, mode->vrefresh);

    // 2. Ask for memory that the screen can show. The driver chooses the pitch: bytes a row.
    struct drm_mode_create_dumb dumb = {
        .width = mode->hdisplay, .height = mode->vdisplay, .bpp = 32};
    if (drmIoctl(card, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) != 0)
        err(1, "cannot make a dumb buffer");

    // 3. Say what its bytes mean, which makes it a framebuffer. RGB uses one plane of the four.
    const uint32_t handles[4] = {dumb.handle}, pitches[4] = {dumb.pitch}, offsets[4] = {0};
    uint32_t framebuffer;
    if (drmModeAddFB2(card, dumb.width, dumb.height, DRM_FORMAT_XRGB8888, handles, pitches, offsets,
                      &framebuffer, 0) != 0)
        err(1, "cannot make a framebuffer");

    // 4. Map it into this process. The offset is only a name for the buffer.
    struct drm_mode_map_dumb map = {.handle = dumb.handle};
    if (drmIoctl(card, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0)
        err(1, "cannot name the buffer");
    uint8_t *pixels = mmap(NULL, dumb.size, PROT_WRITE, MAP_SHARED, card, (off_t)map.offset);
    if (pixels == MAP_FAILED)
        err(1, "cannot map the buffer");

    // 5. Draw. A pixel is 0x00RRGGBB, and a row starts a pitch after the last, not a width.
    static const uint32_t bars[8] = {0xffffff, 0xffff00, 0x00ffff, 0x00ff00,
                                     0xff00ff, 0xff0000, 0x0000ff, 0x202020};
    for (uint32_t y = 0; y < dumb.height; y++) {
        uint32_t *row = (uint32_t *)(pixels + (size_t)y * dumb.pitch);
        for (uint32_t x = 0; x < dumb.width; x++)
            row[x] = bars[x * 8 / dumb.width];
    }

    // 6. Show it: this CRTC reads this framebuffer out to this connector, in this mode.
    if (drmModeSetCrtc(card, crtc, framebuffer, 0, 0, &connector->connector_id, 1, mode) != 0)
        err(1, "cannot set the mode; is a desktop using the screen?");
    sleep(SHOWN_SECONDS);

    // Exiting closes the card. The kernel then frees all this, and shows its console again.
    return 0;
}
