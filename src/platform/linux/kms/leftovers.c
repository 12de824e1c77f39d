#include "platform/linux/kms/leftovers.h"

#include <string.h>
#include <xf86drm.h>

enum {
    GAMMA_STEPS_MAX = 4096
};

// The kernel's legacy call also drops the colour matrix of a desktop's night light.
static void straighten_gamma(int fd, uint32_t crtc_id)
{
    uint16_t ramp[GAMMA_STEPS_MAX];
    drmModeCrtc *crtc = drmModeGetCrtc(fd, crtc_id);
    int steps = crtc ? crtc->gamma_size : 0;
    drmModeFreeCrtc(crtc);
    if (steps < 2 || steps > GAMMA_STEPS_MAX)
        return;
    for (int i = 0; i < steps; i++)
        ramp[i] = (uint16_t)(i * UINT16_MAX / (steps - 1));
    drmModeCrtcSetGamma(fd, crtc_id, steps, ramp, ramp, ramp);
}

static void reset_plane(int fd, uint32_t plane)
{
    drmModeObjectProperties *all = drmModeObjectGetProperties(fd, plane, DRM_MODE_OBJECT_PLANE);
    for (uint32_t i = 0; all && i < all->count_props; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, all->props[i]);
        const char *name = property ? property->name : "";
        uint64_t value = all->prop_values[i];
        if (strcmp(name, "type") == 0 && value == DRM_PLANE_TYPE_OVERLAY)
            drmModeSetPlane(fd, plane, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        // The text console turns the plane for an upside-down panel, and we turn the picture.
        if (strcmp(name, "rotation") == 0 && value != DRM_MODE_ROTATE_0)
            drmModeObjectSetProperty(fd, plane, DRM_MODE_OBJECT_PLANE, all->props[i],
                                     DRM_MODE_ROTATE_0);
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(all);
}

void leftovers_clear(const Card *card)
{
    int fd = card->fd;
    drmSetClientCap(fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1); // or primary planes are not listed
    drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++)
        reset_plane(fd, planes->planes[i]);
    drmModeFreePlaneResources(planes);

    drmModeRes *resources = drmModeGetResources(fd);
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        uint32_t crtc = resources->crtcs[i];
        drmModeSetCursor(fd, crtc, 0, 0, 0);
        if (crtc != card->output.crtc)
            drmModeSetCrtc(fd, crtc, 0, 0, 0, NULL, 0, NULL);
    }
    drmModeFreeResources(resources);
    straighten_gamma(fd, card->output.crtc);
}
