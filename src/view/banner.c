#include "view/banner.h"

#include "audio/audio.h"
#include "gfx/draw.h"
#include "view/light.h"
#include "view/palette.h"

enum {
    SLIDE_PIXELS = 60,
    RULE_HALF_WIDTH = 104,
    RULE_GAP = 3, // pixels between a rule and the words
    SIDE_MARGIN = 4,
    DETAIL_WIDTH_MAX = 264, // a longer line is hard to take in while flying
    TALLY_WIDTH = 176,
    TALLY_PADDING = 8,
    TALLY_ROW_PIXELS = 12,
    TALLY_COUNT_TICKS = 20,
    TALLY_CLICK_TICKS = 4,
};

// From top to bottom; any may be empty.
typedef struct {
    const char *kicker, *headline, *detail;
    Colour colour;
    int age, left; // ticks
} Block;

// A banner stands small over a caption's title, unless it is the later news and takes its place.
static Block block_of(const Banner *banner, const Caption *caption)
{
    Block block = {"", "", "", COLOUR_SKY};
    int caption_left = caption->ticks - caption->shown_ticks;
    if (banner->ticks > 0)
        block = (Block){"",          banner->headline, banner->detail, banner->colour,
                        banner->age, banner->ticks};
    if (caption_left <= 0 ||
        (banner->ticks > 0 && caption->shown_ticks - banner->age >= BANNER_SLIDE_TICKS))
        return block;
    if (caption->title[0]) {
        block.kicker = block.headline;
        block.headline = caption->title;
    }
    if (caption->detail[0])
        block.detail = caption->detail;
    block.age = int_max(block.age, caption->shown_ticks);
    block.left = int_max(banner->ticks, caption_left);
    return block;
}

// Brightest in the middle, with a shadow for daylight.
static void draw_rule(Canvas *canvas, Point middle, int half_width, Colour colour)
{
    for (int part = 1; part <= 4; part++) {
        int reach = half_width * part / 4;
        draw_fill(canvas, (Rect){middle.x - reach, middle.y, 2 * reach, 1},
                  paint_alpha(colour, 100));
        draw_fill(canvas, (Rect){middle.x - reach, middle.y + 1, 2 * reach, 1},
                  paint_alpha(COLOUR_INK, 70));
    }
}

static int height_of(Font font, int width, const char *text)
{
    return text[0] ? text_wrapped_height(font, width, text) : 0;
}

static void draw_part(Canvas *canvas, Rect box, int *y, int shift, TextStyle style,
                      const char *text)
{
    if (text[0])
        *y += text_draw_wrapped(canvas, (Rect){box.x + shift, *y, box.width, box.height}, style,
                                text);
}

void banner_draw(const Banner *banner, const Caption *caption, Canvas *canvas, Rect area)
{
    Block block = block_of(banner, caption);
    if (block.left <= 0)
        return;
    Rect box = {area.x + SIDE_MARGIN, area.y + area.height / 5, area.width - 2 * SIDE_MARGIN};
    int narrowing = int_max(0, box.width - DETAIL_WIDTH_MAX) / 2;
    int head = height_of(FONT_LARGE, box.width, block.headline);
    box.height = height_of(FONT_SMALL, box.width, block.kicker) + (head ? head + 4 * RULE_GAP : 0) +
                 height_of(FONT_SMALL, box.width - 2 * narrowing, block.detail);
    if (!canvas_find_room(canvas, &box, area, area.height))
        return;

    int entering = int_max(0, BANNER_SLIDE_TICKS - block.age);
    int leaving = int_max(0, BANNER_SLIDE_TICKS - block.left);
    int slide = light_ease(SLIDE_PIXELS, entering, BANNER_SLIDE_TICKS) -
                light_ease(SLIDE_PIXELS, leaving, BANNER_SLIDE_TICKS);
    int fade = OPAQUE * int_max(entering, leaving) / BANNER_SLIDE_TICKS;
    TextStyle small = {.align = ALIGN_CENTRE,
                       .colour = colour_mix(block.colour, COLOUR_WHITE, 120),
                       .outline = true,
                       .fade = fade};
    TextStyle large = {FONT_LARGE,       ALIGN_CENTRE,           COLOUR_WHITE,
                       .gradient = true, .bottom = block.colour, .fade = fade};
    Viewport outside = canvas_clip(canvas, area);
    int y = box.y;
    draw_part(canvas, box, &y, -slide, small, block.kicker);
    if (head) {
        int half_width = RULE_HALF_WIDTH * (OPAQUE - fade) / OPAQUE;
        draw_rule(canvas, (Point){rect_centre(box).x, y}, half_width, block.colour);
        y += RULE_GAP + 1;
        draw_part(canvas, box, &y, slide, large, block.headline);
        draw_rule(canvas, (Point){rect_centre(box).x, y + 1}, half_width, block.colour);
        y += 3 * RULE_GAP - 1;
    }
    small.colour = COLOUR_WHITE;
    draw_part(canvas, (Rect){box.x + narrowing, 0, box.width - 2 * narrowing, box.height}, &y,
              -slide, small, block.detail);
    canvas->viewport = outside;
}

