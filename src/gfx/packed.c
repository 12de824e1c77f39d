#include "gfx/packed.h"

void packed_read(SpriteId sprite, int cell, uint32_t *pixels)
{
    const PackedSheet *sheet = &packed_sheets[sprite];
    const uint32_t *palette = &packed_colours[sheet->first_colour];
    const uint8_t *next = &packed_bytes[packed_cells[sheet->first_cell + cell]];
    const uint32_t *end = pixels + sheets[sprite].width * sheets[sprite].height;

    while (pixels < end) {
        int length = *next % PACKET_LENGTH_MAX + 1;
        int kind = *next++ - (length - 1);
        if (kind == PACKET_COPY) {
            const uint32_t *earlier = pixels - (next[0] | next[1] << 8);
            next += 2;
            while (length--)
                *pixels++ = *earlier++;
        } else {
            uint32_t repeated = kind == PACKET_REPEAT ? palette[*next++] : 0;
            while (length--)
                *pixels++ = kind == PACKET_LITERAL ? palette[*next++] : repeated;
        }
    }
}
