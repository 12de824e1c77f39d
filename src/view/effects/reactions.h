// Which effects, shakes and flashes follow from what happens in a world.
#pragma once

#include "view/scene.h"

void reactions_show(View *view, const Event *event);
// Once a tick: what flares and hot ships shed.
void reactions_follow_actors(View *view, const World *world);
