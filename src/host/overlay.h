// F3: frame rate, frame time, pool use and memory.
#pragma once

#include "host/host.h"

void overlay_draw(const Host *host);
