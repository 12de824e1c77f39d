// How tools/bake_sprites packs a cell: its palette indices in reading order, as a series of
// packets. A packet's first byte is its kind plus its length less one.
#pragma once

enum {
    PACKET_LENGTH_MAX = 64,
    PACKET_SKIP = 0 * PACKET_LENGTH_MAX,    // transparent pixels
    PACKET_REPEAT = 1 * PACKET_LENGTH_MAX,  // then the one index that they all have
    PACKET_LITERAL = 2 * PACKET_LENGTH_MAX, // then an index for each
    PACKET_COPY = 3 * PACKET_LENGTH_MAX,    // then how many pixels back they were, low byte first
    CELL_SIDE_MAX = 512,
};
