// The one world that is running, and where its commands come from: players, bots or a replay.
#pragma once

#include "app/data/scores.h"
#include "game/bot.h"
#include "game/replay.h"
#include "view/view.h"

typedef struct App App;

typedef enum {
    SESSION_NONE,
    SESSION_GAME,    // played by people, or by the bot of --bot
    SESSION_REPLAY,  // that somebody asked to see
    SESSION_DEMO,    // the attract mode's: a replay or a bot
    SESSION_SCENERY, // a bot's, behind the menus
} SessionKind;

// What a top ten is a table of.
typedef struct {
    const char *title, *blurb;
    ModeId game;
} Contest;

// The last, NO_TABLE, is the Range.
extern const Contest contests[TABLE_COUNT + 1];

typedef struct {
    ModeId game;
    uint32_t hash;
    int wave, shots, scores[PLAYER_COUNT];
    bool over;
} Outcome;

typedef struct {
    SessionKind kind;
    Setup setup;
    World world;
    View view;
    TableId table;
    Difficulty difficulty;

    bool by_bots;
    Bot bots[PLAYER_COUNT];
    Replay *replay;
    uint32_t replay_ticks;
    bool replay_ended;
    bool hushed;

    uint16_t ignored[PLAYER_COUNT]; // buttons still down from a menu
    ScoreEntry best[PLAYER_COUNT];  // a continue starts the score again, so the best run is kept
    bool has_outcome;
    Outcome outcome; // of the last game or replay that ended
} Session;

// Ends what was running, and fills `setup` for the contest. Adjust it, then call `session_play`.
Setup *session_prepare(App *app, TableId contest, Difficulty difficulty);
// Plays the stage shelf's last fetch instead of the shipped stages. It has no top ten.
void session_use_fetched_stage(App *app);
// `players` has a bit for each who starts.
void session_play(App *app, int players);
void session_show_bot(App *app, SessionKind kind, TableId contest);
void session_show_replay(App *app, SessionKind kind, Replay *replay, const Setup *setup);
void session_end(App *app);

// `joining` has a bit for each player who has just paid to join or continue.
void session_step(App *app, int joining);
void session_draw(App *app);
// Whatever is held now is not passed to the game until it has been let go.
void session_ignore_held(App *app);

// Whether the player is in the game, with a ship or waiting for one.
bool session_has_player(const Session *session, int player);
// Of what is running if that is a game or a replay, or else of the last that was.
Outcome session_outcome(const Session *session);
