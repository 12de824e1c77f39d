#include "gfx/enlarge.h"

#include "gfx/layout.h"
#include "gfx/quad.h"

#include <string.h>

void enlarge_row(const Enlargement *how, uint8_t *screen, const uint32_t *row, Runs runs)
{
    static uint8_t line[LAYOUT_SCREEN_MAX * 4 + sizeof(Quad)];
    for (Stretch s; runs_take(&runs, &s);) {
        int count = int_min(s.right, how->width) - s.left;
        for (int y = 0; y < how->block_height; y++) {
            bool dim = how->scanlines && y && y == how->block_height - 1;
            for (int i = 0; (y == 0 || dim) && i < count; i++) {
                Quad quad = quad_splat(row[s.left + i]);
                if (dim)
                    quad = quad_tint(quad, quad_splat(0xff000000 + 0x010101 * SCANLINE_BRIGHTNESS));
                if (how->format == PIXEL_RGB565)
                    quad = quad_to_565(quad);
                for (int b = 0; b < how->block_bytes; b += 16)
                    memcpy(line + i * how->block_bytes + b, &quad, 16);
            }
            memcpy(screen + y * how->pitch + s.left * how->block_bytes, line,
                   count * how->block_bytes);
        }
    }
}
