// The expert bot playing on two screen buffers in memory: real frames, for tests and benchmarks.
// There is one such game at a time. When it is over, the next seed starts.
#pragma once

#include "game/engine/world.h"
#include "gfx/present.h"

enum {
    PLAY_BUFFER_BYTES = 1920 * 1080 * 4
};

void play_start(ModeId game, int width, int height, int rotation, PixelFormat format);
// The bot's share of a tick, which a player's frame does not pay for.
void play_think(void);
// The world and the view.
void play_step(void);
// Draws and presents.
void play_show(void);
// The same writes, but to other memory, which is left holding only what changed. For timing.
void play_show_on(uint8_t *pixels);

World *play_world(void);
const Layout *play_layout(void);
// The buffer that was presented last.
const Surface *play_surface(void);
// The same moment, drawn on a new canvas that owes nothing to earlier frames.
Canvas *play_redraw(void);
