// Runs the session as part of the machine: under its settings, from its controls, and into its
// audit, top tens and replays. A game's score is kept however the game ends, because whatever
// starts something else, or stops the program, goes through `gameplay_end`.
#pragma once

#include "machine/machine.h"

enum {
    ABANDONED_AFTER_SECONDS = 120,
    // Somebody's own computer may sit paused through dinner.
    ABANDONED_AT_HOME_SECONDS = 3600 / 2,
};

// Ends what was running, and fills the session's Setup. Adjust it, then call `gameplay_start`.
Setup *gameplay_prepare(Machine *machine, ModeId mode, Difficulty difficulty);
// The same, whatever --rules says.
Setup *gameplay_prepare_under(Machine *machine, int rules, ModeId mode, Difficulty difficulty);
// Plays this text, known to be readable, instead of the shipped stages. It has no top ten.
void gameplay_use_stage(Machine *machine, const char *text, int length);
// `players` has a bit for each person who starts. Bots fly any further ships that the mode needs.
void gameplay_start(Machine *machine, int players);

// Takes the credit and starts that game; or stays, with a click, if there is none.
Route gameplay_play(Machine *machine, Rematch game);
Route gameplay_play_paid(Machine *machine, Rematch game);
// For whoever has just chosen that mode: starts it, or goes to the screen that comes before it.
Route gameplay_choose(Machine *machine, ModeId mode);
// The player who has just chosen a row of a menu over this game.
int gameplay_asker(const Machine *machine);
// A bit for each player of the next go. At home they are those of this one; in public the asker,
// with their partner if the credits cover both.
int gameplay_next_players(const Machine *machine);
// Ends the game and starts the same at once. A top-ten score takes the seat's last initials for
// now, and is signed when the player stops.
Route gameplay_play_again(Machine *machine);
// These end the game too, but have the scores signed first.
Route gameplay_restart(Machine *machine);
Route gameplay_quit(Machine *machine);
// The owner's setting, as the player has shifted it.
Difficulty gameplay_difficulty(const Machine *machine);

void gameplay_show_bot(Machine *machine, SessionKind kind, TableId game);
// For the host, when it has the replay that the machine asked for.
void gameplay_show_replay(Machine *machine, const Setup *setup, const Replay *replay,
                          ByteReader records);

// What a save state needs besides the replay, for another release to rebuild the running game.
typedef struct {
    uint32_t id; // 0 if none is running
    Difficulty difficulty;
    int stand_ins;
    bool has_table, own_stage;
} GameNotes;

GameNotes gameplay_notes(const Machine *machine);
// To rebuild it: the first, then the second for each tick of the replay, then the third.
void gameplay_resume(Machine *machine, const Setup *setup, GameNotes notes);
void gameplay_repeat_tick(Machine *machine, const Command commands[PLAYER_COUNT]);
void gameplay_resumed(Machine *machine, GameNotes notes);

// For a screen that takes play: on the way in, and over the game.
void gameplay_take_controls(Machine *machine);
void gameplay_draw_controls(const Machine *machine, Canvas *canvas);
// `joining` has a bit for each player who has just paid to join or continue.
void gameplay_step(Machine *machine, int joining);
// In place of `gameplay_step`: a tick of the game's best chain, which it must have.
void gameplay_step_highlight(Machine *machine);
void gameplay_draw(const Machine *machine, Canvas *canvas);
// It never falls: a run that a continue has ended still counts.
int gameplay_high_score(const Machine *machine);
// The next that this run has yet to pass; 0 if there is none.
int gameplay_score_to_beat(const Machine *machine);
bool gameplay_may_continue(const Machine *machine);

// Ends a game that has only just been started, as if it had not been.
void gameplay_cancel(Machine *machine);
// Stops the game where it is, and keeps its score.
void gameplay_run_out_of_time(Machine *machine);
void gameplay_end(Machine *machine);
// Ends a game, and says where its players go next: to sign their scores, if they made the top ten.
Route gameplay_finish(Machine *machine);
