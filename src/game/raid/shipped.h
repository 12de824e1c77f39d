// The stages that come with the game, one after another. Baked from assets/stages/.
#pragma once

#include "game/raid/stage.h"

extern const unsigned char raid_shipped_text[];
extern const int raid_shipped_length;
