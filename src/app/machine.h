// The arcade machine: it gives each tick to the screen that is up, and does what is the same on
// all of them. It knows nothing of pacing or devices.
#pragma once

#include "app/app.h"

// SCREEN_NONE has none.
extern const Screen *const screens[SCREEN_COUNT];

// Goes to the first screen, once there is a canvas.
void machine_start(App *app);
// One tick, with its `input` filled in.
void machine_step(App *app);
void machine_draw(App *app);

// Screens return their Route. This is for the benchmark and for tests.
void machine_go(App *app, Route route);

static inline const Screen *machine_screen(const App *app)
{
    return app->screen;
}
