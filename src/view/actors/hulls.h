// Each hull has its own look. The rules know only the first's sheets, whose masks serve for all.
#pragma once

#include "core/sheet.h"
#include "game/rules/player.h"

// What to draw in place of `sprite`: a sheet with the same cells.
SpriteId hull_sprite(SpriteId sprite, HullId hull);
