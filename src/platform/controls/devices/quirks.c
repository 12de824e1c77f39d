#include "platform/controls/devices/device.h"

#include <string.h>

enum {
    VENDOR_SONY = 0x054c,
    VENDOR_NINTENDO = 0x057e,
    VENDOR_ULTIMARC = 0xd209,
};

static const uint32_t encoders[] = {
    0x00790006, // DragonRise, and the "zero delay" boards
    0x16c005e1, // Xin-Mo
    0x16c075e1, // 3H Dual Arcade
    0x03140326, // Juyao
    0x03140328,
};

static const uint32_t spinners[] = {
    0xd20915a2, // Ultimarc SpinTrak
    0x32be1420, // GRS and Atari button-hole spinners
};

#define EGRET_MINI_PADDLE 0x0ae40701U

static bool is_listed(const Capabilities *caps, const uint32_t *models, int count)
{
    for (int i = 0; i < count; i++)
        if (caps->model == models[i])
            return true;
    return false;
}

static bool is_called(const Capabilities *caps, const char *const *words)
{
    for (; *words; words++)
        if (strcasestr(caps->name, *words))
            return true;
    return false;
}

#define IS_CALLED(caps, ...) is_called(caps, (const char *const[]){__VA_ARGS__, NULL})

bool quirk_is_encoder(const Capabilities *caps)
{
    return is_listed(caps, encoders, COUNT_OF(encoders));
}

bool quirk_is_x_arcade(const Capabilities *caps)
{
    return IS_CALLED(caps, "x-arcade", "xarcade", "xgaming");
}

bool quirk_is_keyboard_encoder(const Capabilities *caps)
{
    return caps->model >> 16 == VENDOR_ULTIMARC || quirk_is_x_arcade(caps) ||
           IS_CALLED(caps, "i-pac", "j-pac", "mini-pac", "keywiz", "picade", "arcade", "retrogame");
}

Knob quirk_knob(const Capabilities *caps)
{
    if (caps->model == EGRET_MINI_PADDLE)
        return KNOB_WHEEL;
    bool spinner = is_listed(caps, spinners, COUNT_OF(spinners)) ||
                   IS_CALLED(caps, "spinner", "spintrak", "turbotwist");
    return spinner ? KNOB_ANY_AXIS : KNOB_NONE;
}

PadLetters quirk_letters(const Capabilities *caps)
{
    if (IS_CALLED(caps, "wii remote classic")) // assets/controllers.txt maps it by letter
        return LETTERS_XBOX;
    uint32_t vendor = caps->model >> 16;
    return vendor == VENDOR_SONY ? LETTERS_SONY : vendor == VENDOR_NINTENDO ? LETTERS_NINTENDO : 0;
}
