// The usual arrangement of gauges: each player has a top and a bottom corner, and the score to
// beat and the boss's health lie between them.
#pragma once

#include "view/view.h"

enum {
    HUD_SIDE_MIN = 192,   // pixels
    HUD_FOOT_HEIGHT = 24, // what the bottom corners take up
    HUD_TO_BEAT_HEIGHT = 16,
};

WordLayout hud_layout(Rect playfield, Rect safe_area);
// Over the action: the score to beat, each player's hint and chain, and one line at the foot for
// the most urgent of the time left, overtime, the assists and the wave.
void hud_draw_words(const View *view, const World *world, const ViewOptions *options,
                    Canvas *canvas, const WordLayout *layout);
// A player's score over their ships and multiplier, or the invitation to join.
void hud_draw_score(const World *world, const ViewOptions *options, Canvas *canvas, int number,
                    Point at);

// Call before and after drawing that player's gauges in `box`, to turn them for a cocktail table.
void hud_face_player(const ViewOptions *options, Canvas *canvas, int number, Rect box);

// Stays within `area`, which is at least HUD_SIDE_MIN each way.
void hud_draw(const World *world, const ViewOptions *options, Canvas *canvas, Rect area);
