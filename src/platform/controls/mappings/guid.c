#include "platform/controls/mappings/mappings.h"

#include <string.h>
#include <strings.h>

enum {
    CRC_POLYNOMIAL = 0xa001, // CRC-16/ARC, reflected
    XBOX_ELITE_2 = 0x045e0b05,
    ATARI_VCS_CLASSIC = 0x32501001,
    ATARI_VCS_MODERN = 0x32501002,
};

uint16_t pad_guid_crc(const char *name)
{
    unsigned crc = 0;
    for (; *name; name++) {
        crc ^= (unsigned char)*name;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    }
    return (uint16_t)crc;
}

// SDL2 drops spare spaces, and a maker's name that the kernel has put before itself.
static const char *tidy(const char *name, char copy[INPUT_NAME_MAX])
{
    size_t length = 0;
    for (name += strspn(name, " "); *name; name++)
        if (*name != ' ' || (name[1] != ' ' && name[1]))
            copy[length++] = *name;
    copy[length] = '\0';
    for (const char *gap = strchr(copy, ' '); gap; gap = strchr(gap + 1, ' '))
        if (strncasecmp(copy, gap + 1, (size_t)(gap + 1 - copy)) == 0)
            return gap + 1;
    return copy;
}

static void put_word(Capabilities *caps, int at, uint32_t word)
{
    caps->guid[at] = (uint8_t)word;
    caps->guid[at + 1] = (uint8_t)(word >> 8);
}

// SDL files these under another version than they report.
static int version_in_mappings(const Capabilities *caps, int version)
{
    if (caps->model == XBOX_ELITE_2 && version == 0x0903)
        return caps_has_key(caps, BTN_TRIGGER_HAPPY1) ? 0x0902 : version;
    return caps->model == ATARI_VCS_CLASSIC || caps->model == ATARI_VCS_MODERN ? 0 : version;
}

void pad_guid_make(Capabilities *caps, int bus, int version)
{
    char copy[INPUT_NAME_MAX];
    const char *name = tidy(caps->name, copy);
    memset(caps->guid, 0, GUID_BYTES);
    put_word(caps, 0, (uint32_t)bus);
    put_word(caps, GUID_CRC, pad_guid_crc(name));
    if (caps->model >> 16 && (uint16_t)caps->model) {
        put_word(caps, GUID_VENDOR, caps->model >> 16);
        put_word(caps, GUID_PRODUCT, caps->model);
        put_word(caps, GUID_VERSION, (uint32_t)version_in_mappings(caps, version));
    } else {
        memcpy(caps->guid + GUID_VENDOR, name, strnlen(name, GUID_BYTES - GUID_VENDOR - 1));
    }
}
