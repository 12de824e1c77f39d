// The slow replay of a round's deciding hit. The tape holds only what was drawn where in the last
// moments, which is a tenth the size of one World.
#pragma once

#include "game/engine/world.h"
#include "gfx/canvas.h"

enum {
    TAPE_FRAMES = 22,
    TAPE_POSES_MAX = 80, // in a frame
};

typedef struct {
    int16_t x, y;          // in sixteenths of a pixel
    int8_t step_x, step_y; // the same, each tick
    uint16_t sprite, cell;
    uint16_t slot;
} Pose;

typedef struct {
    int count;
    Pose poses[TAPE_POSES_MAX];
} TapeFrame;

typedef struct {
    int recorded; // frames, of which the latest are kept
    TapeFrame frames[TAPE_FRAMES];
    bool stopped;
    Point hit;
    int killer_slot;
} Tape;

// After each tick of a fight. It stops by itself when a ship is lost.
void tape_record(Tape *tape, const World *world);
// The moment `ticks` into the replay.
void tape_draw(const Tape *tape, Canvas *canvas, int ticks);
// Whether the hit lands on that tick of the replay.
bool tape_is_at_hit(int ticks);
