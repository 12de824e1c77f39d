// Runs the session as part of the machine: under its settings, from its controls, and into its
// books, top tens and replays. A game's score is kept however the game ends, because whatever
// starts something else, or stops the program, goes through `gameplay_end`.
#pragma once

#include "app/app.h"

enum {
    ABANDONED_AFTER_SECONDS = 120
};

// Ends what was running, and fills the session's Setup. Adjust it, then call `gameplay_start`.
Setup *gameplay_prepare(App *app, ModeId mode, Difficulty difficulty);
// The same, whatever --rules says.
Setup *gameplay_prepare_under(App *app, int rules, ModeId mode, Difficulty difficulty);
// Plays this text, known to be readable, instead of the shipped stages. It has no top ten.
void gameplay_use_stage(App *app, const char *text, int length);
// `players` has a bit for each person who starts. Bots fly any further ships that the mode needs.
void gameplay_start(App *app, int players);

// Takes the credit and starts that game; or stays, with a click, if there is none.
Route gameplay_play(App *app, Rematch game);
// These end the game. A score that made the top ten is signed before the next game, which is for
// everyone who joined this one, or before the program stops.
Route gameplay_play_again(App *app);
Route gameplay_quit(App *app);
// The owner's setting, as the player has shifted it.
Difficulty gameplay_difficulty(const App *app);

void gameplay_show_bot(App *app, SessionKind kind, TableId game);
// Shows what `app->playback` has fetched.
void gameplay_show_replay(App *app, SessionKind kind);

// For a screen that takes play: on the way in, and over the game.
void gameplay_take_controls(App *app);
void gameplay_draw_controls(const App *app);
// `joining` has a bit for each player who has just paid to join or continue.
void gameplay_step(App *app, int joining);
void gameplay_draw(App *app);
// It never falls: a run that a continue has ended still counts.
int gameplay_high_score(const App *app);
bool gameplay_may_continue(const App *app);

// Ends a game that has only just been started, as if it had not been.
void gameplay_cancel(App *app);
// Stops the game where it is, and keeps its score.
void gameplay_run_out_of_time(App *app);
void gameplay_end(App *app);
// Ends a game, and says where its players go next: to sign their scores, if they made the top ten.
Route gameplay_finish(App *app);
