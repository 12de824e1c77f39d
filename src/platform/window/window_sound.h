// Sound through SDL2, on whichever output the desktop has chosen.
#pragma once

#include "platform/sound.h"

extern const SoundDriver window_sound;
