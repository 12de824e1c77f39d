#include "view/notices.h"

#include "game/rules/score.h"
#include "view/light.h"
#include "view/palette.h"

#include <stdio.h>

enum {
    BANNER_TICKS = 130,
    LABEL_TICKS = 45,
    LABEL_FADE_TICKS = 12,
    LABEL_RISE_PIXELS = 12,
    LABEL_MERGE_PIXELS = 28, // points earned this close together are shown as one sum
    LABEL_SLIDE_PIXELS = 24, // at most, to find room
    POINTS_LIFT_PIXELS = 17, // clear of the heart of the explosion
    WORD_LIFT_PIXELS = 29,   // a word starts above the points that come with it
    CHAIN_LIFT_PIXELS = 34,
    CHAIN_SLIDE_PIXELS = 64,
    LONG_CHAIN = 10,          // links
    CHAIN_LEASH_PIXELS = 140, // it jumps to a blast further off than this
    CHAIN_TICKS = 70,
    CHAIN_JUMP_TICKS = 4,
    CHAIN_PURSUIT = FIXED_RATIO(1, 8), // of the way to the latest blast, each tick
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

// One of the same sort that is near, or else the oldest, emptied.
static Label *label_at(Notices *notices, Point at, bool for_points, Font font)
{
    Label *oldest = notices->labels;
    for (Label *label = notices->labels; label < notices->labels + LABEL_COUNT; label++) {
        if (label->ticks > 0 && (label->points > 0) == for_points && label->style.font == font &&
            int_abs(label->at.x - at.x) < LABEL_MERGE_PIXELS &&
            int_abs(label->at.y - at.y) < LABEL_MERGE_PIXELS)
            return label;
        if (label->ticks < oldest->ticks)
            oldest = label;
    }
    *oldest = (Label){.at = at};
    return oldest;
}

// A chain's own count speaks for all that happens in it.
static bool is_chaining(const World *world, int number)
{
    return number != NOBODY && world->players[number].chain >= CHAIN_WORTH_NOTICE;
}

static void post_points(Notices *notices, const World *world, const Event *event)
{
    // A bonus comes from nowhere, and has a banner instead.
    if (event->value <= 0 || (event->at.x == 0 && event->at.y == 0) ||
        is_chaining(world, event->player))
        return;
    Point at = vec_round(event->at);
    Label *label = label_at(notices, (Point){at.x, at.y - POINTS_LIFT_PIXELS}, true, FONT_SMALL);
    bool doubled = event->player != NOBODY && world->players[event->player].red;
    label->points = int_min(label->points + event->value, SCORE_MAX);
    label->style =
        label_style(FONT_SMALL, doubled ? COLOUR_ORANGE : light_of_player(event->player));
    label->ticks = LABEL_TICKS;
    snprintf(label->text, sizeof label->text, "%d", label->points);
}

void notices_label(Notices *notices, Vec at, Font font, Colour colour, const char *word)
{
    Point place = vec_round(at);
    Label *label = label_at(notices, (Point){place.x, place.y - WORD_LIFT_PIXELS}, false, font);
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
        notices_label(notices, event->at, FONT_SMALL, COLOUR_LIME, words[event->kind]);
}

static void post_lure(Notices *notices, const World *world, const Event *event)
{
    if (is_chaining(world, event->player))
        return;
    char text[16];
    snprintf(text, sizeof text, "×%d", event->value);
    if (event->value > notices->multipliers[event->player])
        notices_label(notices, event->at, FONT_LARGE, COLOUR_AMBER, text);
    else
        notices_label(notices, event->at, FONT_SMALL, COLOUR_AMBER, "LURE");
}

static void post_chain(Notices *notices, const Event *event)
{
    ChainLabel *chain = &notices->chains[event->player];
    if (event->value < CHAIN_WORTH_NOTICE)
        return;
    if (chain->ticks == 0 || chain->points > 0 ||
        !vec_within(vec_sub(event->at, chain->at), FIXED(CHAIN_LEASH_PIXELS)))
        chain->at = event->at;
    *chain = (ChainLabel){chain->at,     event->at,   event->value,
                          event->points, CHAIN_TICKS, CHAIN_JUMP_TICKS};
}

void notices_announce(Notices *notices, const char *headline, const char *detail, Colour colour)
{
    Banner *banner = &notices->banner;
    snprintf(banner->headline, sizeof banner->headline, "%s", headline);
    snprintf(banner->detail, sizeof banner->detail, "%s", detail);
    banner->colour = colour;
    banner->age = 0;
    banner->ticks = BANNER_TICKS;
}

static void post(Notices *notices, const World *world, const Event *event)
{
    const char *wave_word = modes[world->mode].wave_word;
    char text[NOTICE_TEXT_SIZE];
    char bonus[NOTICE_TEXT_SIZE];
    switch (event->type) {
    case EVENT_SCORED:
        post_points(notices, world, event);
        break;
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
        notices_label(notices, event->at, FONT_LARGE, COLOUR_LIME, "1UP");
        break;
    case EVENT_OVERHEATED:
        notices_label(notices, event->at, FONT_SMALL, COLOUR_ORANGE, "OVERHEAT");
        break;
    case EVENT_WAVE_STARTED:
        snprintf(text, sizeof text, "%s %d", wave_word, event->value);
        notices_announce(notices, text, "", COLOUR_SKY);
        break;
    case EVENT_WAVE_CLEARED:
        snprintf(text, sizeof text, "%s CLEAR", wave_word);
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

// One that came with a caption stays as long as that does.
static void step_banner(Banner *banner, const Caption *caption)
{
    if (banner->ticks == 0)
        return;
    banner->age++;
    banner->ticks--;
    if (int_abs(caption->shown_ticks - banner->age) < BANNER_SLIDE_TICKS)
        banner->ticks = int_max(banner->ticks, caption->ticks - caption->shown_ticks);
}

void notices_step(Notices *notices, const World *world)
{
    for (Label *label = notices->labels; label < notices->labels + LABEL_COUNT; label++)
        label->ticks = int_max(label->ticks - 1, 0);
    step_banner(&notices->banner, &world->caption);
    for (ChainLabel *chain = notices->chains; chain < notices->chains + PLAYER_COUNT; chain++) {
        chain->ticks = int_max(chain->ticks - 1, 0);
        chain->jump_ticks = int_max(chain->jump_ticks - 1, 0);
        chain->at = vec_add(chain->at, vec_scale(vec_sub(chain->goal, chain->at), CHAIN_PURSUIT));
    }
    for (int i = 0; i < world->event_count; i++)
        post(notices, world, &world->events[i]);
    for (int number = 0; number < PLAYER_COUNT; number++)
        notices->multipliers[number] = world->players[number].multiplier;
}

// Moves `box`, which is centred on a point of the world's playfield, to its place on the canvas.
static bool place(Rect *box, const World *world, const Canvas *canvas, Rect playfield, int reach)
{
    int x = box->x * playfield.width / world->playfield.width - box->width / 2;
    int y = box->y * playfield.height / world->playfield.height - box->height / 2;
    box->x = playfield.x + int_max(1, int_min(x, playfield.width - box->width - 1));
    box->y = playfield.y + int_max(0, int_min(y, playfield.height - box->height));
    return canvas_find_room(canvas, box, playfield, reach);
}

static int fade_of(int ticks_left)
{
    return OPAQUE - OPAQUE * int_min(ticks_left, LABEL_FADE_TICKS) / LABEL_FADE_TICKS;
}

// The count, with "CHAIN" under it. It is twice the size once the chain is a long one.
static void draw_chain(const ChainLabel *chain, const World *world, Canvas *canvas, Rect playfield)
{
    char count[16];
    char words[24] = "CHAIN";
    int length = snprintf(count, sizeof count, "%d", chain->links);
    if (chain->points > 0)
        snprintf(words, sizeof words, "CHAIN +%d", chain->points);
    const Sheet *digit =
        &sheets[chain->links >= LONG_CHAIN ? SPRITE_CHAIN_DIGITS : SPRITE_FONT_LARGE];
    Point at = vec_round(chain->at);
    Rect box = {at.x, at.y - CHAIN_LIFT_PIXELS - chain->jump_ticks,
                int_max(length * digit->width, text_width(FONT_SMALL, words)),
                digit->height + 1 + text_height(FONT_SMALL)};
    if (!place(&box, world, canvas, playfield, CHAIN_SLIDE_PIXELS))
        return;
    TextStyle large = label_style(FONT_LARGE, light_of_chain(chain->links));
    TextStyle small = label_style(FONT_SMALL, large.bottom);
    large.fade = small.fade = fade_of(chain->ticks);
    int middle = rect_centre(box).x;
    if (chain->links >= LONG_CHAIN)
        text_draw_digits(canvas, (Point){middle, box.y}, SPRITE_CHAIN_DIGITS, large, count);
    else
        text_draw(canvas, (Point){middle, box.y}, large, count);
    text_draw(canvas, (Point){middle, box.y + digit->height + 1}, small, words);
    canvas_reserve(canvas, box);
}

void notices_draw_labels(const Notices *notices, const World *world, Canvas *canvas, Rect playfield)
{
    for (const ChainLabel *chain = notices->chains; chain < notices->chains + PLAYER_COUNT; chain++)
        if (chain->ticks > 0)
            draw_chain(chain, world, canvas, playfield);
    // Words matter more than points, so they choose their places first.
    for (int for_points = 0; for_points <= 1; for_points++) {
        for (const Label *label = notices->labels; label < notices->labels + LABEL_COUNT; label++) {
            if (label->ticks == 0 || (label->points > 0) != for_points)
                continue;
            TextStyle style = label->style;
            style.fade = fade_of(label->ticks);
            int risen =
                LABEL_RISE_PIXELS - light_ease(LABEL_RISE_PIXELS, label->ticks, LABEL_TICKS);
            Rect box = {label->at.x, label->at.y - risen, text_width(style.font, label->text),
                        text_height(style.font)};
            if (place(&box, world, canvas, playfield,
                      for_points ? LABEL_SLIDE_PIXELS : CHAIN_SLIDE_PIXELS))
                text_draw(canvas, (Point){rect_centre(box).x, box.y}, style, label->text);
        }
    }
}
