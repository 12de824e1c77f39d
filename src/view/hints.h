// The first ten seconds of a game: a stick and buttons, or named keys, that move with the first
// player's own, what each does, and a few tips.
#pragma once

#include "view/scene.h"

enum {
    HINT_TEXT_SIZE = 128 // bytes
};

void hints_draw(const View *view, const World *world, Canvas *canvas, Rect area);
// One of its keys or icons, by its bottom left corner. Returns where its right edge is.
int hints_draw_control(const View *view, HintControl control, const Command *command,
                       Canvas *canvas, Point corner);
// Puts the player's own controls in place of {fire}, {missile}, {flare}, {up}, {down} and {pause},
// and what they do to fire in order to vent in place of {release}.
const char *hints_spell(const View *view, const char *text, char spelt[HINT_TEXT_SIZE]);
