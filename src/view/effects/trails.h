// Smoke behind missiles. A puff never moves and changes its look only a few times, so most of a
// trail is the same as in the last frame and costs nothing to present. The more seekers there are,
// the finer and shorter their trails, which keeps the cost level and the field readable.
#pragma once

#include "game/engine/world.h"
#include "gfx/canvas.h"

enum {
    PUFF_CAPACITY = 4096 // a power of two; a full ring loses its oldest
};

typedef struct {
    int16_t x, y;
    uint16_t born; // a tick
    uint8_t pace;  // 256ths of a stage that it ages each tick
    uint8_t look;
} Puff;

typedef struct {
    Puff puffs[PUFF_CAPACITY];
    uint32_t first, end; // count up for ever
    uint16_t tick;
    int seekers;                 // on the field now
    Fixed flown[ACTOR_CAPACITY]; // pixels since the last puff, by the missile's slot
} Trails;

void trails_start(Trails *trails);
void trails_step(Trails *trails, const World *world);
void trails_draw(const Trails *trails, Canvas *canvas);
