// The canvas rule: how large a canvas a screen gets, and where its whole pixels go.
#pragma once

#include "core/rect.h"

enum {
    LAYOUT_SIDE_MIN = 240,    // of a canvas, and of a screen's width
    LAYOUT_LINES_MIN = 200,   // a screen with fewer lines than a canvas has rows squeezes it
    LAYOUT_SCREEN_MAX = 8192, // of either side of a screen
};

typedef enum {
    PIXELS_AUTO,   // 4:3 for modes that only a tube shows, such as 640x240; otherwise square
    PIXELS_SQUARE, // a flat panel
    PIXELS_4_3,    // the mode fills a tube of that shape, whatever its numbers
    PIXELS_16_9,
} PixelShape;

// "Upright" is the screen as the player sees it: its sides are swapped at 90 and 270 degrees.
typedef struct {
    int screen_width, screen_height; // of the video mode
    int rotation;                    // of the picture: 0, 90, 180 or 270 degrees clockwise
    int canvas_width, canvas_height;
    int scale_x, scale_y; // video mode pixels to a canvas pixel, along the mode's own axes
    Rect on_screen;       // where the canvas lies in the video mode
    Rect picture;         // the same place on the upright screen: for InputOptions
} Layout;

// Whether some screen lines must show two rows of the canvas at once.
static inline bool layout_is_squeezed(const Layout *layout)
{
    int rows = layout->rotation % 180 ? layout->canvas_width : layout->canvas_height;
    return layout->on_screen.height < rows;
}

// False if the screen is too small or too large.
bool layout_choose(Layout *layout, int screen_width, int screen_height, int rotation,
                   PixelShape shape);
