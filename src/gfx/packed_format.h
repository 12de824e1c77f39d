// How tools/bake_sprites packs a cell: its palette indices in reading order, as a stream of bits,
// lowest first. Each packet is one of these:
//
//   0, an index             one pixel; the index has as many bits as the sheet's palette needs
//   1, a Source, a length   pixels that are the same as earlier ones
//
// A length with n bits below its top one is n zeroes, a one, and then those bits.
#pragma once

typedef enum {
    SOURCE_LEFT,  // the pixel before, again and again
    SOURCE_ABOVE, // the row above
    SOURCE_NEAR,  // then NEAR_BITS, for near_back
    SOURCE_FAR,   // then FAR_BITS: how many pixels back, less one
} Source;

enum {
    SOURCE_BITS = 2,
    NEAR_BITS = 5,
    FAR_BITS = 11,
    COPY_LENGTH_MAX = 1023,
    CELL_SIDE_MAX = 512,
};

// How many pixels back a near source is: up to three rows above, and up to four to either side.
static inline int near_back(int near, int width)
{
    int rows = near / 8;
    int left = near % 8;
    return rows ? rows * width + left - 3 : left + 2;
}
