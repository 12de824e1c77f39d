#include "platform/platform.h"

#include "platform/linux/alsa.h"
#include "platform/linux/evdev.h"
#include "platform/linux/kms/kms.h"

const Platform platform_native = {&kms_display, &evdev_input, &alsa_sound};
