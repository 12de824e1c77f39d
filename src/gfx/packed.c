#include "gfx/packed.h"

#include <string.h>

// At least 25 bits, starting with bit number `place`. Every target is little-endian.
static inline uint32_t peek(uint32_t place)
{
    uint32_t word;
    memcpy(&word, &packed_bytes[place / 8], sizeof word);
    return word >> place % 8;
}

static inline int take_bits(uint32_t *place, int count)
{
    uint32_t bits = peek(*place) & ((1U << count) - 1);
    *place += count;
    return (int)bits;
}

static inline int take_back(uint32_t *place, int width)
{
    switch ((Source)take_bits(place, SOURCE_BITS)) {
    case SOURCE_LEFT:
        return 1;
    case SOURCE_ABOVE:
        return width;
    case SOURCE_NEAR:
        return near_back(take_bits(place, NEAR_BITS), width);
    default:
        return take_bits(place, FAR_BITS) + 1;
    }
}

static inline int take_length(uint32_t *place)
{
    int low_bits = __builtin_ctz(peek(*place));
    *place += low_bits + 1;
    return 1 << low_bits | take_bits(place, low_bits);
}

void packed_read(SpriteId sprite, int cell, uint32_t *pixels)
{
    const PackedSheet sheet = packed_sheets[sprite];
    const uint32_t *palette = &packed_colours[sheet.first_colour];
    const int width = sheets[sprite].width;
    const uint32_t *end = pixels + width * sheets[sprite].height;

    for (uint32_t place = packed_cells[sheet.first_cell + cell]; pixels < end;) {
        if (!take_bits(&place, 1)) {
            *pixels++ = palette[take_bits(&place, sheet.index_bits)];
            continue;
        }
        const uint32_t *earlier = pixels - take_back(&place, width);
        const uint32_t *last = pixels + take_length(&place);
        if (earlier == pixels - 1) // most are, and need not be read again and again
            for (const uint32_t same = *earlier; pixels < last;)
                *pixels++ = same;
        while (pixels < last)
            *pixels++ = *earlier++;
    }
}
