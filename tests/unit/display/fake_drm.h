// Graphics cards, and a clock, behind the calls that test_kms.c wraps. They show what QEMU cannot:
// padded rows, a vblank, several connectors, and calls that fail.
#pragma once

#include "platform/clock.h"

#include <drm_fourcc.h>
#include <poll.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names

enum {
    FAKE_CARDS = 4,
    FIRST_FD = 1000,
    CONSOLE_FRAMEBUFFER = 999,
    FIRST_CRTC = 40, // connector n has encoder n + 1, which is wired only to CRTC n
    ORIENTATION = 1,
    LINK_STATUS = 2,
    PLANE_TYPE = 3,
    PLANE_ROTATION = 4,
    DPMS = 5,
    PRIMARY_PLANE = 50,
    OVERLAY_PLANE = 51,
    GAMMA_STEPS = 256,
};

typedef struct {
    uint32_t type;
    drmModeConnection connection;
    int mode_count;
    drmModeModeInfo modes[3];
    uint64_t orientation, link_status;
} FakeConnector;

typedef struct {
    bool present, forbidden, busy, renders_only, takes_dirty;
    int preferred_depth, width_max;
    uint32_t refused_format;
    double hertz;      // 0: flips complete at once
    int64_t flip_work; // that the driver must finish before the vblank
    FakeConnector connectors[2];
    int flip_error; // also for DirtyFB
    bool loses_events;
    bool refuses_standby, in_standby;

    bool lists_all_planes, shows_overlay, shows_cursor, crtc_is_on[2];
    uint64_t rotation;
    uint16_t white; // the gamma table's last step
    uint32_t crtc, on_show, flipping_to;
    int64_t flip_done;
    void *flip_data;
    int flips, uploads, clip_count;
    drmModeClip first_clip;
} FakeCard;

static struct {
    FakeCard cards[FAKE_CARDS];
    int64_t now;
    bool hotplug;
    int64_t key_pressed; // when, or 0; it may be yet to come
    pthread_t main_thread;
    int probes, slow_calls_on_main_thread, mode_sets;
    int resources; // descriptors, buffers, framebuffers and mappings in use
    uint32_t last_id;
    void *mapping_of[256]; // by handle, which is also the framebuffer's id
} fake;

static FakeCard *card_of(int fd)
{
    return &fake.cards[fd - FIRST_FD];
}

static void note_slow_call(int *counter)
{
    ++*counter;
    fake.slow_calls_on_main_thread += pthread_equal(pthread_self(), fake.main_thread) != 0;
}

// For libdrm's own drmModeFree functions.
static void *copy_of(const void *bytes, size_t size)
{
    return memcpy(malloc(size + 1), bytes, size);
}

int __wrap_clock_gettime(clockid_t clock, struct timespec *time)
{
    (void)clock;
    *time = (struct timespec){fake.now / NANOSECONDS_PER_SECOND, fake.now % NANOSECONDS_PER_SECOND};
    return 0;
}

int __wrap_clock_nanosleep(clockid_t clock, int flags, const struct timespec *until, void *left)
{
    (void)clock, (void)flags, (void)left;
    int64_t time = until->tv_sec * NANOSECONDS_PER_SECOND + until->tv_nsec;
    fake.now = time > fake.now ? time : fake.now;
    return 0;
}

void __wrap_hotplug_open(void)
{
}

bool __wrap_hotplug_happened(void)
{
    bool happened = fake.hotplug;
    fake.hotplug = false;
    return happened;
}

bool __wrap_evdev_has_events(void)
{
    return fake.key_pressed && fake.key_pressed <= fake.now;
}

// Nothing else exists, so the terminal that runs the tests is safe.
int __wrap_open64(const char *path, int flags, ...)
{
    (void)flags;
    int number = FAKE_CARDS;
    if (strncmp(path, "/dev/dri/card", 13) == 0)
        number = atoi(path + 13);
    errno = number < FAKE_CARDS && fake.cards[number].present ? EACCES : ENOENT;
    if (errno == ENOENT || fake.cards[number].forbidden)
        return -1;
    fake.resources++;
    return FIRST_FD + number;
}

