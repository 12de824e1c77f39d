#include "balance/flashes.h"

#include "view/view.h"

enum {
    FLASH_RISE = 8, // of 255, in the mean brightness of the whole picture
    SAMPLE_PIXELS = 3,
};

static int brightness(const Canvas *canvas)
{
    int sum = 0;
    int samples = 0;
    for (int y = 0; y < canvas->height; y += SAMPLE_PIXELS) {
        for (int x = 0; x < canvas->width; x += SAMPLE_PIXELS, samples += 3) {
            Colour colour = canvas_pixel(canvas, x, y);
            sum += (int)((colour >> 16) + (colour >> 8 & 0xFF) + (colour & 0xFF));
        }
    }
    return sum / int_max(samples, 1);
}

int flashes_in_last_second(const World *world)
{
    static Canvas canvas;
    static View view;
    static uint64_t recent; // a bit for each of the last second's frames that began a flash
    static int before;
    static bool rising;
    ViewOptions options = {{0, 0, world->field_width, world->field_height},
                           .shake = true,
                           .flashes = true,
                           .silent = true};
    if (world->tick == 1) {
        canvas_init(&canvas, world->field_width, world->field_height);
        view_start(&view, world);
        recent = 0;
        before = 255;
    }
    view_step(&view, world, &options);
    view_draw(&view, world, &options, &canvas);
    int now = brightness(&canvas);
    bool rises = now - before >= FLASH_RISE;
    recent = (recent << 1 | (rises && !rising)) & ((1ULL << TICKS_PER_SECOND) - 1);
    rising = rises;
    before = now;
    return __builtin_popcountll(recent);
}
