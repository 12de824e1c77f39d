// Which of a screen's modes suits the game best.
//
// Modes are ranked and never excluded, because some screens offer only bad ones.
#pragma once

#include "platform/display.h"

#include <xf86drmMode.h>

typedef struct {
    int count;
    drmModeModeInfo modes[DISPLAY_MODES_MAX]; // best first, and no two with the same summary
    int chosen; // the one that the options ask for if it is offered, or else 0
} ModeList;

void modes_rank(ModeList *list, const drmModeModeInfo *offered, int count,
                const DisplayOptions *options);

// The size and the refresh rate in whole hertz, counting fields if it is interlaced.
VideoMode mode_summary(const drmModeModeInfo *mode);
// A zero in `wanted` matches anything.
bool mode_matches(const drmModeModeInfo *mode, VideoMode wanted);
// Such as 720x576i or 1920x480i, which fill a tube whatever their width.
bool mode_is_interlaced_television(const drmModeModeInfo *mode);
// How long the vertical blanking of a refresh lasts.
int64_t mode_blanking_nanoseconds(const drmModeModeInfo *mode);