int __wrap_close(int fd)
{
    card_of(fd)->flipping_to = 0;
    fake.resources--;
    return 0;
}

int __wrap_drmIsMaster(int fd)
{
    return !card_of(fd)->busy;
}

int __wrap_drmGetCap(int fd, uint64_t capability, uint64_t *value)
{
    const FakeCard *card = card_of(fd);
    *value = capability == DRM_CAP_DUMB_BUFFER ? !card->renders_only : card->preferred_depth;
    return 0;
}

drmModeRes *__wrap_drmModeGetResources(int fd)
{
    (void)fd;
    const uint32_t connectors[] = {1, 2}, crtcs[] = {FIRST_CRTC, FIRST_CRTC + 1};
    const drmModeRes resources = {.count_connectors = 2,
                                  .connectors = copy_of(connectors, sizeof connectors),
                                  .count_crtcs = 2,
                                  .crtcs = copy_of(crtcs, sizeof crtcs)};
    return copy_of(&resources, sizeof resources);
}

drmModeConnector *__wrap_drmModeGetConnector(int fd, uint32_t id)
{
    note_slow_call(&fake.probes);
    if (!card_of(fd)->present)
        return NULL;
    const FakeConnector *source = &card_of(fd)->connectors[id - 1];
    const uint32_t properties[] = {ORIENTATION, LINK_STATUS, DPMS};
    const uint64_t values[] = {source->orientation, source->link_status, 0};
    const drmModeConnector connector = {
        .connector_id = id,
        .connector_type = source->type,
        .connector_type_id = id,
        .connection = source->connection,
        .count_modes = source->mode_count,
        .modes = copy_of(source->modes, sizeof source->modes),
        .count_encoders = 1,
        .encoders = copy_of(&id, sizeof id),
        .count_props = 3,
        .props = copy_of(properties, sizeof properties),
        .prop_values = copy_of(values, sizeof values),
    };
    return copy_of(&connector, sizeof connector);
}

drmModePropertyRes *__wrap_drmModeGetProperty(int fd, uint32_t id)
{
    (void)fd;
    static const drmModePropertyRes properties[] = {[ORIENTATION] = {.name = "panel orientation"},
                                                    [LINK_STATUS] = {.name = "link-status"},
                                                    [PLANE_TYPE] = {.name = "type"},
                                                    [PLANE_ROTATION] = {.name = "rotation"},
                                                    [DPMS] = {.name = "DPMS"}};
    return copy_of(&properties[id], sizeof *properties);
}

int __wrap_drmModeConnectorSetProperty(int fd, uint32_t connector, uint32_t id, uint64_t value)
{
    (void)connector;
    note_slow_call(&fake.mode_sets);
    if (id != DPMS || card_of(fd)->refuses_standby)
        return -EINVAL;
    card_of(fd)->in_standby = value == DRM_MODE_DPMS_OFF;
    return 0;
}

drmModeEncoder *__wrap_drmModeGetEncoder(int fd, uint32_t id)
{
    (void)fd;
    const drmModeEncoder encoder = {.encoder_id = id, .possible_crtcs = 1U << (id - 1)};
    return copy_of(&encoder, sizeof encoder);
}

drmModeCrtc *__wrap_drmModeGetCrtc(int fd, uint32_t id)
{
    (void)fd;
    const drmModeCrtc crtc = {.crtc_id = id,
                              .buffer_id = CONSOLE_FRAMEBUFFER,
                              .mode_valid = 1,
                              .gamma_size = GAMMA_STEPS};
    return copy_of(&crtc, sizeof crtc);
}

int __wrap_drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
    card_of(fd)->lists_all_planes = capability == DRM_CLIENT_CAP_UNIVERSAL_PLANES && value;
    return 0;
}

