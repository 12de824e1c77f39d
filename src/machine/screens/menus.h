// What the main menu asks of the menus behind it, to leave out a door that leads to nothing.
#pragma once

#include "machine/machine.h"

// The game that a mode is a variant of, or else the mode itself.
ModeId game_of(ModeId mode);
// The first of that game and its variants that is on offer; MODE_COUNT if none is.
ModeId game_first_offer(const Machine *machine, ModeId game);
// Whether the game's own menu has more than the mode that its picture starts.
bool game_menu_has_more(const Machine *machine, ModeId game);
bool options_are_offered(const Machine *machine);
