// Words that come and go: points and labels that rise from where they were earned, the count of a
// chain, and the text of the banner.
#pragma once

#include "game/engine/world.h"
#include "gfx/text.h"

enum {
    NOTICE_TEXT_SIZE = 48, // bytes
    LABEL_COUNT = 8,
    BANNER_SLIDE_TICKS = 12, // in, and out
};

typedef struct {
    char text[NOTICE_TEXT_SIZE];
    Point at;
    TextStyle style;
    int points; // 0 for a word
    int ticks;  // left
} Label;

// It follows a chain's blasts, and stays a while to show what they paid.
typedef struct {
    Vec at, goal;
    int links, points; // `points` is 0 until it ends
    int ticks;         // left
    int jump_ticks;    // left of its jump at a new link
} ChainLabel;

typedef struct {
    char headline[NOTICE_TEXT_SIZE], detail[NOTICE_TEXT_SIZE];
    Colour colour;
    int age, ticks; // shown, and left
} Banner;

typedef struct {
    Label labels[LABEL_COUNT];
    ChainLabel chains[PLAYER_COUNT];
    int multipliers[PLAYER_COUNT]; // as last seen
    Banner banner;
} Notices;

void notices_start(Notices *notices);
// Ages what is showing, and posts whatever the world's events deserve.
void notices_step(Notices *notices, const World *world);

// A word that rises from a point of the playfield. It replaces any word of that size near there.
void notices_label(Notices *notices, Vec at, Font font, Colour colour, const char *word);
// Replaces the banner. Both texts are copied, and wrapped to fit.
void notices_announce(Notices *notices, const char *headline, const char *detail, Colour colour);

// `playfield` is where the world's lies on the canvas. Each label slides up or down, clear of all
// that is reserved there, or is left out.
void notices_draw_labels(const Notices *notices, const World *world, Canvas *canvas,
                         Rect playfield);
