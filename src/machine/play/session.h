// The one world that is running, and where its commands come from: players, bots or a replay.
// It knows nothing of the machine around it; gameplay.h joins the two.
#pragma once

#include "game/bots/bot.h"
#include "game/replay/replay.h"
#include "machine/data/scores.h"
#include "machine/play/checkpoints.h"
#include "machine/play/highlight.h"
#include "view/view.h"

typedef enum {
    SESSION_NONE,
    SESSION_GAME,    // played by people, or by the bot of --bot
    SESSION_REPLAY,  // that somebody asked to see
    SESSION_DEMO,    // the attract mode's: a replay or a bot
    SESSION_SCENERY, // a bot's, behind the menus
} SessionKind;

typedef struct {
    ModeId mode;
    int rules;
    uint32_t hash;
    int wave, shots, scores[PLAYER_COUNT];
    bool over;
    Stats stats;
} Outcome;

enum {
    REPLAY_WINDOW_BYTES = 128 * 1024,
    REPLAY_TICK_BYTES_MAX = 64, // with the hash that may follow it
};

// The part of a replay's records that is being played. Most fit whole; for a longer one the host
// moves the window along.
typedef struct {
    uint32_t total, first, size, at; // `at` counts from `first`
    uint8_t bytes[REPLAY_WINDOW_BYTES];
} ReplayWindow;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, grouped by meaning
typedef struct {
    SessionKind kind;
    Setup setup; // of the next game, or of this one unless it is a replay
    World world;
    View view;
    Difficulty difficulty;
    uint32_t game_id; // player 1's in the top ten; player 2's is the next
    bool rewound;
    bool has_table;    // its mode has a top ten, and it is played as shipped
    bool own_stage;    // it is played on a text of the player's
    bool trial;        // of a stage in the editor, so nothing of it is kept or counted
    bool out_of_time;  // the owner's limit on a go has ended it
    bool fast_forward; // so without sound or flashes

    int continued; // a bit for each player whose run began with a continue, or after one
    bool by_bots;  // nobody is playing
    int stand_ins; // a bit for each ship that a bot flies until somebody joins
    Bot bots[PLAYER_COUNT];
    bool by_replay;
    Replay replay;
    ReplayWindow window;
    uint32_t replay_ticks, sought_ticks;
    bool replay_ended, seeking;
    bool keeps_small; // for save states: no highlight, and no checkpoint but a replay's start
    union {
        Highlight highlight;     // of a SESSION_GAME
        Checkpoints checkpoints; // of a SESSION_REPLAY
    };

    uint16_t ignored[PLAYER_COUNT];   // buttons still down from a menu
    ScoreEntry best[PLAYER_COUNT];    // a continue starts the score again, so the best run is kept
    ScoreEntry entered[PLAYER_COUNT]; // what the top ten has of it so far
    int places[PLAYER_COUNT];         // and where; TABLE_PLACES for nowhere
    bool has_outcome;
    Outcome outcome; // of the last game or replay that ended
} Session;

void session_start(Session *session, SessionKind kind, const Setup *setup);
// These three follow it.
void session_use_bots(Session *session, BotLevel level);
void session_use_stand_ins(Session *session, int players, BotLevel level);
void session_use_replay(Session *session, const Replay *replay, ByteReader records);
void session_end(Session *session);

// Moves the window on if it is running low. `records` are those that the replay began with.
void session_refill_replay(Session *session, ByteReader records);

// Sets a SESSION_REPLAY seeking. It goes to the nearest checkpoint before that tick, and
// `session_step_seek` then plays on from there, a few seconds a call.
void session_seek(Session *session, uint32_t ticks);
void session_step_seek(Session *session);

// Whether the view is of the best chain, and not of the session's own world.
static inline bool session_shows_highlight(const Session *session)
{
    return session->kind == SESSION_GAME && session->highlight.playing;
}

// Turns what the players are doing, with pointers on the field, into this tick's commands, or takes
// a bot's or the replay's instead. `joining` has a bit for each who has just paid to join or
// continue. False if a replay has run out.
bool session_commands(Session *session, int joining, Command commands[PLAYER_COUNT]);
void session_step(Session *session, const Command commands[PLAYER_COUNT],
                  const ViewOptions *options);
// Whatever is held now is not passed to the game until it has been let go.
void session_ignore_held(Session *session, const Command commands[PLAYER_COUNT]);

// Whether the player is in the game, with a ship or waiting for one, and is not a stand-in.
bool session_has_player(const Session *session, int player);
// A person has taken this seat in the game, and may be out by now.
bool session_had_player(const Session *session, int player);
// Play has stopped for a choice, such as the cards that follow a boss of Rocks.
bool world_offers_upgrades(const World *world);
// Of any run in this game, continues included.
int session_best_score(const Session *session);
// Of what is running if that is a game or a replay, or else of the last that was.
Outcome session_outcome(const Session *session);

static inline TableId session_table(const Session *session)
{
    return table_under(session->world.rules, session->world.mode);
}
