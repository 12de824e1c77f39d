// The stages that come with the game, one after another. Baked from assets/stages/.
#pragma once

#include "game/rules1/raid/stage.h"

extern const unsigned char v1_raid_shipped_text[];
extern const int v1_raid_shipped_length;
