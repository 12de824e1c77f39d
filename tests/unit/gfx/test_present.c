#include "gfx/draw.h"
#include "gfx/enlarge.h"
#include "unit/gfx/chance.h"
#include "unit/gfx/reference.h"
#include "unit/unit.h"

#include <string.h>

enum {
    BUFFER_BYTES = 1 << 19,
    UNTOUCHED = 0x5a,
    FRAMES = 6,
};

static Canvas canvas;
static Presenter presenter;
static Random chance;
static _Alignas(64) uint8_t buffers[SURFACE_BUFFERS][BUFFER_BYTES];
static uint8_t expected[BUFFER_BYTES];
static uint8_t uploaded[BUFFER_BYTES]; // what a driver that copies only the damage would show

// Far more shapes than layout_choose gives, but small enough to check quickly.
static Layout chance_layout(void)
{
    Layout layout = {.rotation = 90 * random_between(&chance, 0, 3)};
    bool long_rows = random_chance(&chance, 10);
    int columns = long_rows ? random_between(&chance, 505, 512) : random_between(&chance, 1, 70);
    int rows = random_between(&chance, 1, long_rows ? 4 : 20);
    if (!long_rows && random_chance(&chance, 5)) {
        columns = random_between(&chance, 1, 3);
        rows = random_between(&chance, 505, 512);
    }
    layout.scale_x = random_between(&chance, 1, random_chance(&chance, 80) ? 4 : 10);
    layout.scale_y = random_between(&chance, 1, 4);
    if (random_chance(&chance, 40)) // 720p and 1080p have loops of their own
        layout.scale_x = layout.scale_y = random_between(&chance, 3, 4);
    layout.canvas_width = layout.rotation % 180 ? rows : columns;
    layout.canvas_height = layout.rotation % 180 ? columns : rows;
    int left = random_chance(&chance, 50) ? 0 : random_between(&chance, 1, 5);
    int top = random_between(&chance, 0, 2);
    layout.on_screen = (Rect){left, top, columns * layout.scale_x, rows * layout.scale_y};
    layout.screen_width = left + layout.on_screen.width + random_between(&chance, 0, 3);
    layout.screen_height = top + layout.on_screen.height + random_between(&chance, 0, 2);
    return layout;
}

static Surface chance_surface(const Layout *layout, uint32_t epoch)
{
    Surface surface = {.width = layout->screen_width, .height = layout->screen_height};
    surface.format = random_chance(&chance, 50) ? PIXEL_RGB565 : PIXEL_XRGB8888;
    surface.pitch = (surface.width + random_between(&chance, 0, 3)) * format_bytes(surface.format);
    if (random_chance(&chance, 50))
        surface.pitch += 64 - surface.pitch % 64;
    surface.epoch = epoch;
    return surface;
}

static void draw_something(void)
{
    if (random_chance(&chance, 80))
        canvas_clear(&canvas,
                     random_chance(&chance, 80) ? canvas.background : random_next(&chance) >> 8);
    for (int count = random_between(&chance, 0, 3); count > 0; count--) {
        Paint paint = chance_paint(&chance);
        draw_pixel(&canvas, chance_point(&chance, &canvas, 0), paint);
        if (random_chance(&chance, 30))
            draw_fill(&canvas, chance_rect(&chance, &canvas), paint);
        if (random_chance(&chance, 40))
            sprite_draw(&canvas, SPRITE_SHIP_P1, count, chance_point(&chance, &canvas, 4));
    }
}

static void upload(const Surface *surface, const Damage *damage)
{
    int bytes = format_bytes(surface->format);
    assert_in_range(damage->count, 0, DAMAGE_RECTS_MAX);
    for (const Rect *rect = damage->rects; rect < damage->rects + damage->count; rect++) {
        Rect inside = rect_intersect(*rect, (Rect){0, 0, surface->width, surface->height});
        assert_memory_equal(&inside, rect, sizeof inside);
        for (int y = rect->y; y < rect->y + rect->height; y++) {
            int start = y * surface->pitch + rect->x * bytes;
            memcpy(&uploaded[start], &surface->pixels[start], rect->width * bytes);
        }
    }
}

static void lose_contents(int size)
{
    memset(buffers[0], UNTOUCHED, size);
    memset(buffers[1], UNTOUCHED, size);
    memset(expected, UNTOUCHED, size);
    memset(uploaded, UNTOUCHED, size);
}

