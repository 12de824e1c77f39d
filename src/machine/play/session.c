#include "machine/play/session.h"

#include "game/rules/ruleset.h"

#include <string.h>

// Start joins a game only once paid for, and the rest are the machine's business.
#define GAME_ACTIONS ((uint16_t)(ACTION_BIT(ACTION_START) - 1))

enum {
    SEEK_TICKS = SECONDS(3), // that are played in one call
};

static Outcome outcome_of(const World *world)
{
    Outcome outcome = {world->mode, world->rules,        world_hash(world),
                       world->wave, .over = world->over, .stats = world->stats};
    for (int i = 0; i < PLAYER_COUNT; i++) {
        outcome.scores[i] = world->players[i].score;
        outcome.shots += world->players[i].shots;
    }
    return outcome;
}

static bool was_asked_for(const Session *session)
{
    return session->kind == SESSION_GAME || session->kind == SESSION_REPLAY;
}

Outcome session_outcome(const Session *session)
{
    return was_asked_for(session) || !session->has_outcome ? outcome_of(&session->world)
                                                           : session->outcome;
}

void session_start(Session *session, SessionKind kind, const Setup *setup)
{
    session->kind = kind;
    session->rewound = false;
    session->by_bots = session->replay_ended = session->fast_forward = session->out_of_time = false;
    session->stand_ins = session->continued = 0;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        session->best[i] = session->entered[i] = (ScoreEntry){0};
        session->places[i] = TABLE_PLACES;
    }
    session->seeking = false;
    if (kind == SESSION_GAME)
        highlight_start(&session->highlight);
    world_start(&session->world, setup);
    view_start(&session->view, &session->world);
}

void session_use_stand_ins(Session *session, int players, BotLevel level)
{
    session->stand_ins = players;
    for (int i = 0; i < PLAYER_COUNT; i++)
        if (players >> i & 1)
            bot_start(&session->bots[i], level, i, session->setup.seed);
}

void session_use_bots(Session *session, BotLevel level)
{
    session->by_bots = true;
    for (int i = 0; i < PLAYER_COUNT; i++)
        if (!(session->stand_ins >> i & 1))
            bot_start(&session->bots[i], level, i, session->setup.seed);
}

void session_refill_replay(Session *session, ByteReader records)
{
    ReplayWindow *window = &session->window;
    if (window->first + window->size == window->total ||
        window->size - window->at > REPLAY_WINDOW_BYTES / 4)
        return;
    window->first += window->at;
    window->at = 0;
    window->size = (uint32_t)int_min((int)(window->total - window->first), REPLAY_WINDOW_BYTES);
    memcpy(window->bytes, records.data + records.at + window->first, window->size);
}

static Checkpoint place_in_replay(const Session *session)
{
    return (Checkpoint){session->replay_ticks, session->window.first + session->window.at,
                        session->replay};
}

void session_use_replay(Session *session, const Replay *replay, ByteReader records)
{
    session->by_replay = true;
    session->replay = *replay;
    session->replay_ticks = 0;
    ReplayWindow *window = &session->window;
    window->total = (uint32_t)(records.size - records.at);
    window->first = window->size = window->at = 0;
    session_refill_replay(session, records);
    Checkpoint place = place_in_replay(session);
    if (session->kind == SESSION_REPLAY)
        checkpoints_start(&session->checkpoints, &session->world, &place);
}

static ByteReader window_reader(const ReplayWindow *window)
{
    return (ByteReader){window->bytes, window->size, window->at, false};
}

static bool is_cut_short(const ReplayWindow *window)
{
    return window->first + window->size < window->total &&
           window->size - window->at < REPLAY_TICK_BYTES_MAX;
}

// A copy of the machine whose host lacks the file ends a long replay where the window does.
static bool next_replayed(Session *session, Command commands[PLAYER_COUNT])
{
    ReplayWindow *window = &session->window;
    ByteReader records = window_reader(window);
    bool more = !is_cut_short(window) && replay_next(&session->replay, &records, commands);
    window->at = (uint32_t)records.at;
    return more;
}

void session_end(Session *session)
{
    if (was_asked_for(session)) {
        session->outcome = outcome_of(&session->world);
        session->has_outcome = true;
    }
    session->kind = SESSION_NONE;
    session->by_replay = false;
}

void session_ignore_held(Session *session, const Command commands[PLAYER_COUNT])
{
    for (int i = 0; i < PLAYER_COUNT; i++)
        session->ignored[i] = commands[i].held & PLAY_BUTTONS;
}

