// A dumb buffer: plain memory that any KMS driver can show and the CPU can draw in.
#pragma once

#include "core/surface.h"

#include <stddef.h>

typedef struct {
    uint32_t handle;      // the memory, to the driver
    uint32_t framebuffer; // the same memory with a size and format, to a CRTC
    uint8_t *pixels;      // and to us; black at first
    size_t size;
    int pitch;
} Buffer;

// On failure nothing is left to destroy.
bool buffer_create(Buffer *buffer, int card, int width, int height, PixelFormat format);
// Harmless on a zeroed Buffer, and leaves one.
void buffer_destroy(Buffer *buffer, int card);
