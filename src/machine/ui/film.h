// A few seconds of ships on rails and one seeker that really steers, to illustrate a lesson.
// Each picture replays the film from its start, so there is no state to keep.
#pragma once

#include "core/vec.h"
#include "gfx/canvas.h"

typedef struct {
    Point start; // from the stage's corner
    int heading; // Angle units
    Fixed speed;
    int turn, turn_tick; // Angle units a tick, and when it begins
    bool hot;
} Flight;

typedef struct {
    Flight ships[2]; // the seeker is after the first
    int ship_count;
    Flight seeker;
    int lock_tick;  // it flies straight until then
    int flare_tick; // 0 for no flare
    int vent_tick;  // 0 for no vent
    Point rock;     // (0, 0) for no rock
} Film;

// Two of its props, for a picture that is not a film.
void film_draw_sky(Canvas *canvas, Rect stage, int ticks);
void film_draw_flare(Canvas *canvas, Point at, int ticks);

void film_draw(const Film *film, Canvas *canvas, Rect stage, int ticks);