bool session_has_player(const Session *session, int player)
{
    return player_is_in(&session->world.players[player]) && !(session->stand_ins >> player & 1);
}

bool session_had_player(const Session *session, int player)
{
    return session->world.players[player].state != PLAYER_ABSENT &&
           !(session->stand_ins >> player & 1);
}

bool world_offers_upgrades(const World *world)
{
    return world_game(world)->offers_choice && world_game(world)->offers_choice(world);
}

static Command command_for(Session *session, int player, bool joining, Command command)
{
    if (!player_is_in(&session->world.players[player]))
        return (Command){.held = joining ? ACTION_BIT(ACTION_START) : 0};
    if (session->by_bots || session->stand_ins >> player & 1)
        return bot_command(&session->bots[player], &session->world);
    session->ignored[player] &= command.held;
    command.held &= GAME_ACTIONS & ~session->ignored[player];
    return command;
}

bool session_commands(Session *session, int joining, Command commands[PLAYER_COUNT])
{
    if (session->by_replay) {
        bool more = next_replayed(session, commands);
        session->replay_ticks += more;
        session->replay_ended = !more || session->replay_ticks == session->replay.ticks;
        return more;
    }
    session->stand_ins &= ~joining;
    // A newcomer who takes over from somebody who is out has had the same help as they would.
    const Player *players = session->world.players;
    if (session->continued || players[0].state == PLAYER_OUT || players[1].state == PLAYER_OUT)
        session->continued |= joining;
    for (int i = 0; i < PLAYER_COUNT; i++)
        commands[i] = command_for(session, i, joining >> i & 1, commands[i]);
    return true;
}

static void note_best_scores(Session *session)
{
    for (int i = 0; i < PLAYER_COUNT; i++) {
        uint32_t score = session->world.players[i].score;
        if (score > session->best[i].score && !(session->stand_ins >> i & 1))
            session->best[i] = (ScoreEntry){
                .initials = "---",
                .score = score,
                .wave = (uint16_t)int_min(session->world.wave, UINT16_MAX),
                .difficulty = (uint8_t)session->difficulty,
                .assists = (uint8_t)session->setup.assists,
                .continued = session->continued >> i & 1,
                .replay_slot = NO_SLOT,
            };
    }
}

int session_best_score(const Session *session)
{
    return int_max((int)session->best[0].score, (int)session->best[1].score);
}

static void step_world(Session *session, const Command commands[PLAYER_COUNT])
{
    world_step(&session->world, commands);
    if (!session->by_replay)
        return;
    ByteReader records = window_reader(&session->window);
    replay_check(&session->replay, &records, &session->world);
    session->window.at = (uint32_t)records.at;
    Checkpoint place = place_in_replay(session);
    if (session->kind == SESSION_REPLAY && !session->keeps_small)
        checkpoints_offer(&session->checkpoints, &session->world, &place);
}

void session_step(Session *session, const Command commands[PLAYER_COUNT],
                  const ViewOptions *options)
{
    if (session_shows_highlight(session))
        view_start(&session->view, &session->world);
    if (session->kind == SESSION_GAME && !session->keeps_small)
        highlight_film(&session->highlight, &session->world, commands);
    step_world(session, commands);
    view_step(&session->view, &session->world, options);
    note_best_scores(session);
}

void session_seek(Session *session, uint32_t ticks)
{
    session->sought_ticks = ticks;
    session->seeking = true;
    const Checkpoint *from = checkpoints_find(&session->checkpoints, ticks);
    if (session->replay_ticks <= ticks && session->replay_ticks >= from->ticks)
        return;
    checkpoints_restore(&session->checkpoints, from, &session->world);
    session->replay = from->replay;
    session->replay_ticks = from->ticks;
    session->replay_ended = false;
    ReplayWindow *window = &session->window;
    // An empty window has the host fill it again.
    if (from->offset < window->first || from->offset > window->first + window->size) {
        window->first = from->offset;
        window->size = 0;
    }
    window->at = from->offset - window->first;
}

void session_step_seek(Session *session)
{
    Command commands[PLAYER_COUNT];
    for (int i = 0; i < SEEK_TICKS && session->replay_ticks < session->sought_ticks &&
                    !is_cut_short(&session->window) && session_commands(session, 0, commands);
         i++)
        step_world(session, commands);
    session->seeking =
        (session->replay_ticks < session->sought_ticks || is_cut_short(&session->window)) &&
        !session->replay_ended;
    view_start(&session->view, &session->world);
}
