#include "gfx/text.h"
#include "unit/gfx/reference.h"
#include "unit/unit.h"

static Canvas canvas, expected;
static const TextStyle WHITE = {.colour = COLOUR_WHITE};

static void start_case(void)
{
    canvas_init(&canvas, 120, 60);
    canvas_init(&expected, 120, 60);
    canvas_clear(&canvas, 0x204060);
    canvas_clear(&expected, 0x204060);
}

static void assert_as_expected(void)
{
    assert_memory_equal(canvas.pixels, expected.pixels, 60 * CANVAS_STRIDE * sizeof(uint32_t));
}

static void expect_glyph(SpriteId font, char letter, int x, int y, SpriteStyle style)
{
    reference_sprite(&expected, font, letter - ' ', sprite_from_corner(font, (Point){x, y}), style);
}

TEST(lines_are_aligned_coloured_and_shadowed)
{
    start_case();
    TextStyle style = {.colour = 0xff8000, .align = ALIGN_RIGHT, .shadow = true, .fade = 55};
    text_printf(&canvas, (Point){50, 5}, style, "%d\nA ", 7);
    for (int shadow = 1; shadow >= 0; shadow--) {
        SpriteStyle ink = {.paint = paint_alpha(shadow ? COLOUR_BLACK : 0xff8000, 200)};
        expect_glyph(SPRITE_FONT, '7', 44 + shadow, 5 + shadow, ink);
        expect_glyph(SPRITE_FONT, 'A', 38 + shadow, 15 + shadow, ink);
    }
    assert_as_expected();
}

TEST(a_gradient_runs_from_the_top_of_the_cell_to_the_bottom)
{
    start_case();
    TextStyle style = {FONT_LARGE, ALIGN_CENTRE, 0xff0000, .gradient = true, .bottom = 0x0000ff};
    text_draw(&canvas, (Point){50, 5}, style, "e");
    Paint rows[14];
    assert_int_equal(text_height(FONT_LARGE), COUNT_OF(rows));
    for (int y = 0; y < 14; y++)
        rows[y] = paint_solid((255 - y * 255 / 13) << 16 | y * 255 / 13);
    expect_glyph(SPRITE_FONT_LARGE, 'e', 44, 5, (SpriteStyle){.row_paints = rows});
    assert_as_expected();
}

TEST(each_character_that_the_fonts_lack_is_one_box)
{
    start_case();
    const char *text = "a\xd0\x96\xe4\xb8\xad\xf0\x9f\x9a\x80z\x80\x01\xff";
    text_draw(&canvas, (Point){0, 0}, WHITE, text);
    text_draw(&expected, (Point){0, 0}, WHITE, "a\x7f\x7f\x7fz\x7f\x7f\x7f");
    assert_as_expected();
    assert_int_equal(text_width(FONT_SMALL, text), 8 * 6);
    assert_int_equal(text_width(FONT_LARGE, "a\nabc\n"), 3 * 12);
    assert_int_equal(text_width(FONT_LARGE, ""), 0);
}

TEST(wrapping_breaks_at_spaces_then_within_words)
{
    static const struct {
        const char *text, *wrapped;
        int lines;
    } cases[] = {
        {"one two six", "one\ntwo\nsix", 3},
        {"ab cde f", "ab cde\nf", 2},
        {"abcdefghijklmn", "abcdef\nghijkl\nmn", 3},
        {"abcdef\nx", "abcdef\nx", 2},
        {"abcdef  \nx", "abcdef\nx", 2},
        {"abc     def", "abc\ndef", 2},
        {"a\n\n b", "a\n\n b", 3},
        {"abcdef ", "abcdef", 1},
    };
    const TextStyle right = {.colour = COLOUR_WHITE, .align = ALIGN_RIGHT};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_case();
        int height = text_draw_wrapped(&canvas, (Rect){10, 0, 40, 60}, right, cases[i].text);
        text_draw(&expected, (Point){50, 0}, right, cases[i].wrapped);
        assert_as_expected();
        assert_int_equal(height, cases[i].lines * text_line_height(FONT_SMALL));
        assert_int_equal(text_wrapped_height(FONT_SMALL, 40, cases[i].text), height);
    }
}

TEST(wrapping_stops_at_the_bottom_of_the_box)
{
    start_case();
    text_draw_wrapped(&canvas, (Rect){0, 0, 0, 27}, WHITE, "abcd");
    text_draw(&expected, (Point){0, 0}, WHITE, "a\nb");
    assert_as_expected();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_aligned_coloured_and_shadowed),
        cmocka_unit_test(a_gradient_runs_from_the_top_of_the_cell_to_the_bottom),
        cmocka_unit_test(each_character_that_the_fonts_lack_is_one_box),
        cmocka_unit_test(wrapping_breaks_at_spaces_then_within_words),
        cmocka_unit_test(wrapping_stops_at_the_bottom_of_the_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
