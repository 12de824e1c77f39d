// Previews an entry by flying it in a spare world, so the picture cannot disagree with the rules.
#pragma once

#include "game/engine/world.h"
#include "game/modes/raid/stage.h"
#include "gfx/canvas.h"

enum {
    PATH_DOTS_MAX = 4096
};

typedef struct {
    Setup setup;
    World world;
    Entry flown;
    int dot_count;
    Point dots[PATH_DOTS_MAX];
} Paths;

// Flies the entry a little further across a field of that height, starting again if it has changed.
void paths_step(Paths *paths, const Entry *entry, int field_height);
void paths_draw(const Paths *paths, Canvas *canvas, Rect field);
