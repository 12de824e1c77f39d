#include "view/notices.h"

#include "game/player.h"
#include "gfx/draw.h"
#include "view/light.h"
#include "view/palette.h"

#include <stdio.h>

enum {
    LABEL_TICKS = 45,
    LABEL_FADE_TICKS = 12,
    LABEL_RISE_PIXELS = 12,
    LABEL_MERGE_PIXELS = 20, // points earned this close together are shown as one sum
    POINTS_LIFT_PIXELS = 12, // clear of the heart of the explosion
    WORD_LIFT_PIXELS = 25,   // a word starts above the points that come with it
    BANNER_TICKS = 130,
    BANNER_SLIDE_TICKS = 12,
    BANNER_HALF_WIDTH = 104,
};

void notices_start(Notices *notices)
{
    for (int i = 0; i < LABEL_COUNT; i++)
        notices->labels[i].ticks = 0;
    notices->banner.ticks = 0;
}

void notices_step(Notices *notices)
{
    for (int i = 0; i < LABEL_COUNT; i++)
        notices->labels[i].ticks = int_max(notices->labels[i].ticks - 1, 0);
    notices->banner.ticks = int_max(notices->banner.ticks - 1, 0);
}

static TextStyle lit_style(Font font, Colour colour)
{
    return (TextStyle){font, ALIGN_CENTRE, COLOUR_WHITE, .gradient = true, .bottom = colour};
}

// One of the same sort that it would overlap, or else the oldest, emptied.
static Label *label_at(Notices *notices, Point at, bool for_points)
{
    Label *oldest = notices->labels;
    for (Label *label = notices->labels; label < notices->labels + LABEL_COUNT; label++) {
        if (label->ticks > 0 && (label->points > 0) == for_points &&
            int_abs(label->at.x - at.x) < LABEL_MERGE_PIXELS &&
            int_abs(label->at.y - at.y) < LABEL_MERGE_PIXELS)
            return label;
        if (label->ticks < oldest->ticks)
            oldest = label;
    }
    *oldest = (Label){.at = at};
    return oldest;
}

static void post_points(Notices *notices, const Event *event)
{
    // A bonus comes from nowhere, and has a banner instead.
    if (event->value <= 0 || (event->at.x == 0 && event->at.y == 0))
        return;
    Point at = vec_round(event->at);
    Label *label = label_at(notices, (Point){at.x, at.y - POINTS_LIFT_PIXELS}, true);
    label->points = int_min(label->points + event->value, SCORE_MAX);
    label->style = lit_style(FONT_SMALL, light_of_player(event->player));
    label->ticks = LABEL_TICKS;
    snprintf(label->text, sizeof label->text, "%d", label->points);
}

static void post_word(Notices *notices, const Event *event, Font font, Colour colour,
                      const char *word)
{
    Point at = vec_round(event->at);
    Label *label = label_at(notices, (Point){at.x, at.y - WORD_LIFT_PIXELS}, false);
    label->style = lit_style(font, colour);
    label->ticks = LABEL_TICKS;
    snprintf(label->text, sizeof label->text, "%s", word);
}

static void post_pickup(Notices *notices, const Event *event)
{
    static const char *const words[KIND_GAME_FIRST] = {
        [KIND_PICKUP_MISSILES] = "MISSILES", [KIND_PICKUP_FLARES] = "FLARES",
        [KIND_PICKUP_TWIN] = "TWIN SHOT",    [KIND_PICKUP_SPREAD] = "SPREAD SHOT",
        [KIND_PICKUP_SHIELD] = "SHIELD",     [KIND_PICKUP_COOLANT] = "COOLANT",
    };
    if (event->kind < KIND_GAME_FIRST && words[event->kind])
        post_word(notices, event, FONT_SMALL, COLOUR_LIME, words[event->kind]);
}

void notices_announce(Notices *notices, const char *headline, const char *detail, Colour colour)
{
    snprintf(notices->banner.headline, sizeof notices->banner.headline, "%s", headline);
    snprintf(notices->banner.detail, sizeof notices->banner.detail, "%s", detail);
    notices->banner.colour = colour;
    notices->banner.ticks = BANNER_TICKS;
}

