#include "platform/libretro/front_end.h"

FrontEnd front_end;

const Platform platform_native = {&libretro_display, &libretro_input, &libretro_sound};
