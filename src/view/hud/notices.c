#include "view/hud/notices.h"

#include "game/rules/score.h"
#include "view/effects/light.h"
#include "view/hud/gauges.h"
#include "view/palette.h"

#include <stdio.h>
#include <string.h>

enum {
    BANNER_TICKS = 130,
    LABEL_TICKS = 45,
    LABEL_FADE_TICKS = 12,
    LABEL_RISE_PIXELS = 12,
    LABEL_MERGE_PIXELS = 28, // a label replaces another that is this near
    LABEL_SLIDE_PIXELS = 64, // at most, to find room
    LABEL_LIFT_PIXELS = 29,  // above the event, to clear a ship there
    READING_TICKS = 100,     // a lesson that is cut off or fades sooner will be said again
    LONG_CHAIN = 10,         // links
    CHAIN_TICKS = 70,
    CHAIN_JUMP_TICKS = 4,
};

void notices_start(Notices *notices)
{
    *notices = (Notices){0};
}

static TextStyle label_style(Font font, Colour colour)
{
    if (font == FONT_SMALL)
        return (TextStyle){font, ALIGN_CENTRE, colour_mix(colour, COLOUR_WHITE, 110),
                           .outline = true};
    return (TextStyle){font, ALIGN_CENTRE, COLOUR_WHITE, .gradient = true, .bottom = colour};
}

// A label in that font that is near, or else the oldest, emptied.
static Label *label_at(Notices *notices, Point at, Font font)
{
    Label *oldest = notices->labels;
    for (Label *label = notices->labels; label < notices->labels + LABEL_COUNT; label++) {
        if (label->ticks > 0 && label->style.font == font &&
            int_abs(label->at.x - at.x) < LABEL_MERGE_PIXELS &&
            int_abs(label->at.y - at.y) < LABEL_MERGE_PIXELS)
            return label;
        if (label->ticks < oldest->ticks)
            oldest = label;
    }
    *oldest = (Label){.at = at};
    return oldest;
}

void notices_label(Notices *notices, Vec at, Font font, Colour colour, const char *word)
{
    Point place = vec_round(at);
    Label *label = label_at(notices, (Point){place.x, place.y - LABEL_LIFT_PIXELS}, font);
    label->style = label_style(font, colour);
    label->ticks = LABEL_TICKS;
    snprintf(label->text, sizeof label->text, "%s", word);
}

static void post_pickup(Notices *notices, const Event *event)
{
    static const char *const words[] = {
        [KIND_PICKUP_MISSILES] = "MISSILES", [KIND_PICKUP_FLARES] = "FLARES",
        [KIND_PICKUP_TWIN] = "TWIN SHOT",    [KIND_PICKUP_SPREAD] = "SPREAD SHOT",
        [KIND_PICKUP_SHIELD] = "SHIELD",     [KIND_PICKUP_COOLANT] = "COOLANT",
    };
    if (event->kind < COUNT_OF(words) && words[event->kind])
        notices_label(notices, event->at, FONT_SMALL, COLOUR_PICKUP, words[event->kind]);
}

// A lure is marked when it raises the multiplier, unless a chain's count already speaks for it.
static void post_lure(Notices *notices, const World *world, const Event *event)
{
    const Player *player = &world->players[event->player];
    if (player->chain >= CHAIN_WORTH_NOTICE || event->value <= notices->multipliers[event->player])
        return;
    char text[16];
    snprintf(text, sizeof text, "×%d", gauge_points_factor(player));
    notices_label(notices, event->at, FONT_LARGE, light_of_player(event->player), text);
}

static void post_chain(Notices *notices, const Event *event)
{
    if (event->value >= CHAIN_WORTH_NOTICE)
        notices->chains[event->player] =
            (ChainLabel){event->value, event->points, CHAIN_TICKS, CHAIN_JUMP_TICKS};
}

