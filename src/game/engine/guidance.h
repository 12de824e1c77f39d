// The four laws by which missiles and enemy ships steer. They know nothing of the world.
#pragma once

#include "core/vec.h"

typedef enum {
    LAW_STRAIGHT, // keeps its heading
    LAW_DIRECT,   // faces the target at once
    LAW_LIMITED,  // turns towards the target by at most its agility
    LAW_LEAD,     // limited, but towards where the target will be
    LAW_COUNT,
} Law;

typedef struct {
    Law law;
    int agility;        // Angle units a step
    Fixed acceleration; // pixels a step, each step
    Fixed top_speed;    // pixels a step
} Guidance;

typedef struct {
    Angle heading;
    Fixed speed;
} Course;

// A target as its pursuer sees it.
typedef struct {
    Vec offset;
    Vec velocity;
} Target;

// Turns, then gains speed, and returns the step's velocity. With no target it flies on.
Vec guidance_step(const Guidance *guidance, Course *course, const Target *target);

// The offset at which something flying at `speed` would meet the target.
Vec guidance_intercept(const Target *target, Fixed speed);
