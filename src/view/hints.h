// The first ten seconds of a game: a stick and buttons, or named keys, that move with the first
// player's own, what each does, and a few tips.
#pragma once

#include "view/scene.h"

void hints_draw(const World *world, const Lesson *lesson, const char *const names[CONTROL_NAMES],
                Canvas *canvas, Rect area);
