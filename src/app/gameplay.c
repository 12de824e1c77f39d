#include "app/gameplay.h"

#include "app/cabinet/credit.h"
#include "app/career/career.h"
#include "app/data/replay_files.h"

static bool is_ranked(const Session *session)
{
    return session->kind == SESSION_GAME && session->has_table && !session->by_bots;
}

// Puts each player's best run so far in the top ten, as "---", in place of any earlier one.
static void enter_scores(App *app, bool with_replay)
{
    Session *session = &app->session;
    TableId id = session_table(session);
    ScoreTable *table = SAVED_TABLE(&app->saved, id);
    for (int i = 0; i < PLAYER_COUNT; i++)
        if (session->places[i] < TABLE_PLACES)
            scores_withdraw(table, &session->entered[i]);

    uint32_t hash = with_replay ? world_hash(&session->world) : 0;
    char path[STORAGE_PATH_MAX];
    replay_waiting_path(path, app->archive.folder, hash);
    // The better score first, so that the other cannot move it.
    int first = session->best[1].score > session->best[0].score;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        int player = first ^ i;
        ScoreEntry entry = session->entered[player] = session->best[player];
        if (with_replay && scores_place_for(table, entry.score) < TABLE_PLACES &&
            recording_keep(&app->recording, path))
            entry.replay_hash = hash;
        session->places[player] = scores_insert(table, &entry);
    }
    archive_save_now(&app->archive);
}

// A run is over when its last ship goes. A continue may still come, but so may a power cut.
static bool has_unsaved_run(const Session *session)
{
    for (int i = 0; i < PLAYER_COUNT; i++)
        if ((session->world.over || session->world.players[i].state == PLAYER_OUT) &&
            session->best[i].score > session->entered[i].score)
            return true;
    return false;
}

void gameplay_end(App *app)
{
    char latest[STORAGE_PATH_MAX];
    replay_latest_path(latest, app->archive.folder);
    if (recording_finish(&app->recording, &app->session.world, &app->notices))
        recording_keep(&app->recording, latest);
    if (is_ranked(&app->session))
        enter_scores(app, true);
    career_keep_stage_best(app);
    session_end(&app->session);
}

Route gameplay_finish(App *app)
{
    const Session *session = &app->session;
    bool ranked = is_ranked(session);
    gameplay_end(app);
    archive_changed(&app->archive);
    if (!ranked)
        return GO(SCREEN_TITLE);
    app->table = session_table(session);
    const int *places = session->places;
    if (int_min(places[0], places[1]) == TABLE_PLACES)
        return GO(SCREEN_TOP_TEN);
    return (Route){SCREEN_INITIALS, .places = {places[0], places[1]}};
}

Setup *gameplay_prepare_under(App *app, int rules, ModeId mode, Difficulty difficulty)
{
    gameplay_end(app);
    Session *session = &app->session;
    session->has_table = modes[mode].ranked;
    session->own_stage = session->trial = false;
    session->difficulty = difficulty;
    Setup *setup = &session->setup;
    setup_init_rules(setup, rules, mode, random_next(&app->random), app->canvas->width,
                     app->canvas->height);
    setup->tuning = tuning_for(difficulty);
    setup->tuning.lives = app_setting(app, SETTING_LIVES);
    return setup;
}

Setup *gameplay_prepare(App *app, ModeId mode, Difficulty difficulty)
{
    return gameplay_prepare_under(app, app->options.rules, mode, difficulty);
}

void gameplay_use_stage(App *app, const char *text, int length)
{
    setup_set_text(&app->session.setup, text, length);
    app->session.has_table = false;
    app->session.own_stage = true;
}

static void start_recording(App *app)
{
    char draft[STORAGE_PATH_MAX];
    replay_draft_path(draft, app->archive.folder);
    bool has_draft = app->session.has_table && app->archive.writable;
    recording_start(&app->recording, &app->session.setup,
                    app->session.trial ? NULL : app->options.record, has_draft ? draft : NULL);
}

// `games` is 1, or -1 to undo it.
static void count_game(App *app, int games)
{
    ModeId mode = app->session.setup.mode;
    if (app->session.trial)
        return;
    audit_add(&app->saved.audit, COUNTER_GAMES + mode, games);
    audit_add(&app->saved.audit, COUNTER_TIMED_GAMES + mode, games);
}

