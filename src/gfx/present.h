// Puts the canvas on a screen buffer: enlarged, turned, converted, and with black borders.
//
// Memory traffic is what limits a small board, so a Presenter remembers what each of the screen's
// buffers holds and writes only what differs. It notices for itself a new epoch, layout or format.
// It starts as all zeroes, and is large: keep it static. One canvas goes with one presenter.
#pragma once

#include "core/surface.h"
#include "gfx/layout.h"
#include "gfx/shadow_buffer.h"

// All that decides what a canvas looks like in a buffer.
typedef struct {
    Layout layout;
    int scanlines, format, pitch;
    uint32_t epoch;
} PresentSetup;

typedef struct {
    ShadowBuffer shadow;
    Changes stale[SURFACE_BUFFERS][CANVAS_SIDE_MAX]; // where each buffer differs from `shadow`
    PresentSetup setup;
    bool primed[SURFACE_BUFFERS]; // it has been written all over once
} Presenter;

// The canvas and the surface have the sizes in `layout`. `scanlines` dims the last screen row of
// each canvas pixel, where there are two or more.
void present(Presenter *presenter, Canvas *canvas, const Layout *layout, bool scanlines,
             const Surface *surface, Damage *damage);
