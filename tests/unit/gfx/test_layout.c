#include "gfx/layout.h"
#include "unit/unit.h"

#include <stdio.h>

TEST(real_screens_get_the_canvases_of_the_rule)
{
    static const struct {
        int width, height, rotation;
        PixelShape shape;
        const char *expected; // canvas, scale, and the corner on the upright screen
    } screens[] = {
        {1920, 1080, 0, PIXELS_AUTO, "480x270 4x4 0,0"},
        {1920, 1080, 90, PIXELS_AUTO, "270x480 4x4 0,0"},
        {1080, 1920, 0, PIXELS_AUTO, "270x480 4x4 0,0"},
        {1280, 720, 0, PIXELS_AUTO, "426x240 3x3 0,0"},
        {1366, 768, 0, PIXELS_AUTO, "455x256 3x3 0,0"},
        {1366, 768, 90, PIXELS_AUTO, "256x455 3x3 0,1"},
        {1366, 768, 180, PIXELS_AUTO, "455x256 3x3 1,0"},
        {1366, 768, 270, PIXELS_AUTO, "256x455 3x3 0,0"},
        {640, 480, 0, PIXELS_AUTO, "320x240 2x2 0,0"},
        {800, 480, 0, PIXELS_AUTO, "400x240 2x2 0,0"},
        {800, 600, 0, PIXELS_AUTO, "400x300 2x2 0,0"},
        {1024, 600, 0, PIXELS_AUTO, "512x300 2x2 0,0"},
        {1024, 768, 0, PIXELS_AUTO, "341x256 3x3 0,0"},
        {1280, 1024, 0, PIXELS_AUTO, "320x256 4x4 0,0"},
        {1920, 1200, 0, PIXELS_AUTO, "384x240 5x5 0,0"},
        {2560, 1080, 0, PIXELS_AUTO, "512x270 4x4 256,0"},
        {3840, 2160, 0, PIXELS_AUTO, "426x240 9x9 2,0"},
        {1920, 480, 0, PIXELS_AUTO, "512x240 2x2 448,0"},
        {720, 720, 0, PIXELS_AUTO, "240x240 3x3 0,0"},
        {720, 576, 0, PIXELS_AUTO, "360x288 2x2 0,0"},
        {640, 400, 0, PIXELS_AUTO, "512x320 1x1 64,40"},
        {480, 320, 0, PIXELS_AUTO, "480x320 1x1 0,0"},
        {480, 272, 0, PIXELS_AUTO, "480x272 1x1 0,0"},
        {240, 320, 90, PIXELS_AUTO, "320x240 1x1 0,0"},
        {240, 240, 0, PIXELS_AUTO, "240x240 1x1 0,0"},
        {640, 240, 0, PIXELS_AUTO, "320x240 2x1 0,0"},
        {640, 240, 270, PIXELS_AUTO, "240x320 2x1 0,0"},
        {640, 240, 0, PIXELS_SQUARE, "512x240 1x1 64,0"},
        {720, 288, 0, PIXELS_AUTO, "360x288 2x1 0,0"},
        {2560, 240, 0, PIXELS_AUTO, "320x240 8x1 0,0"},
        {320, 200, 0, PIXELS_AUTO, "320x240 1x1 0,0"},
        {640, 200, 0, PIXELS_AUTO, "320x240 2x1 0,0"},
        {256, 224, 90, PIXELS_AUTO, "240x256 1x1 0,0"},
        {2560, 224, 0, PIXELS_AUTO, "320x240 8x1 0,0"},
        {2560, 480, 0, PIXELS_AUTO, "320x240 8x2 0,0"},
        {2560, 240, 0, PIXELS_16_9, "426x240 6x1 2,0"},
        {1280, 480, 0, PIXELS_4_3, "320x240 4x2 0,0"},
    };
    for (int i = 0; i < COUNT_OF(screens); i++) {
        Layout layout;
        assert_true(layout_choose(&layout, screens[i].width, screens[i].height, screens[i].rotation,
                                  screens[i].shape));
        char found[80];
        snprintf(found, sizeof found, "%dx%d %dx%d %d,%d", layout.canvas_width,
                 layout.canvas_height, layout.scale_x, layout.scale_y, layout.picture.x,
                 layout.picture.y);
        assert_string_equal(found, screens[i].expected);
    }
}

TEST(every_screen_in_range_gets_a_canvas_that_fits_and_others_are_refused)
{
    for (int width = 239; width < 8300; width += 1 + width / 40) {
        for (int height = 199; height < 8300; height += 1 + height / 40) {
            Layout layout;
            bool in_range = width >= 240 && height >= 200 && int_max(width, height) <= 8192;
            PixelShape shape = (width + height) % 4;
            assert_int_equal(layout_choose(&layout, width, height, 0, shape), in_range);
            if (!in_range)
                continue;
            assert_in_range(int_min(layout.canvas_width, layout.canvas_height), 240, 320);
            assert_in_range(int_max(layout.canvas_width, layout.canvas_height), 240, 512);
            assert_int_equal(layout.on_screen.width, layout.canvas_width * layout.scale_x);
            assert_int_equal(layout.on_screen.height,
                             int_min(layout.canvas_height * layout.scale_y, height));
            assert_in_range(width - 2 * layout.on_screen.x - layout.on_screen.width, 0, 3);
            assert_in_range(height - 2 * layout.on_screen.y - layout.on_screen.height, 0, 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_screens_get_the_canvases_of_the_rule),
        cmocka_unit_test(every_screen_in_range_gets_a_canvas_that_fits_and_others_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
