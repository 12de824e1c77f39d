// SDL's id for a pad: bus, CRC of the name, vendor, product and version, as little-endian words.
// A pad with no vendor or product has the start of its name in place of the last three.
#pragma once

#include "platform/controls/traits.h"

enum {
    GUID_CRC = 2, // where each word is
    GUID_VENDOR = 4,
    GUID_PRODUCT = 8,
    GUID_VERSION = 12,
};

// From the name, model and keys already in `traits`.
void pad_guid_make(Traits *traits, int bus, int version);
uint16_t pad_guid_crc(const char *name);

static inline uint16_t pad_guid_word(const uint8_t guid[GUID_BYTES], int at)
{
    return (uint16_t)(guid[at] | guid[at + 1] << 8);
}
