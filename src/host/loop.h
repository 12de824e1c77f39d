// The main loop: the host on one side, the platform on the other.
#pragma once

#include "host/host.h"

// Opens screen, controls and sound, and makes the canvas. False once a driver has said why not.
bool loop_open(Host *host);
void loop_close(Host *host);

// Steps `due` ticks and shows the result, without sleeping: for a host that does its own pacing.
// False if nothing was shown.
bool loop_advance(Host *host, int due);
// Sleeps until a frame is due, advances but not past `last_tick`, and hears a request to quit.
bool loop_frame(Host *host, uint64_t last_tick);
// Until the player, a signal or --ticks ends it.
void loop_run(Host *host);

// The last picture shown, in memory that can be read. For just before loop_close.
bool loop_last_picture(Host *host, Surface *picture);
