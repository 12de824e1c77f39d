#include "gfx/draw.h"
#include "gfx/scroller.h"
#include "gfx/shadow_buffer.h"
#include "unit/gfx/chance.h"
#include "unit/unit.h"

enum {
    WIDTH = 60,
    HEIGHT = 60,
    SURROUND = 1, // its name
};

typedef struct {
    Rect area;
    uint32_t name;
    int scrolled;
} Picture;

static Canvas canvas, expected;
static ShadowBuffer shadow;
static int rows_painted;

// Blocks of colour, so that a row is like its neighbour in some runs and not in others.
static void paint(Canvas *on, const void *data)
{
    const Picture *picture = data;
    const Rect clip = on->viewport.clip;
    rows_painted += clip.height;
    for (Point at = {0, clip.y}; at.y < clip.y + clip.height; at.y++) {
        for (at.x = clip.x; at.x < clip.x + clip.width; at.x++) {
            int block = (at.y - picture->scrolled + at.x / 11 + 1000) / 3;
            draw_pixel(on, at, paint_solid(block * 0x010305 + picture->name));
        }
    }
}

static void draw_frame(Canvas *on, const Picture *picture, Random chance)
{
    if (!canvas_restore(on, SURROUND, picture->area)) {
        canvas_clear(on, 0x102030);
        draw_fill(on, (Rect){0, 0, WIDTH / 2, HEIGHT / 2}, paint_solid(0x808080));
        canvas_keep(on, SURROUND);
    }
    Viewport whole = canvas_clip(on, picture->area);
    scroller_draw(on, picture->name, picture->scrolled, paint, picture);
    on->viewport = whole;
    if (random_chance(&chance, 40))
        draw_fill(on, chance_rect(&chance, on), chance_paint(&chance));
    if (random_chance(&chance, 10))
        draw_dim(on, chance_rect(&chance, on), 1);
}

static int chance_move(Random *chance)
{
    if (random_chance(chance, 90))
        return random_between(chance, 0, 1);
    return random_chance(chance, 80) ? random_between(chance, 2, 4)
                                     : random_between(chance, -HEIGHT, 2 * HEIGHT);
}

TEST(what_is_presented_is_what_painting_every_frame_would_show)
{
    Random chance = random_seeded(1);
    for (int round = 0; round < 40; round++) {
        canvas_init(&canvas, WIDTH, HEIGHT);
        Picture picture = {rect_intersect(chance_rect(&chance, &canvas), canvas_bounds(&canvas))};
        for (int frame = 0; frame < 80; frame++) {
            picture.scrolled += chance_move(&chance);
            picture.name += random_chance(&chance, 2);
            if (random_chance(&chance, 2))
                canvas_clear(&canvas, canvas.background); // another screen comes between
            const Random over = random_seeded(random_next(&chance));
            draw_frame(&canvas, &picture, over);
            if (frame && random_chance(&chance, 10))
                continue; // never presented
            shadow_buffer_update(&shadow, &canvas, 0, frame == 0);
            canvas_init(&expected, WIDTH, HEIGHT);
            draw_frame(&expected, &picture, over);
            for (int y = 0; y < HEIGHT; y++)
                assert_memory_equal(&shadow.pixels[y * CANVAS_STRIDE],
                                    &expected.pixels[y * CANVAS_STRIDE], WIDTH * sizeof(uint32_t));
        }
    }
}

TEST(once_a_picture_is_kept_only_its_new_rows_are_painted)
{
    canvas_init(&canvas, WIDTH, HEIGHT);
    Picture picture = {{5, 2, 43, 55}};
    for (int frame = 0; frame < 50; frame++) {
        rows_painted = 0;
        picture.scrolled += frame % 3;
        draw_frame(&canvas, &picture, random_seeded(frame));
        if (frame >= 10)
            assert_int_equal(rows_painted, frame % 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_presented_is_what_painting_every_frame_would_show),
        cmocka_unit_test(once_a_picture_is_kept_only_its_new_rows_are_painted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
