#pragma once

#include "machine/screen.h"

// Where a press in the attract mode leads: to the offer of the lesson, the menu or the only game.
Route way_in(Machine *machine);
