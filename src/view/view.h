// Shows a world: its picture, and the particles, shake and sounds that follow from its events.
// It only ever reads the world. There is one view, and it lasts from one view_start to the next.
#pragma once

#include "game/world.h"
#include "gfx/canvas.h"

typedef struct {
    Rect safe_area; // of the canvas; the HUD stays inside it
    int high_score;
    bool shake, flashes;
    bool silent; // for demos and fast-forward
    bool hints;  // teach the controls in the first ten seconds
    bool bare;   // no HUD, banners or points: for a backdrop to menus
    // Shown in the place of a player who could join, such as "PRESS START". May be NULL.
    const char *invitation;
} ViewOptions;

void view_start(const World *world);
// After each world_step.
void view_step(const World *world, const ViewOptions *options);
// Draws everything. A field that is not the size of the canvas is centred, and shrunk to fit.
void view_draw(const World *world, const ViewOptions *options, Canvas *canvas);

// Where a point of the canvas lies on the field: for a Command's pointer.
Point view_to_field(const World *world, const Canvas *canvas, Point on_canvas);

// For the performance overlay.
const Pool *view_particle_pool(void);
