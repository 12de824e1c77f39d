// Which effects and jolts follow from what happens in a world.
#pragma once

#include "view/scene.h"

void reactions_show(View *view, const Event *event);
// Once a tick: smoke behind missiles, embers behind flares.
void reactions_lay_trails(View *view, const World *world);
