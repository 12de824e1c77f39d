// Some screens, and what they get:
//
//     1920x1080            scale 4             480x270; turned, 270x480
//     2560x1080            4                   512x270, with side borders
//     800x480              2                   400x240
//     320x200, 320x224     1, squeezed         320x240
//     640x240 on a tube    2 across, 1 down    320x240
//     2560x240 on a tube   8 across, 1 down    320x240
//
// With pixel_shape = auto, a mode is taken for a 4:3 tube's if it has at most 288 lines and at
// least 512 columns, or at most 576 lines and at least 2560 columns. The host also takes an
// interlaced mode of at most 576 lines for one.
#include "gfx/layout.h"

#include "gfx/canvas.h"

enum {
    SHORT_SIDE_MAX = 320,   // of a canvas; its long side may reach CANVAS_SIDE_MAX
    TUBE_LINES_MAX = 288,   // the most that a 15 kHz monitor shows without interlace
    TUBE_WIDTH_MIN = 512,   // with so few lines, a mode this wide is not a flat panel
    SUPER_WIDTH_MIN = 2560, // "super resolutions", which also come with twice the lines
};

static bool only_a_tube_shows(int width, int height)
{
    return (height <= TUBE_LINES_MAX && width >= TUBE_WIDTH_MIN) ||
           (height <= 2 * TUBE_LINES_MAX && width >= SUPER_WIDTH_MIN);
}

// The whole x scale that makes canvas pixels nearest to square on a tube of that shape.
static int tube_scale_x(int width, int height, int scale_y, PixelShape shape)
{
    int across = shape == PIXELS_16_9 ? 16 : 4;
    int down = shape == PIXELS_16_9 ? 9 : 3;
    int nearest = (2 * scale_y * width * down + height * across) / (2 * height * across);
    return int_clamp(nearest, 1, width / LAYOUT_SIDE_MIN);
}

// Where `rect` of the video mode is to somebody who sees the turned picture upright.
static Rect upright(Rect rect, const Layout *layout)
{
    int right = layout->screen_width - rect.x - rect.width;
    int below = layout->screen_height - rect.y - rect.height;
    switch (layout->rotation) {
    case 90:
        return (Rect){rect.y, right, rect.height, rect.width};
    case 180:
        return (Rect){right, below, rect.width, rect.height};
    case 270:
        return (Rect){below, rect.x, rect.height, rect.width};
    default:
        return rect;
    }
}

bool layout_choose(Layout *layout, int screen_width, int screen_height, int rotation,
                   PixelShape shape)
{
    if (screen_width < LAYOUT_SIDE_MIN || screen_height < LAYOUT_LINES_MIN ||
        int_max(screen_width, screen_height) > LAYOUT_SCREEN_MAX)
        return false;

    // A tube spreads 200 or 224 lines over the same glass as 240, so the canvas keeps its shape.
    int lines = int_max(screen_height, LAYOUT_SIDE_MIN);
    int scale_x = int_min(screen_width, lines) / LAYOUT_SIDE_MIN;
    int scale_y = scale_x;
    if (shape == PIXELS_AUTO ? only_a_tube_shows(screen_width, screen_height)
                             : shape != PIXELS_SQUARE)
        scale_x = tube_scale_x(screen_width, lines, scale_y, shape);

    int columns = screen_width / scale_x;
    int rows = lines / scale_y;
    bool wide = columns >= rows;
    columns = int_min(columns, wide ? CANVAS_SIDE_MAX : SHORT_SIDE_MAX);
    rows = int_min(rows, wide ? SHORT_SIDE_MAX : CANVAS_SIDE_MAX);

    bool sideways = rotation % 180 != 0;
    *layout = (Layout){
        .screen_width = screen_width,
        .screen_height = screen_height,
        .rotation = rotation,
        .canvas_width = sideways ? rows : columns,
        .canvas_height = sideways ? columns : rows,
        .scale_x = scale_x,
        .scale_y = scale_y,
        .on_screen = canvas_fit(columns * scale_x, int_min(rows * scale_y, screen_height),
                                (Rect){0, 0, screen_width, screen_height}),
    };
    layout->on_screen.x &= ~1; // so that RGB565 rows start on a word
    layout->picture = upright(layout->on_screen, layout);
    return true;
}