TEST(both_buffers_and_the_damage_match_full_redraws_on_any_screen)
{
    chance = random_seeded(1);
    for (uint32_t round = 0; round < 400; round++) {
        Layout layout = chance_layout();
        Surface surface = chance_surface(&layout, round);
        bool scanlines = random_chance(&chance, 30);
        int size = surface.pitch * surface.height + 64;
        assert_true(size <= BUFFER_BYTES);
        lose_contents(size);
        canvas_init(&canvas, layout.canvas_width, layout.canvas_height);

        for (int frame = 0; frame < FRAMES; frame++) {
            draw_something();
            if (random_chance(&chance, 20))
                draw_something(); // a frame that was never presented
            if (random_chance(&chance, 5))
                scanlines = !scanlines;
            if (random_chance(&chance, 5)) {
                surface.epoch += 1000;
                lose_contents(size);
            }
            surface.buffer ^= random_chance(&chance, 85); // a failed flip repeats a buffer
            surface.pixels = expected;
            reference_present(&canvas, &layout, scanlines, &surface);

            Damage damage;
            surface.pixels = buffers[surface.buffer];
            present(&presenter, &canvas, &layout, scanlines, &surface, &damage);
            upload(&surface, &damage);
            if (memcmp(surface.pixels, expected, size) != 0 ||
                memcmp(uploaded, expected, size) != 0)
                fail_msg("round %u, frame %d: turned %d, scale %dx%d, format %d", round, frame,
                         layout.rotation, layout.scale_x, layout.scale_y, surface.format);
        }
    }
}

TEST(the_plain_presenter_writes_what_the_fast_one_does)
{
    chance = random_seeded(2);
    for (uint32_t round = 0; round < 200; round++) {
        Layout layout = chance_layout();
        Surface surface = chance_surface(&layout, round);
        bool scanlines = random_chance(&chance, 30);
        int size = surface.pitch * surface.height + 64;
        lose_contents(size);
        canvas_init(&canvas, layout.canvas_width, layout.canvas_height);
        draw_something();
        ShadowBuffer *shadow = &presenter.shadow;
        shadow_buffer_update(shadow, &canvas, layout.rotation, true);
        Changes stale[CANVAS_SIDE_MAX] = {0};
        for (int y = 0; y < shadow->height; y++) {
            stale[y] = changes_up_to(shadow->width);
            for (int i = 0; i < CHANGE_WORDS; i++)
                stale[y].words[i] &= (uint64_t)random_next(&chance) << 32 | random_next(&chance);
        }

        surface.pixels = buffers[0];
        enlarge_plain(&surface, &layout, scanlines, shadow, stale);
        surface.pixels = buffers[1];
        enlarge_fast(&surface, &layout, scanlines, shadow, stale);
        assert_memory_equal(buffers[0], buffers[1], size);
    }
}

TEST(a_screen_of_224_or_200_lines_shows_every_row_and_no_stale_one)
{
    for (int lines = 200; lines <= 224; lines += 24) {
        Layout layout;
        assert_true(layout_choose(&layout, 320, lines, 0, PIXELS_AUTO));
        canvas_init(&canvas, layout.canvas_width, layout.canvas_height);
        Surface surface = {.width = 320, .height = lines, .pitch = 320 * 4, .epoch = lines};
        lose_contents(BUFFER_BYTES);
        for (int y = 0; y < canvas.height; y++) {
            canvas_clear(&canvas, COLOUR_BLACK);
            draw_pixel(&canvas, (Point){319, y}, paint_solid(COLOUR_WHITE));
            surface.buffer = y % SURFACE_BUFFERS;
            surface.pixels = buffers[surface.buffer];
            Damage damage;
            present(&presenter, &canvas, &layout, true, &surface, &damage);
            int lit = 0;
            for (int line = 0; line < lines; line++) {
                int blue = surface.pixels[line * surface.pitch + 319 * 4];
                lit += blue > 0;
                assert_true(blue == 0 || (blue >= 127 && int_abs(line - y * lines / 240) <= 1));
            }
            assert_int_equal(lit, 1);
            assert_int_equal(surface.pixels[lines * surface.pitch], UNTOUCHED);
        }
    }
}

TEST(drawing_the_same_picture_again_writes_nothing)
{
    for (int rotation = 0; rotation < 360; rotation += 90) {
        Layout layout;
        assert_true(layout_choose(&layout, 322, 243, rotation, PIXELS_AUTO));
        canvas_init(&canvas, layout.canvas_width, layout.canvas_height);
        Surface surface = {.width = 322, .height = 243, .pitch = 322 * 4};
        Damage damage;
        for (int frame = 0; frame < 4; frame++) {
            canvas_clear(&canvas, 0x102030);
            sprite_draw(&canvas, SPRITE_SHIP_P1, 0, (Point){100, 100});
            surface.buffer = frame % SURFACE_BUFFERS;
            surface.pixels = frame < SURFACE_BUFFERS ? buffers[frame] : NULL;
            present(&presenter, &canvas, &layout, false, &surface, &damage);
            assert_int_equal(damage.count, frame < SURFACE_BUFFERS);
        }

        draw_pixel(&canvas, (Point){50, 60}, paint_solid(COLOUR_WHITE));
        surface.pixels = buffers[surface.buffer];
        present(&presenter, &canvas, &layout, false, &surface, &damage);
        assert_int_equal(damage.count, 1);
        assert_int_equal(damage.rects[0].width * damage.rects[0].height, QUAD_PIXELS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_buffers_and_the_damage_match_full_redraws_on_any_screen),
        cmocka_unit_test(the_plain_presenter_writes_what_the_fast_one_does),
        cmocka_unit_test(a_screen_of_224_or_200_lines_shows_every_row_and_no_stale_one),
        cmocka_unit_test(drawing_the_same_picture_again_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
