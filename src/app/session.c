#include "app/session.h"

#include "app/app.h"
#include "app/credit.h"
#include "app/data/recording.h"
#include "app/data/stage_shelf.h"

#include <string.h>

// Start joins a game only once paid for, and the rest are the machine's business.
#define GAME_ACTIONS ((uint16_t)(ACTION_BIT(ACTION_START) - 1))
#define BUTTONS (ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE))

const Contest contests[TABLE_COUNT + 1] = {
    [TABLE_ROCKS] = {"ROCKS", "Turn, thrust and break the field.", MODE_ROCKS},
    [TABLE_RAID] = {"RAID", "Five stages, five bosses.", MODE_RAID},
    [TABLE_ENDLESS] = {"ENDLESS RAID", "They never stop coming.", MODE_ENDLESS},
    [TABLE_EVADE] = {"EVADE", "No gun. Let them hit each other.", MODE_EVADE},
    [NO_TABLE] = {"RANGE", "See how the missiles steer.", MODE_RANGE},
};

static Outcome outcome_of(const World *world)
{
    Outcome outcome = {world->mode, world_hash(world), world->wave, .over = world->over};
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

void session_end(App *app)
{
    Session *session = &app->session;
    if (was_asked_for(session)) {
        session->outcome = outcome_of(&session->world);
        session->has_outcome = true;
    }
    recording_finish(&session->world);
    session->kind = SESSION_NONE;
    session->replay = NULL;
}

Setup *session_prepare(App *app, TableId contest, Difficulty difficulty)
{
    session_end(app);
    Session *session = &app->session;
    session->table = contest;
    session->difficulty = difficulty;
    Setup *setup = &session->setup;
    setup_init(setup, contests[contest].game, random_next(&app->random), app->canvas->width,
               app->canvas->height);
    setup->tuning = tuning_for(difficulty);
    setup->tuning.lives = app_setting(app, SETTING_LIVES);
    return setup;
}

void session_use_fetched_stage(App *app)
{
    stage_shelf_copy(&app->session.setup);
    app->session.table = NO_TABLE;
}

static void start(Session *session, SessionKind kind, const Setup *setup)
{
    session->kind = kind;
    session->by_bots = session->replay_ended = session->hushed = false;
    memset(session->best, 0, sizeof session->best);
    world_start(&session->world, setup);
    view_start(&session->view, &session->world);
}

static void start_bots(Session *session, BotLevel level)
{
    session->by_bots = true;
    for (int i = 0; i < PLAYER_COUNT; i++)
        bot_start(&session->bots[i], level, i, session->setup.seed);
}

void session_play(App *app, int players)
{
    Session *session = &app->session;
    session->setup.players = players;
    if (app->options.has_seed)
        session->setup.seed = app->options.seed;
    start(session, SESSION_GAME, &session->setup);
    if (app->options.has_bot)
        start_bots(session, app->options.bot);
    if (session->table != NO_TABLE)
        books_count(&app->saved.books, BOOK_GAMES + session->table);
    recording_start(&session->setup, app->options.record, session->table != NO_TABLE);
    session_ignore_held(app);
}

void session_show_bot(App *app, SessionKind kind, TableId contest)
{
    start(&app->session, kind, session_prepare(app, contest, DIFFICULTY_NORMAL));
    start_bots(&app->session, BOT_EXPERT);
}

void session_show_replay(App *app, SessionKind kind, Replay *replay, const Setup *setup)
{
    session_end(app);
    start(&app->session, kind, setup);
    app->session.replay = replay;
    app->session.replay_ticks = 0;
    app->session.table = app->options.replay ? NO_TABLE : app->table;
}

void session_ignore_held(App *app)
{
    for (int i = 0; i < PLAYER_COUNT; i++)
        app->session.ignored[i] = app->controls.commands[i].held & BUTTONS;
}

bool session_has_player(const Session *session, int player)
{
    PlayerState state = session->world.players[player].state;
    return state == PLAYER_FLYING || state == PLAYER_WAITING;
}

static Command command_for(App *app, int player, bool joining)
{
    Session *session = &app->session;
    if (!session_has_player(session, player))
        return (Command){.held = joining ? ACTION_BIT(ACTION_START) : 0};
    if (session->by_bots)
        return bot_command(&session->bots[player], &session->world);

    Command command = app->controls.commands[player];
    session->ignored[player] &= command.held;
    command.held &= GAME_ACTIONS & ~session->ignored[player];
    Point on_field =
        view_to_field(&session->world, app->canvas, (Point){command.pointer_x, command.pointer_y});
    command.pointer_x = (int16_t)on_field.x;
    command.pointer_y = (int16_t)on_field.y;
    return command;
}

static ViewOptions view_options(const App *app)
{
    const Session *session = &app->session;
    bool scenery = session->kind == SESSION_SCENERY;
    bool playing = session->kind == SESSION_GAME;
    bool quiet_demo = session->kind == SESSION_DEMO && !app_setting(app, SETTING_ATTRACT_SOUND);
    bool barred = false; // somebody is out, and Start would not bring them back
    for (int i = 0; i < PLAYER_COUNT; i++)
        barred |=
            session->world.players[i].state == PLAYER_OUT && !app_setting(app, SETTING_CONTINUES);
    bool has_table = session->table != NO_TABLE;
    return (ViewOptions){
        .safe_area = app->safe_area,
        .high_score = has_table ? (int)app->saved.tables[session->table].places[0].score : 0,
        .shake = app_setting(app, SETTING_SHAKE) && !scenery,
        .flashes = app_setting(app, SETTING_FLASHES) && !scenery && !session->hushed,
        .silent = scenery || quiet_demo || session->hushed,
        .hints = playing && !session->by_bots,
        .bare = scenery,
        .invitation = playing && !barred ? credit_invitation(app) : NULL,
    };
}

static void note_best_scores(Session *session)
{
    for (int i = 0; i < PLAYER_COUNT; i++) {
        uint32_t score = session->world.players[i].score;
        if (score > session->best[i].score)
            session->best[i] = (ScoreEntry){
                .initials = "---",
                .score = score,
                .wave = (uint16_t)int_min(session->world.wave, UINT16_MAX),
                .difficulty = (uint8_t)session->difficulty,
                .replay_slot = NO_REPLAY,
            };
    }
}

void session_step(App *app, int joining)
{
    Session *session = &app->session;
    Command commands[PLAYER_COUNT];
    if (session->replay) {
        bool more = replay_next(session->replay, commands);
        session->replay_ticks += more;
        session->replay_ended = !more || session->replay_ticks == session->replay->ticks;
        if (!more)
            return;
    } else {
        for (int i = 0; i < PLAYER_COUNT; i++)
            commands[i] = command_for(app, i, joining >> i & 1);
    }
    recording_add(&session->world, commands);
    world_step(&session->world, commands);
    ViewOptions options = view_options(app);
    view_step(&session->view, &session->world, &options);
    note_best_scores(session);
}

void session_draw(App *app)
{
    ViewOptions options = view_options(app);
    view_draw(&app->session.view, &app->session.world, &options, app->canvas);
}