void notices_post(Notices *notices, const char *wave_name, const Event *event)
{
    char text[NOTICE_TEXT_SIZE];
    char bonus[NOTICE_TEXT_SIZE];
    switch (event->type) {
    case EVENT_SCORED:
        post_points(notices, event);
        break;
    case EVENT_COLLECTED:
        post_pickup(notices, event);
        break;
    case EVENT_LURED:
        snprintf(text, sizeof text, "x%d", event->value);
        post_word(notices, event, FONT_LARGE, COLOUR_AMBER, text);
        break;
    case EVENT_EXTRA_LIFE:
        post_word(notices, event, FONT_LARGE, COLOUR_LIME, "1UP");
        break;
    case EVENT_OVERHEATED:
        post_word(notices, event, FONT_SMALL, COLOUR_RED, "OVERHEAT");
        break;
    case EVENT_WAVE_STARTED:
        snprintf(text, sizeof text, "%s %d", wave_name, event->value);
        notices_announce(notices, text, "", COLOUR_SKY);
        break;
    case EVENT_WAVE_CLEARED:
        snprintf(text, sizeof text, "%s CLEAR", wave_name);
        snprintf(bonus, sizeof bonus, "BONUS %d", event->value);
        notices_announce(notices, text, event->value > 0 ? bonus : "", COLOUR_AMBER);
        break;
    case EVENT_BOSS_COMING:
        notices_announce(notices, "WARNING", "MASSIVE HEAT SOURCE", COLOUR_RED);
        break;
    default:
        break;
    }
}

// From `distance` down to 0 as `left` runs out of `ticks`, slowing as it arrives.
static int ease(int distance, int left, int ticks)
{
    return distance * left * left / (ticks * ticks);
}

void notices_draw_labels(const Notices *notices, Canvas *canvas, int width)
{
    for (const Label *label = notices->labels; label < notices->labels + LABEL_COUNT; label++) {
        if (label->ticks == 0)
            continue;
        TextStyle style = label->style;
        style.fade = OPAQUE - OPAQUE * int_min(label->ticks, LABEL_FADE_TICKS) / LABEL_FADE_TICKS;
        int half_width = text_width(style.font, label->text) / 2;
        int risen = LABEL_RISE_PIXELS - ease(LABEL_RISE_PIXELS, label->ticks, LABEL_TICKS);
        Point at = {int_clamp(label->at.x, half_width, width - half_width),
                    int_max(0, label->at.y - risen - text_height(style.font) / 2)};
        text_draw(canvas, at, style, label->text);
    }
}

// Brightest in the middle. It adds light, so that it hides nothing which is flying past.
static void draw_rule(Canvas *canvas, Point middle, int half_width, Colour colour)
{
    for (int part = 1; part <= 4; part++) {
        int reach = half_width * part / 4;
        draw_fill(canvas, (Rect){middle.x - reach, middle.y, 2 * reach, 1},
                  paint_additive(colour, 70));
    }
}

void notices_draw_banner(const Notices *notices, Canvas *canvas, Rect area)
{
    if (notices->banner.ticks == 0)
        return;
    int entering = int_max(0, notices->banner.ticks - (BANNER_TICKS - BANNER_SLIDE_TICKS));
    int leaving = int_max(0, BANNER_SLIDE_TICKS - notices->banner.ticks);
    int slide = ease(BANNER_HALF_WIDTH, entering, BANNER_SLIDE_TICKS) -
                ease(BANNER_HALF_WIDTH, leaving, BANNER_SLIDE_TICKS);
    Point at = {rect_centre(area).x, area.y + area.height / 4};
    int height = text_height(FONT_LARGE);
    draw_rule(canvas, (Point){at.x, at.y - 4}, BANNER_HALF_WIDTH - int_abs(slide),
              notices->banner.colour);
    draw_rule(canvas, (Point){at.x, at.y + height + 3}, BANNER_HALF_WIDTH - int_abs(slide),
              notices->banner.colour);

    TextStyle style = lit_style(FONT_LARGE, notices->banner.colour);
    style.fade = OPAQUE * (entering + leaving) / BANNER_SLIDE_TICKS;
    text_draw(canvas, (Point){at.x + slide, at.y}, style, notices->banner.headline);
    style.font = FONT_SMALL;
    text_draw(canvas, (Point){at.x - slide, at.y + height + 8}, style, notices->banner.detail);
}