void notices_announce(Notices *notices, const char *headline, const char *detail, Colour colour)
{
    Banner *banner = &notices->banner;
    *banner = (Banner){.colour = colour, .ticks = BANNER_TICKS};
    snprintf(banner->headline, sizeof banner->headline, "%s", headline);
    snprintf(banner->detail, sizeof banner->detail, "%s", detail);
}

void notices_hold(Notices *notices, const char *headline, const char *detail)
{
    int age = notices->banner.ticks > 0 ? notices->banner.age : 0;
    notices_announce(notices, headline, detail, COLOUR_SKY);
    notices->banner.age = age;
    notices->banner.ticks = BANNER_FADE_TICKS + 1;
}

static void post(Notices *notices, const World *world, const Event *event)
{
    const char *wave_word = modes[world->mode].wave_word;
    char text[NOTICE_TEXT_SIZE];
    char bonus[NOTICE_TEXT_SIZE];
    switch (event->type) {
    case EVENT_COLLECTED:
        post_pickup(notices, event);
        break;
    case EVENT_LURED:
        post_lure(notices, world, event);
        break;
    case EVENT_CHAINED:
    case EVENT_CHAIN_ENDED:
        post_chain(notices, event);
        break;
    case EVENT_ASSISTED:
        notices_label(notices, event->at, FONT_SMALL, light_of_player(event->player), "ASSIST");
        break;
    case EVENT_EXTRA_LIFE:
        notices_label(notices, event->at, FONT_LARGE, light_of_player(event->player), "1UP");
        break;
    case EVENT_OVERHEATED:
        notices_label(notices, event->at, FONT_SMALL, COLOUR_SILVER, "OVERHEAT");
        break;
    case EVENT_WAVE_STARTED:
        snprintf(text, sizeof text, "%s %d", wave_word, event->value);
        notices_announce(notices, text, "", COLOUR_SKY);
        break;
    case EVENT_WAVE_CLEARED:
        snprintf(text, sizeof text, "%s CLEAR", wave_word);
        snprintf(bonus, sizeof bonus, "BONUS %d", event->value);
        notices_announce(notices, text, event->value > 0 ? bonus : "", COLOUR_SKY);
        break;
    case EVENT_BOSS_COMING:
        notices_announce(notices, "WARNING", "MASSIVE HEAT SOURCE", COLOUR_THREAT);
        break;
    default:
        break;
    }
}

void notices_follow_caption(Notices *notices, const Caption *caption, Learned *learned)
{
    Banner *banner = &notices->banner;
    if (learned && banner->lesson &&
        (banner->age - banner->faded_ticks >= READING_TICKS ||
         (banner->ticks == 1 && !banner->faded_ticks))) {
        learned_add(learned, banner->lesson);
        banner->lesson = 0;
    }
    if (caption->ticks == 0 || caption->shown_ticks > 1)
        return;
    uint32_t lesson = caption->is_result ? 0 : learned_key(caption->detail, "");
    bool has_detail = caption->detail[0] && !(learned && learned_has(learned, lesson));
    if (!caption->title[0] && !has_detail)
        return;
    // A caption joins a message of the same moment, such as the number of its wave.
    if (banner->ticks == 0 || banner->age >= BANNER_FADE_TICKS)
        notices_announce(notices, "", "", COLOUR_SKY);
    if (caption->title[0])
        snprintf(banner->headline, sizeof banner->headline, "%s", caption->title);
    if (has_detail) {
        snprintf(banner->detail, sizeof banner->detail, "%s", caption->detail);
        banner->lesson = lesson;
    }
    banner->ticks = has_detail ? caption->ticks : int_min(caption->ticks, BANNER_TICKS);
}

