// The screen as a resizable SDL2 window. F11 switches to full screen and back.
#pragma once

#include "platform/display.h"

extern const DisplayDriver window_display;
