#include "gfx/packed.h"
#include "gfx/paint.h"
#include "unit/unit.h"

#include <png.h>

static void assert_first_cell_is(SpriteId sprite, const char *path)
{
    static uint32_t drawn[1 << 20], unpacked[BAKED_CELL_PIXELS_MAX];
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_BGRA;
    assert_true(PNG_IMAGE_SIZE(image) <= sizeof drawn);
    assert_true(png_image_finish_read(&image, NULL, drawn, 0, NULL));

    packed_read(sprite, 0, unpacked);
    const Sheet *sheet = &sheets[sprite];
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        uint32_t pixel = drawn[i / sheet->width * image.width + i % sheet->width];
        assert_int_equal(unpacked[i], paint_alpha(pixel, (int)(pixel >> 24)).argb);
    }
}

TEST(cells_unpack_to_what_the_artist_drew)
{
    assert_first_cell_is(SPRITE_LOGO, "assets/sprites/ui/logo.png");
    assert_first_cell_is(SPRITE_NEBULA_TEAL, "assets/sprites/backdrop/nebula_teal.png");
    assert_first_cell_is(SPRITE_GROUND_COAST, "assets/sprites/landscapes/ground_coast.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_unpack_to_what_the_artist_drew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
