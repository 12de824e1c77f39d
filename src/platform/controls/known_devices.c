#include "platform/controls/known_devices.h"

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

static bool is_listed(const Traits *traits, const uint32_t *models, int count)
{
    for (int i = 0; i < count; i++)
        if (traits->model == models[i])
            return true;
    return false;
}

static bool is_called(const Traits *traits, const char *const *words)
{
    for (; *words; words++)
        if (strcasestr(traits->name, *words))
            return true;
    return false;
}

#define IS_CALLED(traits, ...) is_called(traits, (const char *const[]){__VA_ARGS__, NULL})

bool known_encoder(const Traits *traits)
{
    return is_listed(traits, encoders, COUNT_OF(encoders));
}

bool known_x_arcade(const Traits *traits)
{
    return IS_CALLED(traits, "x-arcade", "xarcade", "xgaming");
}

bool known_keyboard_encoder(const Traits *traits)
{
    return traits->model >> 16 == VENDOR_ULTIMARC || known_x_arcade(traits) ||
           IS_CALLED(traits, "i-pac", "j-pac", "mini-pac", "keywiz", "picade", "arcade",
                     "retrogame");
}

Knob known_knob(const Traits *traits)
{
    if (traits->model == EGRET_MINI_PADDLE)
        return KNOB_WHEEL;
    bool spinner = is_listed(traits, spinners, COUNT_OF(spinners)) ||
                   IS_CALLED(traits, "spinner", "spintrak", "turbotwist");
    return spinner ? KNOB_ANY_AXIS : KNOB_NONE;
}

PadLetters known_letters(const Traits *traits)
{
    if (IS_CALLED(traits, "wii remote classic")) // assets/controllers.txt maps it by letter
        return LETTERS_XBOX;
    uint32_t vendor = traits->model >> 16;
    return vendor == VENDOR_SONY ? LETTERS_SONY : vendor == VENDOR_NINTENDO ? LETTERS_NINTENDO : 0;
}
