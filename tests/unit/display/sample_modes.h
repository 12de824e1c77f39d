// Video modes for tests, with timings that give the rate asked for.
#pragma once

#include <xf86drmMode.h>

static inline drmModeModeInfo progressive(int width, int height, double hertz)
{
    drmModeModeInfo mode = {.hdisplay = width, .vdisplay = height};
    mode.htotal = width + 280;
    mode.vtotal = height + 45;
    mode.clock = (uint32_t)(hertz * mode.htotal * mode.vtotal / 1000 + 0.5);
    return mode;
}

static inline drmModeModeInfo interlaced(int width, int height, double fields)
{
    drmModeModeInfo mode = progressive(width, height, fields / 2);
    mode.flags = DRM_MODE_FLAG_INTERLACE;
    return mode;
}
