// One customer's time at the machine, from the attract mode back to it. On a machine that strangers
// share, what they choose lasts for their visit. At home it is saved.
#pragma once

#include "machine/machine.h"

// A kiosk, or a machine that is locked. Its players cannot quit it.
bool has_customers(const Machine *machine);
// Once a tick. A visit ends when the attract mode or the owner has the machine.
void visit_step(Machine *machine);

// A player changes a setting. The owner's volume is the most that a customer can have.
void visit_step_setting(Machine *machine, SettingId id, int direction);
// What the player has been taught. Each customer starts afresh.
Learned *visit_learned(Machine *machine);
// The initials that this seat signed last; may be empty.
char *visit_initials(Machine *machine, int player);

// Whether the owner lets customers see a ModeId or a MenuEntry.
bool visit_offers(const Machine *machine, int entry);
// The next top ten to show customers, `direction` being 1 or -1.
TableId visit_next_table(const Machine *machine, TableId from, int direction);
// The only game on offer, or MODE_COUNT if there are several.
ModeId visit_only_game(const Machine *machine);

// Ticks until the owner's limit on a go, or -1 if there is none.
int visit_ticks_left(const Machine *machine);
// Once a tick. True while the screen sleeps, and on the tick of the touch that wakes it.
bool visit_step_sleep(Machine *machine);

// Where a press in the attract mode leads: to the offer of the lesson, the menu or the only game.
Route way_in(Machine *machine);
