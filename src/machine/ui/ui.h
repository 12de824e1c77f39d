// The look and sound of everything outside the games: lettering, panels and menu blips.
#pragma once

#include "audio/audio.h"
#include "core/command.h"
#include "core/sheet.h"
#include "gfx/text.h"

enum {
    PAGE_SIZE_PIXELS = 216, // menus get a square of this, or as little as 192 in a small safe area
    LINE_HEIGHT = 10,
    LARGE_LINE_HEIGHT = 16,
};

// What a colour is for. The palette says what it is.
typedef enum {
    INK_TEXT,
    INK_DIM,
    INK_FAINT,
    INK_CHOSEN,
    INK_GOLD,
    INK_HOT,
    INK_DANGER,
    INK_COLD,
    INK_GOOD,
    INK_PANEL,
    INK_BAR,
    INK_BLACK,
    INK_PLAYER, // and one after it for the second
    INK_COUNT = INK_PLAYER + PLAYER_COUNT,
} Ink;

// `at` is on the top edge of the letters.
__attribute__((format(printf, 5, 6))) void ui_text(Canvas *canvas, Point at, Align align, Ink ink,
                                                   const char *format, ...);
__attribute__((format(printf, 4, 5))) void ui_heading(Canvas *canvas, Point at, Ink ink,
                                                      const char *format, ...);
// Midway up `box`, and cut to its width.
void ui_label(Canvas *canvas, Rect box, Align align, bool large, Ink ink, const char *text);
// Centred lines, broken at spaces and cut at the foot of `box`.
void ui_paragraph(Canvas *canvas, Rect box, Ink ink, const char *text);
int ui_width(const char *text, bool large);
// Changes `text`, and returns it.
char *ui_capitalise(char *text);

void ui_fill(Canvas *canvas, Rect rect, Ink ink);
void ui_outline(Canvas *canvas, Rect rect, Ink ink);
void ui_disc(Canvas *canvas, Point centre, int radius, Ink ink);
// The four corners of `rect`, like a missile's lock.
void ui_brackets(Canvas *canvas, Rect rect, int length, Ink ink);
void ui_sprite(Canvas *canvas, SpriteId sprite, Point centre, Angle heading, int frame);
void ui_panel(Canvas *canvas, Rect rect);
// A panel with a heading. Returns the room below the heading.
Rect ui_page(Canvas *canvas, Rect page, const char *title);
Rect ui_page_body(Rect page);
void ui_cursor_bar(Canvas *canvas, Rect rect, int ticks);
// A small triangle pointing in one of the four directions.
void ui_arrow(Canvas *canvas, Point centre, Action direction, Ink ink);

// On for two thirds of each second.
bool ui_blink(int ticks);
// Creeps to and fro between -reach and reach, a pixel every few seconds, against burn-in.
int ui_drift(uint64_t ticks, int reach);

static inline void ui_cue(Sound sound)
{
    audio_play(sound, AUDIO_PAN_CENTRE);
}