static void draw_tally_row(Canvas *canvas, Rect line, const TallyRow *row, int ticks, bool total)
{
    int shown = (int)((int64_t)row->value * int_min(ticks, TALLY_COUNT_TICKS) / TALLY_COUNT_TICKS);
    text_draw(canvas, (Point){line.x, line.y},
              (TextStyle){.colour = total ? COLOUR_AMBER : COLOUR_SILVER}, row->label);
    text_printf(canvas, (Point){line.x + line.width, line.y},
                (TextStyle){.align = ALIGN_RIGHT, .colour = total ? COLOUR_YELLOW : COLOUR_WHITE},
                "%d%s", shown, row->unit ? row->unit : "");
}

void banner_draw_tally(Canvas *canvas, Rect area, const char *title, const TallyRow *rows,
                       int count, int ticks)
{
    int head = text_wrapped_height(FONT_LARGE, TALLY_WIDTH - TALLY_PADDING, title) + RULE_GAP +
               TALLY_PADDING;
    Rect plate = {rect_centre(area).x - TALLY_WIDTH / 2, area.y + area.height / 5, TALLY_WIDTH,
                  head + count * TALLY_ROW_PIXELS + 2 * TALLY_PADDING};
    if (!canvas_find_room(canvas, &plate, area, area.height))
        return;
    draw_fill(canvas, plate, paint_solid(COLOUR_VOID));
    draw_outline(canvas, plate, paint_solid(COLOUR_INK));
    draw_outline(canvas, rect_inset(plate, 1), paint_solid(COLOUR_STEEL));
    text_draw_wrapped(canvas,
                      (Rect){plate.x + TALLY_PADDING / 2, plate.y + TALLY_PADDING,
                             TALLY_WIDTH - TALLY_PADDING, head},
                      (TextStyle){FONT_LARGE, ALIGN_CENTRE, COLOUR_WHITE, .gradient = true,
                                  .bottom = COLOUR_AMBER},
                      title);
    Rect line = {plate.x + TALLY_PADDING, plate.y + head + RULE_GAP,
                 TALLY_WIDTH - 2 * TALLY_PADDING};
    for (int i = 0; i < count && ticks >= i * TALLY_ROW_TICKS; i++, line.y += TALLY_ROW_PIXELS) {
        bool total = i == count - 1;
        if (total) {
            draw_rule(canvas, (Point){rect_centre(plate).x, line.y}, line.width / 2, COLOUR_AMBER);
            line.y += RULE_GAP + 2;
        }
        draw_tally_row(canvas, line, &rows[i], ticks - i * TALLY_ROW_TICKS, total);
    }
    canvas_reserve(canvas, plate);
}

void banner_sound_tally(int count, int ticks)
{
    int row = ticks / TALLY_ROW_TICKS;
    int into_row = ticks % TALLY_ROW_TICKS;
    if (row == count - 1 && into_row == TALLY_COUNT_TICKS)
        audio_play(SOUND_CHAIN_END, AUDIO_PAN_CENTRE);
    else if (row < count && into_row < TALLY_COUNT_TICKS && into_row % TALLY_CLICK_TICKS == 0)
        audio_play_shifted(SOUND_TALLY, AUDIO_PAN_CENTRE, 2 * row);
}
