// A row of a mask is a machine word, so one shift and one AND compare 64 pixels.
#include "core/mask.h"

enum {
    WORD_BITS = 64
};

// The 64 pixels of row `y` from column `x` rightwards; zeroes past the end of the row.
static inline uint64_t pixels_from(const Mask *mask, unsigned x, unsigned y)
{
    unsigned words = (mask->width + WORD_BITS - 1U) / WORD_BITS;
    unsigned word = x / WORD_BITS;
    unsigned shift = x % WORD_BITS;
    const uint64_t *row = &mask->rows[y * words];
    uint64_t pixels = row[word] >> shift;
    if (shift && word + 1 < words)
        pixels |= row[word + 1] << (WORD_BITS - shift);
    return pixels;
}

Rect mask_overlap(const Mask *a, Point a_at, const Mask *b, Point b_at)
{
    Rect a_box = mask_box(a, a_at);
    Rect b_box = mask_box(b, b_at);
    Rect both = rect_intersect(a_box, b_box);
    Rect overlap = {0};
    for (int y = both.y; y < both.y + both.height; y++) {
        for (int x = both.x; x < both.x + both.width; x += WORD_BITS) {
            uint64_t shared =
                pixels_from(a, x - a_box.x, y - a_box.y) & pixels_from(b, x - b_box.x, y - b_box.y);
            if (shared) {
                int first = __builtin_ctzll(shared);
                int end = WORD_BITS - __builtin_clzll(shared);
                overlap = rect_union(overlap, (Rect){x + first, y, end - first, 1});
            }
        }
    }
    return overlap;
}

// For masks with more than one word to a row.
static bool wide_masks_hit(const Mask *a, Rect a_box, const Mask *b, Rect b_box)
{
    Rect both = rect_intersect(a_box, b_box);
    for (int x = both.x; x < both.x + both.width; x += WORD_BITS)
        for (int y = both.y; y < both.y + both.height; y++)
            if (pixels_from(a, x - a_box.x, y - a_box.y) & pixels_from(b, x - b_box.x, y - b_box.y))
                return true;
    return false;
}

bool mask_hits(const Mask *a, Point a_at, const Mask *b, Point b_at)
{
    Rect a_box = mask_box(a, a_at);
    Rect b_box = mask_box(b, b_at);
    Rect both = rect_intersect(a_box, b_box);
    if (rect_is_empty(both))
        return false;
    if (a->width > WORD_BITS || b->width > WORD_BITS)
        return wide_masks_hit(a, a_box, b, b_box);

    const uint64_t *a_rows = &a->rows[both.y - a_box.y];
    const uint64_t *b_rows = &b->rows[both.y - b_box.y];
    int a_shift = both.x - a_box.x;
    int b_shift = both.x - b_box.x;
    // Most hits show in the middle, so work outwards from there.
    int up = (both.height - 1) / 2;
    int down = both.height / 2;
    for (; up >= 0; up--, down++)
        if ((a_rows[up] >> a_shift & b_rows[up] >> b_shift) |
            (a_rows[down] >> a_shift & b_rows[down] >> b_shift))
            return true;
    return false;
}

bool mask_sweep(const Mask *a, Point from, Point to, const Mask *b, Point b_at, Point *contact)
{
    Rect swept = rect_union(mask_box(a, from), mask_box(a, to));
    if (rect_is_empty(rect_intersect(swept, mask_box(b, b_at))))
        return false;

    // One axis at a time: a diagonal step could slip through a diagonal line.
    int across = int_abs(to.x - from.x);
    int down = int_abs(to.y - from.y);
    int drift = across - down; // which axis is behind the true line
    Point at = from;
    while (!mask_hits(a, at, b, b_at)) {
        if (at.x == to.x && at.y == to.y)
            return false;
        if (drift > 0) {
            at.x += int_sign(to.x - from.x);
            drift -= 2 * down;
        } else {
            at.y += int_sign(to.y - from.y);
            drift += 2 * across;
        }
    }
    *contact = at;
    return true;
}