void gameplay_cancel(App *app)
{
    Session *session = &app->session;
    if (!modes[session->setup.mode].practice)
        credit_refund(app);
    count_game(app, -1);
    session->has_table = session->own_stage = false;
    gameplay_end(app);
}

void gameplay_run_out_of_time(App *app)
{
    app->session.out_of_time = true;
    if (is_ranked(&app->session))
        enter_scores(app, false);
}

void gameplay_start(App *app, int players)
{
    Session *session = &app->session;
    Setup *setup = &session->setup;
    const Mode *mode = &modes[setup->mode];
    setup->players = mode->ships_min > 1 ? setup->players | players : players;
    if (app->options.has_seed)
        setup->seed = app->options.seed;
    career_start(app, players);
    session_start(session, SESSION_GAME, setup);
    session_use_stand_ins(session, setup->players & ~players,
                          session->difficulty == DIFFICULTY_HARD ? BOT_EXPERT : BOT_NOVICE);
    if (app->options.has_bot)
        session_use_bots(session, app->options.bot);
    session_ignore_held(session, app->controls.commands);
    count_game(app, 1);
    app->cabinet.go_ticks = 0;
    start_recording(app);
}

Route gameplay_play(App *app, Rematch game)
{
    int paid = 0;
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (game.players >> player & 1 && (modes[game.mode].practice || credit_pay(app, BUY_GAME)))
            paid |= 1 << player;
    ui_cue(paid ? SOUND_START : SOUND_EMPTY);
    if (!paid)
        return STAY;
    Setup *setup = gameplay_prepare_under(app, game.rules, game.mode, game.difficulty);
    setup->start_wave = game.start_wave;
    setup->start_at_boss = game.start_at_boss;
    app->session.has_table &= game.start_wave == 0;
    if (game.own_stage)
        gameplay_use_stage(app, app->stage_loader.text, (int)app->stage_loader.length);
    gameplay_start(app, paid);
    app->cabinet.may_be_false_start = app->screen->part != PART_GAME;
    return GO(SCREEN_PLAY);
}

static Rematch rematch(App *app)
{
    const Session *session = &app->session;
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (session->world.players[player].state != PLAYER_ABSENT &&
            !(session->stand_ins >> player & 1))
            app->career.last.players |= 1 << player;
    return app->career.last;
}

Route gameplay_play_again(App *app)
{
    Rematch game = rematch(app);
    Route next = gameplay_finish(app);
    app->career.wants_rematch = true;
    return next.screen == SCREEN_INITIALS ? next : gameplay_play(app, game);
}

Route gameplay_quit(App *app)
{
    Route next = gameplay_finish(app);
    app->career.wants_to_quit = true;
    if (next.screen != SCREEN_INITIALS)
        app->state = APP_QUIT;
    return next;
}

Difficulty gameplay_difficulty(const App *app)
{
    int shift = app_setting(app, SETTING_FREE_PLAY) ? app->choose.difficulty_shift : 0;
    return int_wrap(app_setting(app, SETTING_DIFFICULTY) + shift, DIFFICULTY_COUNT);
}

void gameplay_show_bot(App *app, SessionKind kind, TableId game)
{
    session_start(&app->session, kind, gameplay_prepare(app, game.mode, DIFFICULTY_NORMAL));
    session_use_bots(&app->session, BOT_EXPERT);
}

void gameplay_show_replay(App *app, SessionKind kind)
{
    gameplay_end(app);
    session_start(&app->session, kind, &app->playback.setup);
    session_use_replay(&app->session, &app->playback.replay);
    app->session.has_table = !app->options.replay;
}

// Where ships fight each other, going out is the result.
bool gameplay_may_continue(const App *app)
{
    const Mode *mode = &modes[app->session.world.mode];
    return app_setting(app, SETTING_CONTINUES) && mode->ships_min == 1 && !mode->practice &&
           !app->session.world.finished && !app->session.out_of_time;
}

int gameplay_high_score(const App *app)
{
    const Session *session = &app->session;
    TableId table = session_table(session);
    uint32_t kept = session->has_table ? SAVED_TABLE(&app->saved, table)->places[0].score : 0;
    if (session->own_stage && session->kind == SESSION_GAME)
        kept = app->career.stage_best;
    return int_max((int)kept, session_best_score(session));
}

