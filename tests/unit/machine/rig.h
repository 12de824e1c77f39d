// The whole program on a headless screen, with controls that a test works by hand.
// The flow tests, the soak and the contact sheet all drive it this way.
#pragma once

#include "host/host.h"

extern Host host;
extern Machine *const machine; // the host's
// What the next tick reads. A press of a coin action adds to its `coins`, which last that tick.
extern Input rig_input;
extern DisplayStatus rig_display;
// What the display was last asked for.
extern DisplayOptions rig_display_asked;

// Switches on a new machine with this settings file, and `arguments` besides --headless.
void rig_start(const char *settings, const char *arguments);
// Switches off and on again, with the same data folder.
void rig_restart(const char *settings, const char *arguments);
void rig_stop(void);
// Copies a good stage into the data folder as Sample.TXT, for the next start. Returns its length.
size_t rig_install_sample_stage(void);

// A file that a screen asks for is there by the next tick, so runs repeat exactly.
void rig_run(int ticks);
// False if it has not got there within a game-hour.
bool rig_run_until(ScreenId screen);
void rig_hold(int player, unsigned actions, int ticks);
void rig_tap(Action action);
void rig_click(Point at);

// These find a row of the menu by the start of its label or value, or failing that by any
// part of its label, and abort if there is none.
int rig_row(const char *text);
void rig_move_to(const char *text);
void rig_choose(const char *text);
void rig_click_on(const char *text);
// From anywhere, by way of the main menu and that game's MORE.
void rig_open_game_menu(const char *game);
// Starts a tournament. It has no scores to beat, so that even the least score is signed.
void rig_sign_any_score(void);

// What --print-scores would say.
const char *rig_printed_scores(void);
