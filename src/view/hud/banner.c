#include "view/hud/banner.h"

#include "audio/audio.h"
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/palette.h"

enum {
    RULE_GAP = 3,           // pixels between a rule and the words
    DETAIL_WIDTH_MAX = 264, // a longer line is hard to take in while flying
    PLATE_MARGIN = 2,
    PLATE_OPACITY = 150,
    EVEN_SLACK_PIXELS = 30, // for words that do not break where even lines would
    TALLY_WIDTH = 176,
    TALLY_PADDING = 8,
    TALLY_ROW_PIXELS = 12,
    TALLY_COUNT_TICKS = 20,
    TALLY_CLICK_TICKS = 4,
};

// A horizontal rule, brightest in the middle.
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

// The box that `text` takes at the top of `area`.
static Rect measure(Rect area, Font font, int width, const char *text)
{
    width = int_min(int_min(width, area.width), text_width(font, text));
    if (width <= 0)
        return (Rect){0};
    // Even lines, so that no word is left alone on the last.
    int height = text_wrapped_height(font, width, text);
    int even = text_width(font, text) * text_line_height(font) / height + EVEN_SLACK_PIXELS;
    if (even < width && text_wrapped_height(font, even, text) == height)
        width = even;
    return (Rect){rect_centre(area).x - width / 2, area.y, width, height};
}

// That box, moved clear of what is drawn; empty if there is no room.
static Rect place(const Canvas *canvas, Rect area, Font font, int width, const char *text)
{
    Rect box = measure(area, font, width, text);
    return box.width && canvas_find_room(canvas, &box, area, area.height) ? box : (Rect){0};
}

bool banner_detail_is_faded(const Banner *banner, const World *world, const WordLayout *layout)
{
    Rect box = measure(layout->aside, FONT_SMALL, DETAIL_WIDTH_MAX, banner->detail);
    if (box.width && box.height <= layout->aside.height)
        return false;
    Rect area = layout->banner;
    area.y += measure(area, FONT_LARGE, area.width, banner->headline).height;
    box = measure(area, FONT_SMALL, DETAIL_WIDTH_MAX, banner->detail);
    return layout_fade(layout, world, box) > OPAQUE / 2;
}

static void draw_part(Canvas *canvas, Rect box, TextStyle style, int fade, const char *text)
{
    style.fade = int_max(style.fade, fade);
    // Small letters would be lost among sprites and sparks without a plate.
    if (style.fade < OPAQUE && style.font == FONT_SMALL)
        draw_fill(
            canvas,
            (Rect){box.x - PLATE_MARGIN, box.y - 1, box.width + 2 * PLATE_MARGIN, box.height + 1},
            paint_alpha(COLOUR_INK, PLATE_OPACITY * (OPAQUE - style.fade) / OPAQUE));
    if (style.fade < OPAQUE)
        text_draw_wrapped(canvas, box, style, text);
    canvas_reserve(canvas, box);
}

void banner_draw(const Banner *banner, const World *world, Canvas *canvas, const WordLayout *layout,
                 bool gives_way)
{
    if (banner->ticks == 0)
        return;
    int shown = int_min(int_min(banner->age, banner->ticks), BANNER_FADE_TICKS);
    int fade = OPAQUE - OPAQUE * shown / BANNER_FADE_TICKS;
    Rect area = layout->banner;
    Rect box = place(canvas, area, FONT_LARGE, area.width, banner->headline);
    if (!rect_is_empty(box)) {
        draw_part(canvas, box,
                  (TextStyle){FONT_LARGE, ALIGN_CENTRE, COLOUR_WHITE, .gradient = true,
                              .bottom = banner->colour, .fade = fade},
                  gives_way ? layout_fade(layout, world, box) : 0, banner->headline);
        area.height -= box.y + box.height - area.y;
        area.y = box.y + box.height;
    }
    box = place(canvas, layout->aside, FONT_SMALL, DETAIL_WIDTH_MAX, banner->detail);
    if (rect_is_empty(box))
        box = place(canvas, area, FONT_SMALL, DETAIL_WIDTH_MAX, banner->detail);
    else
        gives_way = false;
    if (!rect_is_empty(box))
        draw_part(canvas, box,
                  (TextStyle){
                      .align = ALIGN_CENTRE, .colour = COLOUR_WHITE, .outline = true, .fade = fade},
                  gives_way ? layout_fade(layout, world, box) : 0, banner->detail);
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
