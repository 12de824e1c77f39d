// Blits sprites onto a small canvas, and collides them by mask. Move the ship onto the rock: its
// box turns yellow when the boxes meet, and the ship turns red only when their pixels do. Chapter 5
// explains it: docs/tutorial/5-sprite.md.
#include "console.h"

#include "gfx/draw.h"
#include "gfx/present.h"
#include "gfx/sprite.h"
#include "gfx/text.h"

enum {
    SKY = 0x0a0a20,
    GREY = 0x505070,
    YELLOW = 0xffff00,
    RED = 0xff0000,
    FRAMES_A_CELL = 8, // of the rock's animation
};

// A picture at a place. A cell is one heading and one frame of a sheet, and has a mask of its own.
typedef struct {
    SpriteId sheet;
    int cell;
    Point at;
} Sprite;

static const Mask *mask_of(Sprite sprite)
{
    return &sheets[sprite.sheet].masks[sprite.cell];
}

static Rect box_of(Sprite sprite)
{
    return mask_box(mask_of(sprite), sprite.at);
}

// The slow and obvious test. core/mask.c does the same for 64 pixels at a time.
static bool pixels_meet(Sprite a, Sprite b)
{
    Rect box_a = box_of(a), box_b = box_of(b);
    Rect shared = rect_intersect(box_a, box_b);
    for (int y = shared.y; y < shared.y + shared.height; y++)
        for (int x = shared.x; x < shared.x + shared.width; x++)
            if (mask_at(mask_of(a), x - box_a.x, y - box_a.y) &&
                mask_at(mask_of(b), x - box_b.x, y - box_b.y))
                return true;
    return false;
}

static void draw(Canvas *canvas, Sprite ship, Sprite rock)
{
    bool boxes_meet = !rect_is_empty(rect_intersect(box_of(ship), box_of(rock)));
    bool hit = boxes_meet && pixels_meet(ship, rock);

    canvas_clear(canvas, SKY);
    sprite_draw(canvas, rock.sheet, rock.cell, rock.at);
    if (hit)
        sprite_draw_styled(canvas, ship.sheet, ship.cell, ship.at, sprite_silhouette(RED, OPAQUE));
    else
        sprite_draw(canvas, ship.sheet, ship.cell, ship.at);
    draw_outline(canvas, rect_inset(box_of(rock), -1), paint_solid(boxes_meet ? YELLOW : GREY));
    text_draw(canvas, (Point){8, 8}, (TextStyle){.colour = COLOUR_WHITE},
              hit          ? "HIT"
              : boxes_meet ? "ONLY THE BOXES MEET"
                           : "MOVE THE SHIP ONTO THE ROCK");
}

int main(void)
{
    Screen screen = screen_open();
    Controls controls = controls_open(&screen);
    console_take();

    // The canvas is a few hundred pixels across, and each becomes a square of the screen's.
    static Canvas canvas;
    static Presenter presenter;
    Layout layout;
    if (!layout_choose(&layout, screen.width, screen.height, 0, PIXELS_SQUARE))
        errx(1, "this screen is too small");
    canvas_init(&canvas, layout.canvas_width, layout.canvas_height);

    Point rock_at = {canvas.width * 3 / 4, canvas.height / 2};
    for (int frame = 0; console_keep(&screen, &controls) && controls_read(&controls, &screen);
         frame++) {
        Point pointer = {controls.x * canvas.width / screen.width,
                         controls.y * canvas.height / screen.height};
        Angle heading = angle_atan2(rock_at.y - pointer.y, rock_at.x - pointer.x);
        Sprite ship = {SPRITE_SHIP_P1, sheet_cell(SPRITE_SHIP_P1, heading, 0), pointer};
        Sprite rock = {SPRITE_ROCK_STONE_LARGE,
                       sheet_cell(SPRITE_ROCK_STONE_LARGE, 0, frame / FRAMES_A_CELL), rock_at};
        draw(&canvas, ship, rock);

        // Only the parts that differ from what this buffer last held are written to it.
        Surface back = {screen.buffers[screen.back].pixels,
                        screen.width,
                        screen.height,
                        screen.pitch,
                        PIXEL_XRGB8888,
                        screen.back};
        present(&presenter, &canvas, &layout, false, &back, &(Damage){0});
        screen_flip(&screen);
    }
    return 0;
}
