// Sound through ALSA, on a thread of its own. Built with ALSA=0, it is a driver that does nothing.
#pragma once

#include "platform/sound.h"

extern const SoundDriver alsa_sound;