drmModePlaneRes *__wrap_drmModeGetPlaneResources(int fd)
{
    const uint32_t ids[] = {OVERLAY_PLANE, PRIMARY_PLANE};
    const drmModePlaneRes planes = {card_of(fd)->lists_all_planes ? 2 : 1,
                                    copy_of(ids, sizeof ids)};
    return copy_of(&planes, sizeof planes);
}

drmModeObjectProperties *__wrap_drmModeObjectGetProperties(int fd, uint32_t plane, uint32_t type)
{
    (void)type;
    bool primary = plane == PRIMARY_PLANE;
    const uint32_t ids[] = {PLANE_TYPE, PLANE_ROTATION};
    const uint64_t values[] = {primary ? DRM_PLANE_TYPE_PRIMARY : DRM_PLANE_TYPE_OVERLAY,
                               card_of(fd)->rotation};
    const drmModeObjectProperties all = {primary ? 2 : 1, copy_of(ids, sizeof ids),
                                         copy_of(values, sizeof values)};
    return copy_of(&all, sizeof all);
}

int __wrap_drmModeObjectSetProperty(int fd, uint32_t plane, uint32_t type, uint32_t property,
                                    uint64_t value)
{
    if (plane == PRIMARY_PLANE && type == DRM_MODE_OBJECT_PLANE && property == PLANE_ROTATION)
        card_of(fd)->rotation = value;
    return 0;
}

// The rest of its arguments place a framebuffer, and there is none.
int __wrap_drmModeSetPlane(int fd, uint32_t plane, uint32_t crtc, uint32_t framebuffer)
{
    if (plane == OVERLAY_PLANE)
        card_of(fd)->shows_overlay = crtc || framebuffer;
    return 0;
}

int __wrap_drmModeSetCursor(int fd, uint32_t crtc, uint32_t handle, uint32_t width, uint32_t height)
{
    (void)crtc, (void)width, (void)height;
    card_of(fd)->shows_cursor = handle != 0;
    return 0;
}

int __wrap_drmModeCrtcSetGamma(int fd, uint32_t crtc, uint32_t steps, const uint16_t *red,
                               const uint16_t *green, const uint16_t *blue)
{
    (void)crtc, (void)red, (void)green;
    card_of(fd)->white = steps == GAMMA_STEPS ? blue[steps - 1] : 0;
    return 0;
}

int __wrap_drmIoctl(int fd, unsigned long request, void *argument)
{
    if (request == DRM_IOCTL_MODE_CREATE_DUMB) {
        struct drm_mode_create_dumb *dumb = argument;
        if (card_of(fd)->width_max && (int)dumb->width > card_of(fd)->width_max)
            return -1;
        dumb->handle = ++fake.last_id;
        dumb->pitch = (dumb->width * dumb->bpp / 8 + 63) / 64 * 64;
        dumb->size = (uint64_t)dumb->pitch * dumb->height;
        fake.resources++;
    } else if (request == DRM_IOCTL_MODE_MAP_DUMB) {
        struct drm_mode_map_dumb *map = argument;
        map->offset = (uint64_t)map->handle << 32;
    } else if (request == DRM_IOCTL_MODE_DESTROY_DUMB) {
        fake.resources--;
    } else {
        return -1;
    }
    return 0;
}

void *__wrap_mmap64(void *address, size_t size, int access, int flags, int fd, int64_t offset)
{
    (void)address, (void)access, (void)flags, (void)fd;
    fake.resources++;
    return fake.mapping_of[offset >> 32] = malloc(size);
}

int __wrap_munmap(void *address, size_t size)
{
    (void)size;
    free(address);
    fake.resources--;
    return 0;
}

