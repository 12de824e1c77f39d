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

// clang-format off
// Makes `left` two pixels in RGB565, as pair_to_565 does. It spoils `right` and r5.
#define PAIR_TO_565(left, right)                                                                   \
    "pkhtb r5, " right ", " left ", asr #16\n"                                                     \
    "pkhbt " right ", " left ", " right ", lsl #16\n"                                              \
    "and " left ", %[red], r5, lsl #8\n"                                                           \
    "and r5, %[green], " right ", lsr #5\n"                                                        \
    "and " right ", " right ", %[red], lsr #8\n"                                                   \
    "orr " left ", " left ", r5\n"

// Writes the chosen quads to three rows, each pixel three times over. A quad's six words are made
// once, and leave as one burst a row, which uncached memory needs and GCC does not make.
SPECIALISED void triple_quads(uint8_t *screen, int pitch,
                                                   const uint32_t *pixels, ChangeWord quads)
{
    __asm__ volatile("1: rsb r0, %[quads], #0\n" // skips to the next quad that is wanted
                     "and r0, r0, %[quads]\n"
                     "clz r0, r0\n"
                     "rsb r0, r0, #31\n"
                     "lsr %[quads], %[quads], r0\n"
                     "lsr %[quads], %[quads], #1\n"
                     "add %[pixels], %[pixels], r0, lsl #4\n"
                     "add r0, r0, r0, lsl #1\n"
                     "add %[screen], %[screen], r0, lsl #3\n"
                     "2: ldm %[pixels]!, {r0-r3}\n"
                     PAIR_TO_565("r0", "r1") "orr r1, r0, r1, lsr #3\n"
                     PAIR_TO_565("r2", "r3") "orr r4, r2, r3, lsr #3\n"
                     "pkhbt r0, r1, r1, lsl #16\n"
                     "pkhtb r2, r1, r1, asr #16\n"
                     "pkhbt r3, r4, r4, lsl #16\n"
                     "pkhtb r5, r4, r4, asr #16\n"
                     "add ip, %[screen], %[pitch]\n"
                     "stm %[screen]!, {r0-r5}\n"
                     "stm ip, {r0-r5}\n"
                     "add ip, ip, %[pitch]\n"
                     "stm ip, {r0-r5}\n"
                     "lsrs %[quads], %[quads], #1\n"
                     "bcs 2b\n"
                     "lslne %[quads], %[quads], #1\n"
                     "bne 1b\n"
                     : [quads] "+&r"(quads), [pixels] "+&r"(pixels), [screen] "+&r"(screen)
                     : [pitch] "r"(pitch), [red] "r"(0xf800f800), [green] "r"(0x07e007e0)
                     : "r0", "r1", "r2", "r3", "r4", "r5", "ip", "cc", "memory");
}
// clang-format on

// One quad of that, on any number of rows.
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

// Like triple_quads, with scanlines, which dim the third row.
SPECIALISED void triple_striped_quads(uint8_t *screen, int pitch, const uint32_t *pixels,
                                      ChangeWord quads)
{
    for (; quads; quads &= quads - 1) {
        const int place = __builtin_ctzl(quads);
        const Quad quad = quad_load(&pixels[place * QUAD_PIXELS]);
        uint8_t *to = screen + place * QUAD_BYTES_720P;
        triple_quad(to, pitch, SCALE_720P - 1, quad);
        triple_quad(to + (SCALE_720P - 1) * pitch, pitch, 1, quad_dimmed(quad));
    }
}

// 1280 columns hold 426 pixels, so each row ends with a pair.
static __attribute__((noinline)) void triple_pair(uint8_t *screen, int pitch, const uint32_t *pair)
{
    for (int rows = SCALE_720P; rows > 0; rows--, screen += pitch)
        widen_pair((void *)screen, pair[0], pair[1], (Block){BLOCK_BYTES_720P_565, true});
}

// A Pi Zero's default: 720p in RGB565.
SPECIALISED void triple(const Surface *surface, const Layout *layout, bool scanlines,
                        const ShadowBuffer *shadow, const Changes *stale)
{
    const int pitch = surface->pitch;
    uint8_t *row = screen_corner(surface, layout);
    for (int y = 0; y < shadow->height; y++, row += SCALE_720P * pitch) {
#pragma GCC unroll 4
        for (int i = 0; i < CHANGE_WORDS; i++) {
            ChangeWord word = stale[y].words[i];
            if (!word)
                continue;
            const uint32_t *pixels = &shadow->pixels[y * CANVAS_STRIDE + i * CHANGE_WORD_PIXELS];
            uint8_t *screen = row + i * CHANGE_WORD_QUADS * QUAD_BYTES_720P;
            const unsigned room = shadow->width - i * CHANGE_WORD_PIXELS;
            if (room < CHANGE_WORD_PIXELS && word >> room / QUAD_PIXELS) {
                if (!scanlines && room % QUAD_PIXELS == 2)
                    triple_pair(screen + room / QUAD_PIXELS * QUAD_BYTES_720P, pitch,
                                &pixels[room - 2]);
                else
                    whole_quads(surface, layout, scanlines, shadow, word, i, y);
                word &= (1UL << room / QUAD_PIXELS) - 1;
            }
            if (scanlines)
                triple_striped_quads(screen, pitch, pixels, word);
            else if (word)
                triple_quads(screen, pitch, pixels, word);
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
