// A double-buffered screen and the clock that paces it.
#pragma once

#include "core/integer.h"
#include "core/surface.h"
#include "platform/latency.h"

#include <stdio.h>

// Zero in a field leaves it to the driver.
typedef struct {
    int width, height, hertz;
} VideoMode;

// Whether `mode` is within that percentage of the width that it would have in `other`'s shape.
static inline bool video_mode_has_shape_of(VideoMode mode, VideoMode other, int tolerance_percent)
{
    int width_in_shape = mode.height * other.width / int_max(other.height, 1);
    return int_abs(mode.width - width_in_shape) <= int_percent(mode.width, tolerance_percent);
}

typedef struct {
    const char *card;      // NULL: the first with a connected screen
    const char *connector; // NULL or not connected: an external screen, or else a built-in one
    VideoMode mode;
    bool low_bandwidth; // prefer RGB565 at 720p or less
    bool kiosk;         // wait for a screen rather than fail, and refuse VT switches
    bool asleep;        // switch the screen off, if the driver can; ticks go on
} DisplayOptions;

enum {
    DISPLAY_MODES_MAX = 32
};

typedef struct {
    bool visible;       // false while unplugged, switched away or out of focus: the game pauses
    bool closed;        // the user closed the window
    int rotation;       // degrees clockwise that a panel asks for
    char connector[32]; // such as "HDMI-A-2"; the sound follows it
    bool guessed;       // the connector cannot sense a screen, so there may be none
    uint32_t mode_sets; // how often a mode has been set; the sound starts again after each
    VideoMode mode;
    bool interlaced_television; // the mode is one that fills a tube, whatever its width
    int mode_count;
    VideoMode modes[DISPLAY_MODES_MAX]; // best first
    uint32_t missed_flips;
    Latency latency; // of what was shown during the last `wait`; empty with no vblank
} DisplayStatus;

typedef struct {
    // On failure, says the cause and the cure on stderr.
    bool (*open)(const DisplayOptions *options);
    void (*close)(void);
    // Applies new options without blocking; `status` shows the outcome some frames later.
    void (*configure)(const DisplayOptions *options);
    // Sleeps until the next frame should start, and returns how many ticks are due.
    int (*wait)(void);
    // Lends the back buffer. False when there is nothing to draw on just now.
    bool (*acquire)(Surface *surface);
    void (*flip)(const Damage *damage);
    const DisplayStatus *(*status)(void);
    // For --list-devices; works without `open`.
    void (*list)(const DisplayOptions *options, FILE *out);
} DisplayDriver;
