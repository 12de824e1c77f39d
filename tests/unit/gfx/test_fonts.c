// The fonts, judged by the pixels that text leaves.
#include "unit/unit.h"

#include "gfx/glyphs.h"
#include "gfx/text.h"

#include <ctype.h>
#include <string.h>

enum {
    SIDE = 32,
    CORNER = 5,
};

typedef struct {
    int at[SIDE][SIDE];
} Ink;

static const TextStyle styles[] = {
    {FONT_SMALL, .colour = COLOUR_WHITE},
    {FONT_SMALL, .colour = COLOUR_WHITE, .outline = true},
    {FONT_LARGE, .colour = COLOUR_WHITE},
};

static Canvas canvas;

// Blurred by a pixel, as a glance sees it.
static Ink ink_on_canvas(void)
{
    Ink ink = {0};
    for (int y = 1; y < SIDE - 1; y++)
        for (int x = 1; x < SIDE - 1; x++)
            for (int down = -1; down <= 1 && canvas_pixel(&canvas, x, y); down++)
                for (int across = -1; across <= 1; across++)
                    ink.at[y + down][x + across] += (2 - int_abs(down)) * (2 - int_abs(across));
    return ink;
}

static Ink ink_of(TextStyle style, const char *text)
{
    canvas_init(&canvas, SIDE, SIDE);
    text_draw(&canvas, (Point){CORNER, CORNER}, style, text);
    return ink_on_canvas();
}

// Of the ink of both, how much lies where the other has none.
static int percent_apart(const Ink *a, const Ink *b)
{
    int apart = 0, all = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            apart += int_abs(a->at[y][x] - b->at[y][x]);
            all += a->at[y][x] + b->at[y][x];
        }
    }
    return 100 * apart / int_max(all, 1);
}

// A word helps to tell its letters apart, but nothing helps a digit.
static int percent_needed(int a, int b)
{
    if (a == '0' && b == '8')
        return 15;
    return isdigit(a) && isdigit(b) ? 12 : isdigit(a) || isdigit(b) ? 8 : 6;
}

TEST(no_two_characters_look_alike)
{
    static Ink inks[127];
    for (const TextStyle *style = styles; style < styles + COUNT_OF(styles); style++) {
        for (int b = '!'; b <= '~'; b++) {
            inks[b] = ink_of(*style, (char[]){(char)b, 0});
            for (int a = '!'; a < b; a++) {
                int apart = percent_apart(&inks[a], &inks[b]);
                bool one_letter = style->font == FONT_LARGE && toupper(b) == a;
                if (!one_letter && apart < percent_needed(a, b))
                    fail_msg("font %d: %c and %c are %d%% apart", style->font, a, b, apart);
            }
        }
    }
}

TEST(nor_do_the_digits_of_long_scores_and_chains)
{
    static const SpriteId sets[] = {SPRITE_NARROW_DIGITS, SPRITE_CHAIN_DIGITS};
    static Ink inks[10];
    for (int set = 0; set < COUNT_OF(sets); set++) {
        for (int b = 0; b < 10; b++) {
            canvas_init(&canvas, SIDE, SIDE);
            text_draw_digits(&canvas, (Point){CORNER, CORNER}, sets[set], styles[0],
                             (char[]){(char)('0' + b), 0});
            inks[b] = ink_on_canvas();
            for (int a = 0; a < b; a++) {
                int apart = percent_apart(&inks[a], &inks[b]);
                if (apart < percent_needed('0' + a, '0' + b))
                    fail_msg("set %d: %d and %d are %d%% apart", set, a, b, apart);
            }
        }
    }
}

static bool look_the_same(TextStyle style, const char *a, const char *b)
{
    Ink first = ink_of(style, a);
    Ink second = ink_of(style, b);
    return memcmp(&first, &second, sizeof first) == 0;
}

TEST(european_letters_quotes_and_dashes_are_drawn)
{
    const char *text = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ"
                       "ĀāĂăĄąĆćČčĎďĐđĒēĖėĘęĚěĞğĢģĦħĪīĮįİıĶķĹĺĻļĽľŁłŃńŅņŇňŐőŒœŔŕŘřŚśŞşŠš"
                       "ŢţŤťŪūŮůŰűŲųŴŵŶŷŸŹźŻżŽžȘșȚț‘’“”‚„«»‹›–—…¡¿°×·•€£";
    while (*text) {
        char character[8] = "";
        const char *start = text;
        glyph_take(&text);
        memcpy(character, start, text - start);
        for (const TextStyle *style = styles; style < styles + COUNT_OF(styles); style++) {
            assert_int_equal(text_width(style->font, character), text_width(style->font, "a"));
            if (look_the_same(*style, character, "\x7f") || look_the_same(*style, character, " "))
                fail_msg("font %d lacks %s", style->font, character);
        }
    }
}

TEST(each_accent_has_a_look_of_its_own)
{
    static const char *const letters[] = {"U", "Ù", "Ú", "Û", "Ũ", "Ū",
                                          "Ŭ", "Ü", "Ů", "Ű", "Ǔ", "Ų"};
    for (const TextStyle *style = styles; style < styles + COUNT_OF(styles); style++)
        for (int b = 0; b < COUNT_OF(letters); b++)
            for (int a = 0; a < b; a++)
                assert_false(look_the_same(*style, letters[a], letters[b]));
}

TEST(an_accent_saved_apart_from_its_letter_looks_the_same)
{
    assert_true(look_the_same(styles[0], "e\u0301!", "é!"));
    assert_true(look_the_same(styles[0], "i\u0308", "ï"));
    assert_true(look_the_same(styles[2], "C\u0327", "Ç"));
    assert_int_equal(text_width(FONT_SMALL, "e\u0301\u0323a\u00a0b"),
                     text_width(FONT_SMALL, "ea b"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_characters_look_alike),
        cmocka_unit_test(nor_do_the_digits_of_long_scores_and_chains),
        cmocka_unit_test(european_letters_quotes_and_dashes_are_drawn),
        cmocka_unit_test(each_accent_has_a_look_of_its_own),
        cmocka_unit_test(an_accent_saved_apart_from_its_letter_looks_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
