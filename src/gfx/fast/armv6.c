// The presenter for a Pi Zero or 1, which has no vector unit.
#include "gfx/enlarge.h"

#ifdef ENLARGE_ARMV6
#include "gfx/fast/rows.h"
#include "gfx/pixel.h"

enum {
    SCALE_720P = 3,
    QUAD_BYTES_720P = QUAD_PIXELS * BLOCK_BYTES_720P_565,
};

// Two pixels in RGB565 fill a whole number of words; at an odd scale they share the middle one.
SPECIALISED uint32_t *widen_pair(uint32_t *words, uint32_t left, uint32_t right, Block block)
{
    const uint32_t pair = block.rgb565 ? pair_to_565(left, right) : 0;
    for (int copies = block.bytes / 4; copies > 0; copies--)
        *words++ = block.rgb565 ? low_halves(pair, pair) : left;
    if (block.bytes % 4)
        *words++ = pair;
    for (int copies = block.bytes / 4; copies > 0; copies--)
        *words++ = block.rgb565 ? high_halves(pair, pair) : right;
    return words;
}

SPECIALISED void widen_quad(void *to, Quad quad, Block block)
{
    widen_pair(widen_pair(to, quad.a, quad.b, block), quad.c, quad.d, block);
}

// Writes a quad to `rows` rows, each pixel three times over. The six words are made once, and
// leave as one burst a row, which uncached memory needs and GCC does not make.
SPECIALISED void triple_quad(uint8_t *screen, int pitch, int rows, Quad quad)
{
    // A store-multiple takes its registers in the order of their numbers.
    register uint32_t ab __asm__("r1") = pair_to_565(quad.a, quad.b);
    register uint32_t cd __asm__("r4") = pair_to_565(quad.c, quad.d);
    register uint32_t aa __asm__("r0") = low_halves(ab, ab);
    register uint32_t bb __asm__("r2") = high_halves(ab, ab);
    register uint32_t cc __asm__("r3") = low_halves(cd, cd);
    register uint32_t dd __asm__("r5") = high_halves(cd, cd);
#pragma GCC unroll 3
    for (; rows > 0; rows--, screen += pitch)
        __asm__ volatile("stm %0, {r0-r5}"
                         :
                         : "r"(screen), "r"(aa), "r"(ab), "r"(bb), "r"(cc), "r"(cd), "r"(dd)
                         : "memory");
}

// A Pi Zero's default: 720p in RGB565.
SPECIALISED void triple(const Surface *surface, const Layout *layout, bool scanlines,
                        const ShadowBuffer *shadow, const Changes *stale)
{
    const int pitch = surface->pitch;
    uint8_t *row = screen_corner(surface, layout);
    for (int y = 0; y < shadow->height; y++, row += SCALE_720P * pitch) {
        for (int i = 0; i < CHANGE_WORDS; i++) {
            ChangeWord word =
                whole_quads(surface, layout, scanlines, shadow, stale[y].words[i], i, y);
            const uint32_t *pixels = &shadow->pixels[y * CANVAS_STRIDE + i * CHANGE_WORD_PIXELS];
            uint8_t *screen = row + i * CHANGE_WORD_QUADS * QUAD_BYTES_720P;
            // Or GCC would keep their parts instead, and run out of registers.
            __asm__("" : "+r"(pixels), "+r"(screen));
            for (; word; word &= word - 1) {
                const int place = __builtin_ctzl(word);
                const Quad quad = quad_load(&pixels[place * QUAD_PIXELS]);
                uint8_t *to = screen + place * QUAD_BYTES_720P;
                triple_quad(to, pitch, SCALE_720P - scanlines, quad);
                if (scanlines)
                    triple_quad(to + (SCALE_720P - 1) * pitch, pitch, 1, quad_dimmed(quad));
            }
        }
    }
}

void enlarge_fast(const Surface *surface, const Layout *layout, bool scanlines,
                  const ShadowBuffer *shadow, const Changes *stale)
{
    const Block block = block_of(surface, layout);
    bool rows_start_on_words = surface->pitch % 4 == 0 && layout->on_screen.x % 2 == 0;
    bool triples = block.rgb565 && layout->scale_x == SCALE_720P && layout->scale_y == SCALE_720P &&
                   rows_start_on_words;
    if (triples && scanlines)
        triple(surface, layout, true, shadow, stale);
    else if (triples)
        triple(surface, layout, false, shadow, stale);
    else if (!block.rgb565 && block.bytes == BLOCK_BYTES_1080P)
        enlarge_by_rows(surface, layout, scanlines, shadow, stale, (Block){BLOCK_BYTES_1080P});
    else
        enlarge_by_rows(surface, layout, scanlines, shadow, stale, block);
}
#endif
