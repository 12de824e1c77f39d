// Words that come and go: the one message, labels that rise from where something happened, and
// the count of each player's chain.
#pragma once

#include "game/engine/world.h"
#include "gfx/text.h"
#include "view/hud/layout.h"
#include "view/hud/learned.h"

enum {
    NOTICE_TEXT_SIZE = 48, // bytes
    NOTICE_DETAIL_SIZE = 128,
    LABEL_COUNT = 4,
    BANNER_FADE_TICKS = 12, // in, and out
};

typedef struct {
    char text[NOTICE_TEXT_SIZE];
    Point at;
    TextStyle style;
    int ticks; // left
} Label;

// A chain's count stays a while after it ends, to show what it paid.
typedef struct {
    int links, points; // `points` is 0 until it ends
    int ticks;         // left
    int jump_ticks;    // left of its jump at a new link
} ChainLabel;

// The message. There is only one, and the latest news replaces it.
typedef struct {
    char headline[NOTICE_TEXT_SIZE], detail[NOTICE_DETAIL_SIZE]; // either may be empty
    uint32_t lesson; // the learned_key of a detail that is to be said once; else 0
    Colour colour;
    int age, ticks;  // shown, and left
    int faded_ticks; // of its age, for which the detail could not be read
} Banner;

typedef struct {
    Label labels[LABEL_COUNT];
    ChainLabel chains[PLAYER_COUNT];
    int multipliers[PLAYER_COUNT]; // as last seen
    Banner banner;
    int quiet_ticks; // since the last message, pause or ending
} Notices;

void notices_start(Notices *notices);
// Ages what is showing, and posts whatever the world's events deserve.
void notices_step(Notices *notices, const World *world);
// After notices_step: makes a new caption the message. A detail that is in `learned` is left out,
// and one that has been clear long enough to read is added to it. With NULL, everything is said.
void notices_follow_caption(Notices *notices, const Caption *caption, Learned *learned);

// A word that rises from a point of the playfield. It replaces any word of that size near there.
void notices_label(Notices *notices, Vec at, Font font, Colour colour, const char *word);
// Replaces the banner. Both texts are copied, and wrapped to fit.
void notices_announce(Notices *notices, const char *headline, const char *detail, Colour colour);
// Keeps that message up for as long as this is called on every tick.
void notices_hold(Notices *notices, const char *headline, const char *detail);

void notices_draw_chain(const Notices *notices, const World *world, int number, Canvas *canvas,
                        const WordLayout *layout);
// Each label slides up or down, clear of all that is reserved on the canvas, or is left out.
void notices_draw_labels(const Notices *notices, const World *world, Canvas *canvas,
                         const WordLayout *layout);