void notices_step(Notices *notices, const World *world)
{
    for (Label *label = notices->labels; label < notices->labels + LABEL_COUNT; label++)
        label->ticks = int_max(label->ticks - 1, 0);
    Banner *banner = &notices->banner;
    bool quiet = banner->ticks == 0 && !world->truce && !world->over;
    notices->quiet_ticks = quiet ? notices->quiet_ticks + 1 : 0;
    banner->age += banner->ticks > 0;
    banner->ticks = int_max(banner->ticks - 1, 0);
    for (ChainLabel *chain = notices->chains; chain < notices->chains + PLAYER_COUNT; chain++) {
        chain->ticks = int_max(chain->ticks - 1, 0);
        chain->jump_ticks = int_max(chain->jump_ticks - 1, 0);
    }
    for (int i = 0; i < world->event_count; i++)
        post(notices, world, &world->events[i]);
    for (int number = 0; number < PLAYER_COUNT; number++)
        notices->multipliers[number] = world->players[number].multiplier;
}

// Moves `box`, which is centred on a point of the world's playfield, to its place on the canvas.
static bool place(Rect *box, const World *world, const Canvas *canvas, Rect playfield)
{
    int x = box->x * playfield.width / world->playfield.width - box->width / 2;
    int y = box->y * playfield.height / world->playfield.height - box->height / 2;
    box->x = playfield.x + int_max(1, int_min(x, playfield.width - box->width - 1));
    box->y = playfield.y + int_max(0, int_min(y, playfield.height - box->height));
    return canvas_find_room(canvas, box, playfield, LABEL_SLIDE_PIXELS);
}

static int fade_of(int ticks_left)
{
    return OPAQUE - OPAQUE * int_min(ticks_left, LABEL_FADE_TICKS) / LABEL_FADE_TICKS;
}

// The count is twice the size once the chain is a long one.
void notices_draw_chain(const Notices *notices, const World *world, int number, Canvas *canvas,
                        const WordLayout *layout)
{
    Rect area = layout->chains[number];
    const ChainLabel *chain = &notices->chains[number];
    if (chain->ticks == 0)
        return;
    char count[16];
    char words[16] = "CHAIN";
    snprintf(count, sizeof count, "%d", chain->links);
    if (chain->points > 0)
        snprintf(words, sizeof words, "+%d", chain->points);
    SpriteId digits = chain->links >= LONG_CHAIN ? SPRITE_CHAIN_DIGITS : SPRITE_FONT_LARGE;
    int height = sheets[digits].height;
    int width = int_max(sheets[digits].width * (int)strlen(count), text_width(FONT_SMALL, words));
    Rect box = {rect_centre(area).x - width / 2, 0, width,
                CHAIN_JUMP_TICKS + height + 1 + text_height(FONT_SMALL)};
    box.y = area.y + area.height - box.height;
    if (!canvas_find_room(canvas, &box, area, area.height))
        return;
    TextStyle large = label_style(FONT_LARGE, light_of_player(number));
    TextStyle small = label_style(FONT_SMALL, large.bottom);
    large.fade = small.fade = int_max(fade_of(chain->ticks), layout_fade(layout, world, box));
    if (large.fade == OPAQUE)
        return;
    Point at = {rect_centre(box).x, box.y + CHAIN_JUMP_TICKS - chain->jump_ticks};
    if (chain->links >= LONG_CHAIN)
        text_draw_digits(canvas, at, SPRITE_CHAIN_DIGITS, large, count);
    else
        text_draw(canvas, at, large, count);
    text_draw(canvas, (Point){at.x, box.y + CHAIN_JUMP_TICKS + height + 1}, small, words);
}

void notices_draw_labels(const Notices *notices, const World *world, Canvas *canvas,
                         const WordLayout *layout)
{
    for (const Label *label = notices->labels; label < notices->labels + LABEL_COUNT; label++) {
        if (label->ticks == 0)
            continue;
        TextStyle style = label->style;
        int risen = LABEL_RISE_PIXELS - light_ease(LABEL_RISE_PIXELS, label->ticks, LABEL_TICKS);
        Rect box = {label->at.x, label->at.y - risen, text_width(style.font, label->text),
                    text_height(style.font)};
        if (!place(&box, world, canvas, layout->playfield))
            continue;
        style.fade = int_max(fade_of(label->ticks), layout_fade(layout, world, box));
        if (style.fade < OPAQUE)
            text_draw(canvas, (Point){rect_centre(box).x, box.y}, style, label->text);
    }
}
