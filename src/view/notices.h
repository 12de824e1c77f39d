// Words that come and go: points and labels that rise from where they were earned, and the banner
// across the screen.
#pragma once

#include "game/event.h"
#include "gfx/text.h"

enum {
    NOTICE_TEXT_SIZE = 36,
    LABEL_COUNT = 16,
};

typedef struct {
    char text[NOTICE_TEXT_SIZE];
    Point at;
    TextStyle style;
    int points; // 0 for a word
    int ticks;  // left
} Label;

typedef struct {
    char headline[NOTICE_TEXT_SIZE], detail[NOTICE_TEXT_SIZE];
    Colour colour;
    int ticks; // left
} Banner;

typedef struct {
    Label labels[LABEL_COUNT];
    Banner banner;
} Notices;

void notices_start(Notices *notices);
void notices_step(Notices *notices);
// Posts whatever the event deserves, which is often nothing.
void notices_post(Notices *notices, const char *wave_name, const Event *event);
// Replaces the banner. Both texts are copied: up to 17 and 34 characters fit every screen.
void notices_announce(Notices *notices, const char *headline, const char *detail, Colour colour);

// In playfield pixels, and kept within its width.
void notices_draw_labels(const Notices *notices, Canvas *canvas, int width);
void notices_draw_banner(const Notices *notices, Canvas *canvas, Rect area);
