// The presenter for a PC.
#include "gfx/enlarge.h"

#ifdef ENLARGE_SSE2
#include "gfx/fast/rows.h"

enum {
    SCALE_1080P = 4
};

SPECIALISED void widen_quad(void *to, Quad quad, Block block)
{
    widen_by_splats(to, quad, block);
}

// An ordinary store first fetches its cache line, and pushes the canvas out to make room. These
// streaming ones fill a whole line, and go straight to memory.
SPECIALISED void stream_line(uint8_t *screen, Quad quad)
{
    Quad *to = (Quad *)screen;
    _mm_stream_si128(to, _mm_shuffle_epi32(quad, _MM_SHUFFLE(0, 0, 0, 0)));
    _mm_stream_si128(to + 1, _mm_shuffle_epi32(quad, _MM_SHUFFLE(1, 1, 1, 1)));
    _mm_stream_si128(to + 2, _mm_shuffle_epi32(quad, _MM_SHUFFLE(2, 2, 2, 2)));
    _mm_stream_si128(to + 3, _mm_shuffle_epi32(quad, _MM_SHUFFLE(3, 3, 3, 3)));
}

// Each quad goes from a register to one cache line on each of its four rows.
static void quadruple(const Surface *surface, const Layout *layout, bool scanlines,
                      const ShadowBuffer *shadow, const Changes *stale)
{
    const int pitch = surface->pitch;
    uint8_t *screen = screen_corner(surface, layout);
    for (int y = 0; y < shadow->height; y++, screen += SCALE_1080P * pitch) {
        for (int i = 0; i < CHANGE_WORDS; i++) {
            ChangeWord word =
                whole_quads(surface, layout, scanlines, shadow, stale[y].words[i], i, y);
            for (; word; word &= word - 1) {
                const int x = i * CHANGE_WORD_PIXELS + __builtin_ctzl(word) * QUAD_PIXELS;
                const Quad quad = quad_load(&shadow->pixels[y * CANVAS_STRIDE + x]);
                uint8_t *to = screen + x * BLOCK_BYTES_1080P;
                stream_line(to, quad);
                stream_line(to + pitch, quad);
                stream_line(to + 2 * pitch, quad);
                stream_line(to + 3 * pitch, scanlines ? quad_dimmed(quad) : quad);
            }
        }
    }
    _mm_sfence(); // or they could still be on their way at the flip
}

void enlarge_fast(const Surface *surface, const Layout *layout, bool scanlines,
                  const ShadowBuffer *shadow, const Changes *stale)
{
    const Block block = block_of(surface, layout);
    bool rows_start_on_lines =
        ((uintptr_t)screen_corner(surface, layout) | surface->pitch) % CACHE_LINE_BYTES == 0;
    if (!block.rgb565 && layout->scale_x == SCALE_1080P && layout->scale_y == SCALE_1080P &&
        rows_start_on_lines)
        quadruple(surface, layout, scanlines, shadow, stale);
    else
        enlarge_by_rows(surface, layout, scanlines, shadow, stale, block);
}
#endif
