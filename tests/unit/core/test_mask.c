#include "core/random.h"
#include "gfx/packed.h"
#include "unit/gfx/reference.h"
#include "unit/unit.h"

#include <string.h>

enum {
    SIDE_MAX = 150
};

typedef uint64_t Rows[SIDE_MAX * 3];

static Random chance;

static Mask chance_mask(Rows rows)
{
    static const int widths[] = {1, 8, 31, 32, 33, 63, 64, 65, 128, 129, SIDE_MAX};
    int width = widths[random_between(&chance, 0, COUNT_OF(widths) - 1)];
    int height = random_between(&chance, 1, 12);
    int percent = random_between(&chance, 1, 30);
    memset(rows, 0, sizeof(Rows));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            rows[y * ((width + 63) / 64) + x / 64] |= (uint64_t)random_chance(&chance, percent)
                                                      << x % 64;
    return (Mask){(int16_t)(-width / 2), (int16_t)(-height / 2), (int16_t)width, (int16_t)height,
                  rows};
}

TEST(hits_and_overlaps_match_the_reference)
{
    chance = random_seeded(1);
    int hits = 0;
    for (int pair = 0; pair < 300; pair++) {
        Rows a_rows, b_rows;
        Mask a = chance_mask(a_rows);
        Mask b = chance_mask(b_rows);
        Point b_at = {-3, 5};
        int reach = (a.width + b.width) / 2 + 2;
        for (int x = -reach; x <= reach; x++) {
            Point a_at = {b_at.x + x, b_at.y + random_between(&chance, -8, 8)};
            Rect expected = reference_mask_overlap(&a, a_at, &b, b_at);
            Rect found = mask_overlap(&a, a_at, &b, b_at);
            assert_memory_equal(&found, &expected, sizeof found);
            assert_int_equal(mask_hits(&a, a_at, &b, b_at), !rect_is_empty(expected));
            hits += !rect_is_empty(expected);
        }
    }
    assert_between(hits, 5000, 30000);
}

TEST(a_dot_cannot_tunnel_through_a_thin_diagonal_at_any_speed)
{
    const Mask dot = {0, 0, 1, 1, (const uint64_t[]){1}};
    uint64_t rows[64];
    for (int y = 0; y < 64; y++)
        rows[y] = (uint64_t)1 << y;
    const Mask diagonal = {-32, -32, 64, 64, rows};

    chance = random_seeded(2);
    for (int i = 0; i < 5000; i++) {
        int along = random_between(&chance, -20, 20);
        int dx = random_between(&chance, 1, 200);
        int dy = random_between(&chance, -200, 0);
        int side = random_sign(&chance);
        Point from = {along + side * dx, along + side * dy};
        Point to = {along - side * dx + i % 2, along - side * dy - i % 2 * side};
        if ((from.x > from.y) == (to.x > to.y))
            continue;
        Point contact;
        assert_true(mask_sweep(&dot, from, to, &diagonal, (Point){0, 0}, &contact));
        assert_int_equal(contact.x, contact.y);
        assert_near(contact.x, along, 12);
    }
}

TEST(a_sweep_finds_the_first_touch_and_includes_both_ends)
{
    const Mask bar = {0, 0, 4, 1, (const uint64_t[]){15}};
    const Point origin = {0, 0};
    Point contact;
    assert_true(mask_sweep(&bar, (Point){50, 0}, (Point){-50, 0}, &bar, origin, &contact));
    assert_int_equal(contact.x, 3);
    assert_true(mask_sweep(&bar, (Point){0, -9}, origin, &bar, origin, &contact));
    assert_true(mask_sweep(&bar, origin, origin, &bar, origin, &contact));
    assert_false(mask_sweep(&bar, (Point){50, 0}, (Point){4, 0}, &bar, origin, &contact));
    assert_false(mask_sweep(&bar, (Point){-20, 5}, (Point){5, -20}, &bar, origin, &contact));
}

TEST(every_baked_mask_lies_on_its_own_picture)
{
    static uint32_t pixels[BAKED_CELL_PIXELS_MAX];
    for (SpriteId sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        const Sheet *sheet = &sheets[sprite];
        for (int cell = 0; sheet->masks && cell < sheet->frames * sheet->headings; cell++) {
            const Mask *mask = &sheet->masks[cell];
            Rect box = mask_box(mask, (Point){sheet->width / 2, sheet->height / 2});
            packed_read(sprite, cell, pixels);
            for (int y = 0; y < box.height; y++)
                for (int x = 0; x < box.width; x++)
                    assert_true(!mask_at(mask, x, y) ||
                                pixels[(box.y + y) * sheet->width + box.x + x]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hits_and_overlaps_match_the_reference),
        cmocka_unit_test(a_dot_cannot_tunnel_through_a_thin_diagonal_at_any_speed),
        cmocka_unit_test(a_sweep_finds_the_first_touch_and_includes_both_ends),
        cmocka_unit_test(every_baked_mask_lies_on_its_own_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
