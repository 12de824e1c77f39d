// Turns pixel art without blurring it or inventing colours. Sampling the cell itself would leave
// ragged edges, so it is first enlarged by a rule that straightens staircases (Scale2x).
#include "core/fixed.h"
#include "tools/sprites/picture.h"

#include <math.h>

enum {
    DOUBLINGS = 3
};

// The pixel at (x, y) of the cell once it has been doubled that many times.
static uint8_t enlarged(const Cell *cell, int doublings, int x, int y)
{
    if (doublings == 0)
        return cell_at(cell, x, y);

    // This pixel is one corner of a coarser one. It takes the colour of the two neighbours that
    // meet at that corner, if they make a diagonal edge there.
    int level = doublings - 1;
    int dx = x & 1 ? 1 : -1;
    int dy = y & 1 ? 1 : -1;
    x >>= 1;
    y >>= 1;
    uint8_t beside = enlarged(cell, level, x + dx, y);
    bool diagonal = beside == enlarged(cell, level, x, y + dy) &&
                    beside != enlarged(cell, level, x - dx, y) &&
                    beside != enlarged(cell, level, x, y - dy);
    return diagonal ? beside : enlarged(cell, level, x, y);
}

// Masks are part of the rules, so every machine must bake the same ones. Rounding to fixed point
// hides any difference in the last digits of its libm.
static int64_t to_fixed(double value)
{
    return lround(value * FIXED_ONE);
}

void cell_rotate(Cell *cell, int step, int steps)
{
    static Cell source;
    source = *cell;

    int size = cell->width;
    int doublings = step * 4 % steps == 0 ? 0 : DOUBLINGS; // quarter turns are exact
    int64_t cosine = to_fixed(cos(2 * M_PI * step / steps));
    int64_t sine = to_fixed(sin(2 * M_PI * step / steps));
    int shift = FIXED_SHIFT + 1 - doublings;

    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            // In half pixels, from the middle of the cell to the middle of this pixel.
            int dx = 2 * x + 1 - size;
            int dy = 2 * y + 1 - size;
            int source_x = (int)((FIXED(size) + dx * cosine + dy * sine) >> shift);
            int source_y = (int)((FIXED(size) - dx * sine + dy * cosine) >> shift);
            cell->indices[y * size + x] = enlarged(&source, doublings, source_x, source_y);
        }
    }
}
