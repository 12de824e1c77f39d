// Whatever bytes a file's name, a title or a message holds, they can be measured and drawn.
#include "fuzz/fuzz.h"

#include "gfx/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Canvas canvas;
    if (!canvas.width)
        canvas_init(&canvas, 240, 240);
    char *text = calloc(size + 1, 1);
    memcpy(text, data, size);
    Rect box = {4, 4, 8 + (int)size % 200, 100};
    const Font fonts[] = {FONT_SMALL, FONT_LARGE};
    for (int i = 0; i < 2; i++) {
        TextStyle style = {.font = fonts[i], .align = ALIGN_CENTRE};
        require(text_width(style.font, text) >= 0);
        require(text_wrapped_height(style.font, box.width, text) >= 0);
        text_draw(&canvas, (Point){120, 120}, style, text);
        text_draw_wrapped(&canvas, box, style, text);
    }
    free(text);
    return 0;
}