static ViewOptions view_options(const App *app)
{
    const Session *session = &app->session;
    bool scenery = session->kind == SESSION_SCENERY;
    bool playing = session->kind == SESSION_GAME;
    bool quiet_demo = session->kind == SESSION_DEMO && !app_setting(app, SETTING_ATTRACT_SOUND);
    bool barred = false; // somebody is out, and Start would not bring them back
    for (int i = 0; i < PLAYER_COUNT; i++)
        barred |= session->world.players[i].state == PLAYER_OUT && !gameplay_may_continue(app);
    // Where both ships always fly, there is room only while a bot has one.
    barred |= modes[session->world.mode].ships_min > 1 && !session->stand_ins;
    ViewOptions options = {
        .safe_area = app->safe_area,
        .covered = app->screen->takes_play ? touch_play_cover(app) : (Rect){0},
        .high_score = gameplay_high_score(app),
        .shake = app_setting(app, SETTING_SHAKE) && !scenery,
        .flashes = app_setting(app, SETTING_FLASHES) && !scenery && !session->fast_forward,
        .silent = scenery || quiet_demo || session->fast_forward,
        .hints = playing && !session->by_bots && app->screen->takes_play,
        .bare = scenery || app->screen->hides_hud,
        .cocktail = app_setting(app, SETTING_COCKTAIL) && playing,
        .invitation = playing && !barred ? credit_invitation(app) : NULL,
    };
    if (playing)
        control_names_for_view(app, &options);
    return options;
}

static Command on_field(const App *app, Command command)
{
    Point pointer = view_to_field(&app->session.world, app->canvas,
                                  (Point){command.pointer_x, command.pointer_y});
    command.pointer_x = (int16_t)pointer.x;
    command.pointer_y = (int16_t)pointer.y;
    return command;
}

// Across a cocktail table, away from the player is down the screen.
static Command turned_round(Command command)
{
    const int lesser = ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_LEFT);
    const int greater = ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_RIGHT);
    command.held = (uint16_t)((command.held & ~(lesser | greater)) | (command.held & lesser) << 1 |
                              (command.held & greater) >> 1);
    command.stick_x = (int8_t)-command.stick_x;
    command.stick_y = (int8_t)-command.stick_y;
    return command;
}

void gameplay_take_controls(App *app)
{
    session_ignore_held(&app->session, app->controls.commands);
    controls_start_play(&app->controls);
    touch_play_enter(app);
    app->mouse = (MouseState){0};
}

void gameplay_draw_controls(const App *app)
{
    touch_play_draw(app);
    mouse_play_draw(app);
}

void gameplay_step(App *app, int joining)
{
    Session *session = &app->session;
    Command commands[PLAYER_COUNT];
    for (int i = 0; i < PLAYER_COUNT; i++) {
        commands[i] = on_field(app, app->controls.commands[i]);
        if (app->controls.carried[i] && world_offers_upgrades(&session->world))
            commands[i].held &= (uint16_t)~PLAY_BUTTONS;
    }
    touch_play_apply(app, &commands[0]);
    if (app_setting(app, SETTING_COCKTAIL) && !modes[session->world.mode].steers)
        commands[1] = turned_round(commands[1]);
    mouse_play_apply(app, commands);
    if ((!joining && !career_assist(app, commands)) ||
        !session_commands(session, joining, commands))
        return;
    recording_add(&app->recording, &session->world, commands);
    ViewOptions options = view_options(app);
    session_step(session, commands, &options);
    if (is_ranked(session) && has_unsaved_run(session))
        enter_scores(app, false);
    if (session->kind == SESSION_GAME && !session->by_bots)
        career_watch(app);
}

void gameplay_draw(App *app)
{
    Session *session = &app->session;
    ViewOptions options = view_options(app);
    bool slow = career_has_assist(session, ASSIST_SLOW);
    if (slow)
        slow_motion_pose(&app->slow_motion, &session->world);
    view_draw(&session->view, &session->world, &options, app->canvas);
    if (slow)
        slow_motion_restore(&app->slow_motion, &session->world);
}
