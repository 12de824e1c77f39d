#include "gfx/brush.h"
#include "gfx/draw.h"
#include "gfx/spans.h"
#include "gfx/sprite.h"
#include "unit/gfx/chance.h"
#include "unit/gfx/reference.h"
#include "unit/unit.h"

#include <math.h>

static Canvas canvas, expected;
static Random chance;

// Both canvases get the same size, speckles, clip and origin.
static void start_case(int side_max)
{
    int width = random_between(&chance, 1, side_max);
    int height = random_between(&chance, 1, 48);
    canvas_init(&canvas, width, height);
    canvas_init(&expected, width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            canvas.pixels[y * CANVAS_STRIDE + x] = expected.pixels[y * CANVAS_STRIDE + x] =
                random_next(&chance) | ALPHA_BITS;
    if (random_chance(&chance, 50))
        canvas_enter(&canvas, chance_rect(&chance, &canvas));
    expected.viewport = canvas.viewport;
}

static void assert_as_expected(void)
{
    for (int y = 0; y < canvas.height; y++)
        assert_memory_equal(&canvas.pixels[y * CANVAS_STRIDE], &expected.pixels[y * CANVAS_STRIDE],
                            canvas.width * sizeof(uint32_t));
}

static int chance_cell(SpriteId sprite)
{
    return random_between(&chance, 0, sheets[sprite].frames * sheets[sprite].headings - 1);
}

static SpriteStyle chance_style(SpriteId sprite)
{
    static Paint rows[CANVAS_SIDE_MAX];
    SpriteStyle style = {.paint = chance_paint(&chance)};
    if (random_chance(&chance, 50))
        style.paint = sprite_faded(random_between(&chance, 0, 400)).paint;
    style.silhouette = random_chance(&chance, 25);
    style.flipped = random_chance(&chance, 50);
    if (random_chance(&chance, 20)) {
        for (int y = 0; y < sheets[sprite].height; y++)
            rows[y] = chance_paint(&chance);
        style.row_paints = rows;
    }
    return style;
}

TEST(sprites_match_the_reference_in_every_style_and_at_every_edge)
{
    chance = random_seeded(1);
    for (int i = 0; i < 2500; i++) {
        start_case(i % 20 ? 64 : CANVAS_SIDE_MAX);
        SpriteId sprite = i / 2 % SPRITE_COUNT;
        int cell = chance_cell(sprite);
        Point at = chance_point(&chance, &canvas, sheets[sprite].width / 3);
        SpriteStyle style = i % 2 ? chance_style(sprite) : sprite_faded(OPAQUE);
        if (i % 2)
            sprite_draw_styled(&canvas, sprite, cell, at, style);
        else
            sprite_draw(&canvas, sprite, cell, at);
        reference_sprite(&expected, sprite, cell, at, style);
        assert_as_expected();
    }
}

TEST(sprites_wholly_in_view_match_the_reference)
{
    chance = random_seeded(6);
    for (SpriteId sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        const SpriteStyle styles[] = {sprite_faded(OPAQUE),
                                      {paint_solid(0xc04080)},
                                      {paint_solid(COLOUR_BLACK)},
                                      sprite_silhouette(0x20e060, OPAQUE),
                                      sprite_faded(100)};
        for (int i = 0; i < COUNT_OF(styles); i++) {
            int cell = chance_cell(sprite);
            Point at = sprite_from_corner(sprite, (Point){i, 1});
            canvas_init(&canvas, int_min(sheets[sprite].width + i + 1, CANVAS_SIDE_MAX),
                        sheets[sprite].height + 2);
            canvas_init(&expected, canvas.width, canvas.height);
            canvas_clear(&canvas, 0x305070);
            canvas_clear(&expected, 0x305070);
            sprite_draw_styled(&canvas, sprite, cell, at, styles[i]);
            reference_sprite(&expected, sprite, cell, at, styles[i]);
            assert_as_expected();
        }
    }
}

TEST(a_sprite_is_what_it_says_it_paints_at_each_pixel)
{
    chance = random_seeded(9);
    for (SpriteId sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        start_case(64);
        const int cell = chance_cell(sprite), opacity = sprite % 2 ? OPAQUE : 100;
        const Point at = chance_point(&chance, &canvas, 0), origin = canvas.viewport.origin;
        for (int y = -origin.y; y < canvas.height - origin.y; y++)
            for (int x = -origin.x; x < canvas.width - origin.x; x++)
                draw_pixel(&canvas, (Point){x, y},
                           sprite_paint_at(sprite, cell, (Point){x - at.x, y - at.y}, opacity));
        reference_sprite(&expected, sprite, cell, at, sprite_faded(opacity));
        assert_as_expected();
    }
}

TEST(dimming_halves_the_way_to_the_background_inside_its_rectangle_alone)
{
    chance = random_seeded(7);
    for (int i = 0; i < 200; i++) {
        const int halvings = 1 + i % 3;
        const int dimmed[] = {0xc0, 0x70, 0x48, 0x34}; // from 0xc0, towards 0x20
        canvas_init(&canvas, 300, 6);
        canvas_clear(&canvas, 0x202020);
        Rect lit = chance_rect(&chance, &canvas);
        Rect rect = chance_rect(&chance, &canvas);
        draw_fill(&canvas, lit, paint_solid(0xc0c0c0));
        if (i % 2)
            canvas_keep(&canvas, 1);
        draw_dim(&canvas, rect, halvings);
        for (Point at = {0}; at.y < canvas.height; at.y++) {
            for (at.x = 0; at.x < canvas.width; at.x++) {
                int level =
                    rect_contains(lit, at) ? dimmed[rect_contains(rect, at) * halvings] : 0x20;
                assert_int_equal(canvas_pixel(&canvas, at.x, at.y), level * 0x010101);
            }
        }
    }
}

TEST(a_flash_is_nested_discs_of_light)
{
    static Canvas discs;
    chance = random_seeded(8);
    for (int i = 0; i < 100; i++) {
        const Point centre = {random_between(&chance, -20, 100), random_between(&chance, -20, 60)};
        const int radius = random_between(&chance, 0, 50);
        const Rect drawn = chance_rect(&chance, &canvas), clip = chance_rect(&chance, &canvas);
        for (int flash = 0; flash < 2; flash++) {
            Canvas *one = flash ? &canvas : &discs;
            canvas_init(one, 80, 40);
            canvas_clear(one, 0x102030);
            draw_fill(one, drawn, paint_solid(0xc08040));
            if (i % 2)
                canvas_enter(one, clip);
        }
        draw_flash(&canvas, centre, radius, COLOUR_WHITE, 20 * FLASH_RINGS);
        for (int ring = 0; ring < FLASH_RINGS; ring++)
            draw_disc(&discs, centre, radius - radius * ring / FLASH_RINGS,
                      paint_additive(COLOUR_WHITE, 20));
        for (int y = 0; y < canvas.height; y++)
            assert_memory_equal(&canvas.pixels[y * CANVAS_STRIDE], &discs.pixels[y * CANVAS_STRIDE],
                                canvas.width * sizeof *canvas.pixels);
        assert_memory_equal(canvas.inked, discs.inked, sizeof canvas.inked);
    }
}

TEST(a_row_or_column_of_pixels_is_clipped_like_single_ones)
{
    chance = random_seeded(9);
    for (int i = 0; i < 200; i++) {
        start_case(40);
        Paint pixels[30];
        Point at = chance_point(&chance, &canvas, 20);
        for (int n = 0; n < COUNT_OF(pixels); n++) {
            pixels[n] = paint_solid(random_next(&chance) >> 8);
            reference_pixel(&expected, at.x + (i % 2 ? 0 : n), at.y + (i % 2 ? n : 0), pixels[n]);
        }
        draw_pixels(&canvas, at, i % 2, pixels, COUNT_OF(pixels));
        assert_as_expected();
    }
}

// What was unpacked last must outlast the wrap, or a frame would unpack its whole picture again.
TEST(a_full_cache_of_spans_forgets_only_its_oldest_cells)
{
    chance = random_seeded(5);
    int bytes = 0;
    const Spans *last = NULL;
    for (SpriteId sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        for (int i = 0; i < 2 * sheets[sprite].frames * sheets[sprite].headings; i++) {
            const bool fresh =
                !spans_cached[packed_sheets[sprite].first_cell + i / 2][i % 2].starts[0];
            const Spans *spans = spans_of(sprite, i / 2, i % 2);
            bytes += (int)((spans->starts[SPAN_KINDS] - spans->starts[0]) * sizeof(Span));
            assert_true(!last || last->starts[0]);
            last = fresh ? spans : last;
        }
    }
    assert_true(bytes > SPAN_CACHE_BYTES);
    for (SpriteId sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        start_case(64);
        sprite_draw(&canvas, sprite, 0, (Point){8, 8});
        reference_sprite(&expected, sprite, 0, (Point){8, 8}, sprite_faded(OPAQUE));
        assert_as_expected();
    }
}

TEST(blending_is_exact_for_every_opacity_over_every_value)
{
    for (int opacity = 0; opacity <= OPAQUE; opacity++) {
        canvas_init(&canvas, 259, 2);
        canvas_init(&expected, 259, 2);
        for (int x = 0; x < 259; x++) {
            draw_fill(&canvas, (Rect){x, 0, 1, 2}, paint_solid(x % 256 * 0x010101));
            reference_fill(&expected, (Rect){x, 0, 1, 2}, paint_solid(x % 256 * 0x010101));
        }
        Paint paints[] = {paint_alpha(0xff8001, opacity), paint_additive(0x01ff80, opacity)};
        for (int y = 0; y < 2; y++) {
            draw_fill(&canvas, (Rect){0, y, 259, 1}, paints[y]);
            reference_fill(&expected, (Rect){0, y, 259, 1}, paints[y]);
        }
        assert_as_expected();
    }
    assert_int_equal(paint_alpha(0xff8000, 128).argb, 0x80804000);
    assert_int_equal(paint_additive(0xff8000, 128).argb, 0x00804000);
    assert_int_equal(colour_mix(0xff0000, 0x0000ff, 51), 0xcc0033);
}

static bool in_disc(int radius, int x, int y)
{
    return hypot(x, y) < radius + 0.5;
}

TEST(shapes_paint_their_own_pixels_once)
{
    chance = random_seeded(2);
    for (int i = 0; i < 600; i++) {
        start_case(i % 2 ? 64 : 300); // wide fills have a loop of their own
        Paint paint = chance_paint(&chance);
        Rect rect = chance_rect(&chance, &canvas);
        Point centre = chance_point(&chance, &canvas, 4);
        int radius = random_between(&chance, 0, 20);

        draw_fill(&canvas, rect, paint);
        reference_fill(&expected, rect, paint);
        draw_outline(&canvas, rect, paint);
        for (int y = rect.y; y < rect.y + rect.height; y++)
            for (int x = rect.x; x < rect.x + rect.width; x++)
                if (!rect_contains(rect_inset(rect, 1), (Point){x, y}))
                    reference_pixel(&expected, x, y, paint);

        draw_disc(&canvas, centre, radius, paint);
        draw_circle(&canvas, centre, radius, paint);
        for (int y = -radius; y <= radius; y++) {
            for (int x = -radius; x <= radius; x++) {
                bool inner =
                    in_disc(radius, int_abs(x) + 1, y) && in_disc(radius, x, int_abs(y) + 1);
                for (int coats = in_disc(radius, x, y) ? 2 - inner : 0; coats > 0; coats--)
                    reference_pixel(&expected, centre.x + x, centre.y + y, paint);
            }
        }
        assert_as_expected();
    }
}

TEST(a_line_joins_its_ends_within_half_a_pixel)
{
    for (int i = 0; i < 21 * 21; i++) {
        int dx = i % 21 - 10;
        int dy = i / 21 - 10;
        canvas_init(&canvas, 21, 21);
        draw_line(&canvas, (Point){10, 10}, (Point){10 + dx, 10 + dy}, paint_additive(1, OPAQUE));
        int length = int_max(int_abs(dx), int_abs(dy));
        int painted = 0;
        for (int y = -10; y <= 10; y++) {
            for (int x = -10; x <= 10; x++) {
                Colour coats = canvas_pixel(&canvas, 10 + x, 10 + y);
                painted += (int)coats;
                assert_true(!coats || 2 * int_abs(x * dy - y * dx) <= length);
            }
        }
        assert_int_equal(painted, length + 1);
        assert_int_equal(canvas_pixel(&canvas, 10, 10), 1);
        assert_int_equal(canvas_pixel(&canvas, 10 + dx, 10 + dy), 1);
    }
}

TEST(tiles_repeat_in_both_directions)
{
    chance = random_seeded(3);
    const SpriteId tile = SPRITE_SHIP_P1;
    const Sheet *sheet = &sheets[tile];
    for (int i = 0; i < 40; i++) {
        start_case(64);
        Rect area = chance_rect(&chance, &canvas);
        Point scroll = chance_point(&chance, &canvas, 40);
        tiles_draw(&canvas, tile, area, scroll);

        canvas_enter(&expected, area);
        for (int row = -4; row < 11; row++) {
            for (int column = -4; column < 15; column++) {
                Point corner = {column * sheet->width - scroll.x, row * sheet->height - scroll.y};
                reference_sprite(&expected, tile, 0, sprite_from_corner(tile, corner),
                                 sprite_faded(OPAQUE));
            }
        }
        assert_as_expected();
    }
}

TEST(clearing_removes_all_that_was_drawn)
{
    chance = random_seeded(4);
    canvas_init(&canvas, 101, 50);
    for (int i = 0; i < 300; i++) {
        canvas_shift(&canvas, (Point){i % 7, -(i % 5)});
        SpriteId sprite = i % SPRITE_COUNT;
        sprite_draw(&canvas, sprite, 0, chance_point(&chance, &canvas, 8));
        draw_circle(&canvas, chance_point(&chance, &canvas, 8), i % 30, paint_solid(COLOUR_WHITE));
        draw_pixel(&canvas, chance_point(&chance, &canvas, 8), paint_solid(COLOUR_WHITE));
        const Brush brush = brush_of(&canvas);
        for (int blocks = 0; blocks < 8; blocks++)
            brush_block(&brush, chance_point(&chance, &canvas, 2), COLOUR_WHITE, COLOUR_WHITE);
        Colour colour = i / 10;
        canvas_clear(&canvas, colour);
        for (int at = 0; at < 101 * 50; at++)
            if (canvas_pixel(&canvas, at % 101, at / 101) != colour)
                fail_msg("case %d left a pixel", i);
    }
}

TEST(a_large_sprite_marks_the_runs_that_it_reaches_and_not_its_whole_box)
{
    static const SpriteId large[] = {SPRITE_MIST, SPRITE_LANDMARKS_SUN, SPRITE_NEBULA_TEAL};
    chance = random_seeded(11);
    canvas_init(&canvas, CANVAS_SIDE_MAX, 40);
    for (int i = 0; i < 150; i++) {
        const SpriteId sprite = large[i % COUNT_OF(large)];
        sprite_draw_styled(&canvas, sprite, chance_cell(sprite), chance_point(&chance, &canvas, 60),
                           chance_style(sprite));
        canvas_clear(&canvas, COLOUR_BLACK);
        for (int at = 0; at < canvas.width * canvas.height; at++)
            if (canvas_pixel(&canvas, at % canvas.width, at / canvas.width) != COLOUR_BLACK)
                fail_msg("case %d left a pixel", i);
    }
    canvas_init(&canvas, 200, 100);
    sprite_draw(&canvas, SPRITE_MIST, 0, (Point){100, 50});
    const Rect box = rect_moved(spans_of(SPRITE_MIST, 0, false)->bounds, (Point){100, 50});
    assert_true(canvas.inked[box.y] && canvas.inked[box.y] != runs_covering(box.x, box.width));
}

TEST(restoring_brings_back_the_kept_picture_round_what_is_covered)
{
    chance = random_seeded(8);
    for (uint32_t name = 1; name < 100; name++) {
        canvas_init(&canvas, 70, 20);
        canvas_init(&expected, 70, 20);
        Rect patch = chance_rect(&chance, &canvas);
        Paint paint = chance_paint(&chance);
        draw_fill(&canvas, patch, paint);
        draw_fill(&expected, patch, paint);
        canvas_keep(&canvas, name);

        draw_fill(&canvas, chance_rect(&chance, &canvas), paint_solid(COLOUR_WHITE));
        Rect covered = chance_rect(&chance, &canvas);
        assert_false(canvas_restore(&canvas, name + 1, covered));
        assert_true(canvas_restore(&canvas, name, covered));
        draw_fill(&canvas, covered, paint_solid(name));
        draw_fill(&expected, covered, paint_solid(name));
        assert_as_expected();

        canvas_clear(&canvas, COLOUR_BLACK);
        canvas_clear(&expected, COLOUR_BLACK);
        assert_as_expected();
        assert_false(canvas_restore(&canvas, name, covered));
    }
}

TEST(magnifying_doubles_the_middle_of_an_area)
{
    chance = random_seeded(10);
    for (int i = 0; i < 200; i++) {
        start_case(40);
        const Rect area = chance_rect(&chance, &canvas), part = canvas_claim(&canvas, area);
        canvas_magnify(&canvas, area);
        for (Point at = {0}; at.y < canvas.height; at.y++) {
            for (at.x = 0; at.x < canvas.width; at.x++) {
                Point from = {part.x + part.width / 4 + (at.x - part.x) / 2,
                              part.y + (at.y - part.y + part.height / 2) / 2};
                from = rect_contains(part, at) ? from : at;
                assert_int_equal(canvas_pixel(&canvas, at.x, at.y),
                                 canvas_pixel(&expected, from.x, from.y));
            }
        }
    }
}

TEST(shrinking_fits_and_loses_no_thin_line)
{
    Rect area = canvas_fit(480, 270, (Rect){0, 0, 320, 240});
    assert_memory_equal(&area, (&(Rect){0, 30, 320, 180}), sizeof area);
    Rect small = canvas_fit(320, 240, (Rect){0, 0, 480, 270});
    assert_memory_equal(&small, (&(Rect){80, 15, 320, 240}), sizeof small);

    canvas_init(&expected, 480, 270);
    canvas_init(&canvas, 320, 240);
    for (int x = 470; x < 480; x++) {
        canvas_clear(&expected, COLOUR_BLACK);
        draw_fill(&expected, (Rect){x, 0, 1, 270}, paint_solid(0xfe));
        canvas_shrink(&canvas, area, &expected);
        Colour light = 0;
        for (int column = 0; column < 320; column++)
            light += canvas_pixel(&canvas, column, 209) + canvas_pixel(&canvas, column, 210);
        assert_true(light == 0x7f || light == 0xfe);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprites_match_the_reference_in_every_style_and_at_every_edge),
        cmocka_unit_test(sprites_wholly_in_view_match_the_reference),
        cmocka_unit_test(a_sprite_is_what_it_says_it_paints_at_each_pixel),
        cmocka_unit_test(dimming_halves_the_way_to_the_background_inside_its_rectangle_alone),
        cmocka_unit_test(a_row_or_column_of_pixels_is_clipped_like_single_ones),
        cmocka_unit_test(a_full_cache_of_spans_forgets_only_its_oldest_cells),
        cmocka_unit_test(blending_is_exact_for_every_opacity_over_every_value),
        cmocka_unit_test(shapes_paint_their_own_pixels_once),
        cmocka_unit_test(a_line_joins_its_ends_within_half_a_pixel),
        cmocka_unit_test(a_flash_is_nested_discs_of_light),
        cmocka_unit_test(tiles_repeat_in_both_directions),
        cmocka_unit_test(clearing_removes_all_that_was_drawn),
        cmocka_unit_test(a_large_sprite_marks_the_runs_that_it_reaches_and_not_its_whole_box),
        cmocka_unit_test(restoring_brings_back_the_kept_picture_round_what_is_covered),
        cmocka_unit_test(magnifying_doubles_the_middle_of_an_area),
        cmocka_unit_test(shrinking_fits_and_loses_no_thin_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
