#include "platform/linux/kms/buffer.h"

#include <drm_fourcc.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

static const struct {
    uint32_t fourcc, bits;
} formats[] = {
    [PIXEL_XRGB8888] = {DRM_FORMAT_XRGB8888, 32},
    [PIXEL_RGB565] = {DRM_FORMAT_RGB565, 16},
};

static bool allocate(Buffer *buffer, int card, int width, int height, PixelFormat format)
{
    struct drm_mode_create_dumb request = {
        .width = width, .height = height, .bpp = formats[format].bits};
    if (drmIoctl(card, DRM_IOCTL_MODE_CREATE_DUMB, &request) != 0)
        return false;
    buffer->handle = request.handle;
    buffer->size = (size_t)request.size;
    buffer->pitch = (int)request.pitch; // the driver pads rows as it likes
    return true;
}

static bool add_framebuffer(Buffer *buffer, int card, int width, int height, PixelFormat format)
{
    // Video formats have up to four planes. RGB has one.
    const uint32_t handles[4] = {buffer->handle}, pitches[4] = {buffer->pitch}, offsets[4] = {0};
    return drmModeAddFB2(card, width, height, formats[format].fourcc, handles, pitches, offsets,
                         &buffer->framebuffer, 0) == 0;
}

static bool map(Buffer *buffer, int card)
{
    // The offset only names the buffer to mmap. It can pass 4 GB, hence _FILE_OFFSET_BITS=64.
    struct drm_mode_map_dumb request = {.handle = buffer->handle};
    if (drmIoctl(card, DRM_IOCTL_MODE_MAP_DUMB, &request) != 0)
        return false;
    void *pixels =
        mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, card, (off_t)request.offset);
    buffer->pixels = pixels == MAP_FAILED ? NULL : pixels;
    return buffer->pixels != NULL;
}

bool buffer_create(Buffer *buffer, int card, int width, int height, PixelFormat format)
{
    *buffer = (Buffer){0};
    if (allocate(buffer, card, width, height, format) &&
        add_framebuffer(buffer, card, width, height, format) && map(buffer, card))
        return true;
    buffer_destroy(buffer, card);
    return false;
}

void buffer_destroy(Buffer *buffer, int card)
{
    if (buffer->pixels)
        munmap(buffer->pixels, buffer->size);
    if (buffer->framebuffer)
        drmModeRmFB(card, buffer->framebuffer);
    struct drm_mode_destroy_dumb request = {.handle = buffer->handle};
    if (buffer->handle)
        drmIoctl(card, DRM_IOCTL_MODE_DESTROY_DUMB, &request);
    *buffer = (Buffer){0};
}
