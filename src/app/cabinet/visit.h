// One customer's time at the machine, from the attract mode back to it. On a machine that strangers
// share, what they choose lasts for their visit. At home it is saved.
#pragma once

#include "app/app.h"

// A kiosk, or a machine that is locked.
bool visits_are_separate(const App *app);
// Once a tick. A visit ends when the attract mode or the owner has the machine.
void visit_step(App *app);

// A player changes a setting. The owner's volume is the most that a customer can have.
void visit_step_setting(App *app, SettingId id, int direction);
// The initials that this seat signed last; may be empty.
char *visit_initials(App *app, int player);

// Whether the owner lets customers see a ModeId or a MenuEntry.
bool visit_offers(const App *app, int entry);
// The next top ten to show customers, `direction` being 1 or -1.
TableId visit_next_table(const App *app, TableId from, int direction);
// The only game on offer, or MODE_COUNT if there are several.
ModeId visit_only_game(const App *app);

// Ticks until the owner's limit on a go, or -1 if there is none.
int visit_ticks_left(const App *app);
// Once a tick. True while the screen sleeps, and on the tick of the touch that wakes it.
bool visit_step_sleep(App *app);