int __wrap_drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t format,
                         const uint32_t handles[4], const uint32_t pitches[4],
                         const uint32_t offsets[4], uint32_t *id, uint32_t flags)
{
    (void)width, (void)height, (void)offsets, (void)flags;
    if (format == card_of(fd)->refused_format || pitches[0] % 64)
        return -EINVAL;
    *id = handles[0];
    fake.resources++;
    return 0;
}

int __wrap_drmModeRmFB(int fd, uint32_t id)
{
    if (card_of(fd)->on_show == id)
        card_of(fd)->on_show = 0;
    fake.resources--;
    return 0;
}

int __wrap_drmModeSetCrtc(int fd, uint32_t crtc, uint32_t framebuffer, uint32_t x, uint32_t y,
                          const uint32_t *connectors, int count, const drmModeModeInfo *mode)
{
    (void)x, (void)y, (void)count, (void)mode;
    FakeCard *card = card_of(fd);
    card->crtc_is_on[crtc - FIRST_CRTC] = framebuffer != 0;
    if (!framebuffer)
        return 0;
    note_slow_call(&fake.mode_sets);
    if (crtc - FIRST_CRTC != connectors[0] - 1)
        return -EINVAL;
    card->crtc = crtc;
    card->on_show = framebuffer;
    card->flip_error = 0;
    card->loses_events = false;
    card->connectors[connectors[0] - 1].link_status = DRM_MODE_LINK_STATUS_GOOD;
    return 0;
}

static int64_t vblank_period(const FakeCard *card)
{
    return (int64_t)(1e9 / card->hertz);
}

int __wrap_drmCrtcGetSequence(int fd, uint32_t crtc, uint64_t *sequence, uint64_t *time)
{
    (void)crtc;
    *sequence = *time = 0;
    return card_of(fd)->hertz > 0 ? 0 : -1;
}

int __wrap_drmModeDirtyFB(int fd, uint32_t framebuffer, const drmModeClip *clips, uint32_t count)
{
    FakeCard *card = card_of(fd);
    if (!card->takes_dirty || card->flip_error)
        return card->takes_dirty ? -card->flip_error : -ENOSYS;
    card->uploads += framebuffer == card->on_show;
    card->clip_count = (int)count;
    card->first_clip = count ? clips[0] : (drmModeClip){0};
    return 0;
}

int __wrap_drmModePageFlip(int fd, uint32_t crtc, uint32_t framebuffer, uint32_t flags, void *data)
{
    (void)crtc, (void)flags;
    FakeCard *card = card_of(fd);
    if (!card->present || card->flip_error || card->flipping_to)
        return !card->present ? -ENODEV : card->flip_error ? -card->flip_error : -EBUSY;
    card->flipping_to = framebuffer;
    card->flip_data = data;
    card->flip_done = fake.now + card->flip_work;
    if (card->hertz > 0)
        card->flip_done += vblank_period(card) - card->flip_done % vblank_period(card);
    return 0;
}

int __wrap_poll(struct pollfd *files, nfds_t count, int milliseconds)
{
    (void)count;
    const FakeCard *card = card_of(files->fd);
    int64_t limit = fake.now + milliseconds * NANOSECONDS_PER_MILLISECOND;
    bool ready = card->flipping_to && !card->loses_events && card->flip_done <= limit;
    int64_t woken = ready ? card->flip_done : limit;
    fake.now = woken > fake.now ? woken : fake.now;
    return ready;
}

int __wrap_drmHandleEvent(int fd, drmEventContext *handlers)
{
    FakeCard *card = card_of(fd);
    card->on_show = card->flipping_to;
    card->flipping_to = 0;
    card->flips++;
    unsigned sequence = card->hertz > 0 ? (unsigned)(card->flip_done / vblank_period(card)) : 0;
    handlers->page_flip_handler(fd, sequence, card->flip_done / NANOSECONDS_PER_SECOND,
                                card->flip_done % NANOSECONDS_PER_SECOND / 1000, card->flip_data);
    return 0;
}

// NOLINTEND(bugprone-reserved-identifier)
