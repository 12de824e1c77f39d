// SDL's fingers, as the multitouch screen that the console would see.
#pragma once

#include <SDL.h>

// The screen is attached to the panel when it is first touched.
void window_touch_take(const SDL_TouchFingerEvent *event);
// For when the panel is cleared.
void window_touch_forget(void);
