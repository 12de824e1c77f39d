// F3: frame rate, frame time, pool use and memory.
#pragma once

#include "app/app.h"

void overlay_draw(const App *app);
