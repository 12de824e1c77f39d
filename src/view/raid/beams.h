// How Raid's beams look and sound.
#pragma once

#include "view/view.h"

void beams_draw(const World *world, Canvas *canvas);
// Once a tick.
void beams_sound(const World *world, const ViewOptions *options);
