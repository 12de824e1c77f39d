#include "platform/platform.h"

#include "platform/window/window_display.h"
#include "platform/window/window_input.h"
#include "platform/window/window_sound.h"

const Platform platform_native = {&window_display, &window_input, &window_sound};
