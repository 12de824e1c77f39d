// Takes the rig's machine through every screen, the same way each time, without drawing.
#pragma once

typedef struct {
    const char *settings, *arguments; // as for rig_start
    // Called at each sight. It may run one tick, or any number if it puts the Host back afterwards.
    void (*stop)(const char *name);
} Tour;

void tour_screens(const Tour *tour);
