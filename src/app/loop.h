// The main loop: the app on one side, the platform on the other.
#pragma once

#include "app/app.h"

// Opens screen, controls and sound, and makes the canvas. False once a driver has said why not.
bool loop_open(App *app);
void loop_close(App *app);

// Sleeps until a frame is due, steps the ticks due but none past `last_tick`, and shows the result.
// False if nothing was shown.
bool loop_frame(App *app, uint64_t last_tick);
// Until the player, a signal or --ticks ends it.
void loop_run(App *app);

// The last picture shown, in memory that can be read. For just before loop_close.
bool loop_last_picture(App *app, Surface *picture);
