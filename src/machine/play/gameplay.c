#include "machine/play/gameplay.h"

#include "core/checksum.h"
#include "machine/cabinet/credit.h"
#include "machine/cabinet/visit.h"
#include "machine/career/career.h"

#include <string.h>

enum {
    CLOCK_TICKS = SECONDS(30) // of a limited go, for which the time left is shown
};

static bool is_ranked(const Session *session)
{
    return session->kind == SESSION_GAME && session->has_table && !session->by_bots;
}

// Puts each player's best run so far in the top ten, as "---", in place of any earlier one. True if
// either went in. `replay_hash` is 0 while there is no replay.
static bool enter_scores(Machine *machine, uint32_t replay_hash)
{
    Session *session = &machine->session;
    ScoreTable *table = SAVED_TABLE(&machine->saved, session_table(session));
    bool entered = false;
    machine->earned.table = session_table(session);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        ScoreEntry entry = session->entered[player] = session->best[player];
        entry.replay_hash = replay_hash;
        entry.game_id = session->game_id + (uint32_t)player;
        entry.rewound = session->rewound;
        if (saved_is_worth_signing(&machine->saved, session_table(session), &entry))
            entry.signer = (uint8_t)(player + 1);
        entered |= scores_enter(table, entry);
        machine->earned.scores[player] = entry;
    }
    for (int player = 0; player < PLAYER_COUNT; player++)
        session->places[player] = scores_find(table, session->game_id + (uint32_t)player);
    machine_save_now(machine);
    return entered;
}

// A run's score is saved as soon as its last ship goes, in case the power is cut before a continue.
static bool has_unsaved_run(const Session *session)
{
    for (int i = 0; i < PLAYER_COUNT; i++)
        if ((session->world.over || session->world.players[i].state == PLAYER_OUT) &&
            session->best[i].score > session->entered[i].score)
            return true;
    return false;
}

static void mark_recording(Machine *machine, RecordingEvent event, uint32_t kept_hash)
{
    Requests *requests = &machine->requests;
    if (requests->mark_count < RECORDING_MARKS_MAX)
        requests->marks[requests->mark_count++] =
            (RecordingMark){event, machine->recorder.length, kept_hash};
    machine->recording = event != GAME_ENDS;
}

void gameplay_end(Machine *machine)
{
    const Session *session = &machine->session;
    const World *world = &session->world;
    // The author of a stage wants to see its words every time.
    if (session->kind == SESSION_GAME && !session->by_bots && !session->own_stage)
        *visit_learned(machine) = session->view.learned;
    uint32_t hash = machine->recording && machine->launch.keeps_replays ? world_hash(world) : 0;
    bool placed = is_ranked(&machine->session) && enter_scores(machine, hash);
    if (machine->recording) {
        recorder_finish(&machine->recorder, world);
        mark_recording(machine, GAME_ENDS, placed ? hash : 0);
    }
    career_keep_stage_best(machine);
    session_end(&machine->session);
}

Route gameplay_finish(Machine *machine)
{
    const Session *session = &machine->session;
    bool ranked = is_ranked(session);
    gameplay_end(machine);
    machine_save_soon(machine);
    if (!ranked)
        return GO(SCREEN_TITLE);
    machine->table = session_table(session);
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (scores_place_to_sign(SAVED_TABLE(&machine->saved, machine->table), player) <
            TABLE_PLACES)
            return GO(SCREEN_INITIALS);
    int place = int_min(session->places[0], session->places[1]);
    return (Route){SCREEN_TOP_TEN, .rank = place < TABLE_PLACES ? place + 1 : 0};
}

Setup *gameplay_prepare_under(Machine *machine, int rules, ModeId mode, Difficulty difficulty)
{
    gameplay_end(machine);
    Session *session = &machine->session;
    session->has_table = modes[mode].ranked;
    session->own_stage = session->trial = false;
    session->difficulty = difficulty;
    Setup *setup = &session->setup;
    setup_init_rules(setup, rules, mode, random_next(&machine->random), machine->canvas_width,
                     machine->canvas_height);
    setup->tuning = tuning_for(difficulty);
    setup->tuning.lives = machine_setting(machine, SETTING_LIVES);
    return setup;
}

Setup *gameplay_prepare(Machine *machine, ModeId mode, Difficulty difficulty)
{
    return gameplay_prepare_under(machine, machine->launch.rules, mode, difficulty);
}

void gameplay_use_stage(Machine *machine, const char *text, int length)
{
    setup_set_text(&machine->session.setup, text, length);
    machine->session.has_table = false;
    machine->session.own_stage = true;
}

static void start_recording(Machine *machine)
{
    const Session *session = &machine->session;
    if (session->trial)
        return;
    mark_recording(machine, session->has_table ? RANKED_GAME_STARTS : OTHER_GAME_STARTS, 0);
    recorder_start(&machine->recorder, &session->setup);
}

// `games` is 1, or -1 to undo it.
static void count_game(Machine *machine, int games)
{
    ModeId mode = machine->session.setup.mode;
    if (machine->session.trial)
        return;
    audit_add(&machine->saved.audit, COUNTER_GAMES + mode, games);
    audit_add(&machine->saved.audit, COUNTER_TIMED_GAMES + mode, games);
}

void gameplay_cancel(Machine *machine)
{
    Session *session = &machine->session;
    if (!modes[session->setup.mode].practice)
        credit_refund(machine);
    count_game(machine, -1);
    session->has_table = session->own_stage = false;
    gameplay_end(machine);
}

void gameplay_run_out_of_time(Machine *machine)
{
    machine->session.out_of_time = true;
    if (is_ranked(&machine->session))
        enter_scores(machine, 0);
}

// Even, and never 0. The counts are not wound back by a save state, so every game has its own.
static uint32_t new_game_id(const Machine *machine)
{
    const Audit *audit = &machine->saved.audit;
    const uint32_t parts[] = {machine->identity, (uint32_t)machine->ticks,
                              audit->counts[COUNTER_BOOTS], audit->counts[COUNTER_STARTS]};
    return checksum_add(0, parts, sizeof parts) << 2 | 2;
}

void gameplay_start(Machine *machine, int players)
{
    Session *session = &machine->session;
    Setup *setup = &session->setup;
    const Mode *mode = &modes[setup->mode];
    setup->players = mode->ships_min > 1 ? setup->players | players : players;
    if (machine->launch.has_seed)
        setup->seed = machine->launch.seed;
    // A course is a seed of Blitz.
    if (setup->mode == MODE_BLITZ && (machine->cabinet.course || !machine->launch.has_seed))
        setup->seed = (uint32_t)int_max(machine->cabinet.course, 1);
    career_start(machine, players);
    session_start(session, SESSION_GAME, setup);
    Learned *learned = &session->view.learned;
    *learned = *visit_learned(machine);
    learned->games += !mode->practice && learned->games <= NEWCOMER_GAMES;
    session_use_stand_ins(session, setup->players & ~players,
                          session->difficulty == DIFFICULTY_HARD ? BOT_EXPERT : BOT_NOVICE);
    if (machine->launch.has_bot)
        session_use_bots(session, machine->launch.bot);
    session_ignore_held(session, machine->controls.commands);
    session->game_id = new_game_id(machine);
    count_game(machine, 1);
    machine->cabinet.go_ticks = 0;
    start_recording(machine);
}

Route gameplay_play(Machine *machine, Rematch game)
{
    if (!modes[game.mode].practice)
        game.players = credit_pay_games(machine, game.players);
    return gameplay_play_paid(machine, game);
}

Route gameplay_play_paid(Machine *machine, Rematch game)
{
    ui_cue(game.players ? SOUND_START : SOUND_EMPTY);
    if (!game.players)
        return STAY;
    Setup *setup = gameplay_prepare_under(machine, game.rules, game.mode, game.difficulty);
    // Whoever comes from a menu does not sign for a game that was cut off.
    for (int i = 0; i < PLAYER_COUNT && machine_screen(machine)->part != PART_GAME; i++)
        scores_stop_waiting(SAVED_TABLE(&machine->saved, table_under(game.rules, game.mode)), i);
    setup->start_wave = game.start_wave;
    setup->start_at_boss = game.start_at_boss;
    machine->session.has_table &= game.start_wave == 0;
    if (game.own_stage)
        gameplay_use_stage(machine, machine->own_stage.text, machine->own_stage.length);
    gameplay_start(machine, game.players);
    machine->cabinet.may_be_false_start = machine_screen(machine)->part != PART_GAME;
    return GO(SCREEN_PLAY);
}

Route gameplay_choose(Machine *machine, ModeId mode)
{
    int player =
        machine->controls.presser < modes[mode].players_max ? machine->controls.presser : 0;
    machine->rivals = (Rivals){0};
    // Duel's picture starts a match with a bot, which a second player can join.
    if (mode == MODE_DUEL && machine->route.screen == SCREEN_GAME_MENU)
        return (Route){SCREEN_JOIN, .seats = 1 << player};
    if (mode == MODE_BLITZ)
        return GO(SCREEN_COURSE);
    return gameplay_play(
        machine, (Rematch){mode, machine->launch.rules, gameplay_difficulty(machine), 1 << player});
}

int gameplay_asker(const Machine *machine)
{
    int player = machine->controls.presser;
    if (player >= modes[machine->session.world.mode].players_max)
        return 0;
    // The mouse is player 1's, and may be all that player 2 has for a menu.
    return machine->controls.clicked && !session_had_player(&machine->session, player) ? 1 - player
                                                                                       : player;
}

int gameplay_next_players(const Machine *machine)
{
    int played = session_had_player(&machine->session, 0) | session_had_player(&machine->session, 1)
                                                                << 1;
    bool both_go_on =
        played == (1 << PLAYER_COUNT) - 1 && credit_covers_games(machine, PLAYER_COUNT);
    return both_go_on || !has_customers(machine) ? played : 1 << gameplay_asker(machine);
}

static Rematch rematch(Machine *machine)
{
    machine->career.last.players = gameplay_next_players(machine);
    return machine->career.last;
}

Route gameplay_play_again(Machine *machine)
{
    Rematch game = rematch(machine);
    gameplay_end(machine);
    for (int player = 0; player < PLAYER_COUNT; player++)
        scores_sign(SAVED_TABLE(&machine->saved, session_table(&machine->session)), player,
                    visit_initials(machine, player));
    return gameplay_play(machine, game);
}

Route gameplay_restart(Machine *machine)
{
    Rematch game = rematch(machine);
    Route next = gameplay_finish(machine);
    machine->career.wants_rematch = true;
    return next.screen == SCREEN_INITIALS ? next : gameplay_play(machine, game);
}

Route gameplay_quit(Machine *machine)
{
    Route next = gameplay_finish(machine);
    machine->career.wants_to_quit = true;
    if (next.screen != SCREEN_INITIALS)
        machine->state = MACHINE_QUIT;
    return next;
}

Difficulty gameplay_difficulty(const Machine *machine)
{
    int shift = machine_setting(machine, SETTING_FREE_PLAY) ? machine->cabinet.difficulty_shift : 0;
    return int_wrap(machine_setting(machine, SETTING_DIFFICULTY) + shift, DIFFICULTY_COUNT);
}

void gameplay_show_bot(Machine *machine, SessionKind kind, TableId game)
{
    session_start(&machine->session, kind, gameplay_prepare(machine, game.mode, DIFFICULTY_NORMAL));
    session_use_bots(&machine->session, BOT_EXPERT);
}

GameNotes gameplay_notes(const Machine *machine)
{
    const Session *session = &machine->session;
    if (!machine->recording)
        return (GameNotes){0};
    return (GameNotes){session->game_id, session->difficulty, session->stand_ins,
                       session->has_table, session->own_stage};
}

void gameplay_resume(Machine *machine, const Setup *setup, GameNotes notes)
{
    gameplay_end(machine);
    Session *session = &machine->session;
    session->setup = *setup;
    session->difficulty = notes.difficulty;
    session->has_table = notes.has_table && modes[setup->mode].ranked;
    session->own_stage = notes.own_stage;
    session->trial = false;
    if (notes.own_stage) {
        machine->own_stage.mode = setup->mode;
        machine->own_stage.length = setup->stage_length;
        memcpy(machine->own_stage.text, setup->stage_text, (size_t)setup->stage_length);
    }
    career_start(machine, setup->players & ~notes.stand_ins);
    session->setup = *setup; // with the hulls and assists that it began with
    session_start(session, SESSION_GAME, setup);
    session->view.learned = *visit_learned(machine);
    session->game_id = notes.id;
    session->rewound = true;
    start_recording(machine);
}

void gameplay_repeat_tick(Machine *machine, const Command commands[PLAYER_COUNT])
{
    Session *session = &machine->session;
    int joining = 0;
    for (int i = 0; i < PLAYER_COUNT; i++)
        joining |= command_holds(&commands[i], ACTION_START) << i;
    session_commands(session, joining, (Command[PLAYER_COUNT]){0}); // which notes the continues
    recorder_add(&machine->recorder, &session->world, commands);
    session_step(session, commands, &(ViewOptions){.silent = true});
}

void gameplay_resumed(Machine *machine, GameNotes notes)
{
    session_use_stand_ins(&machine->session, notes.stand_ins & machine->session.setup.players,
                          notes.difficulty == DIFFICULTY_HARD ? BOT_EXPERT : BOT_NOVICE);
}

void gameplay_show_replay(Machine *machine, const Setup *setup, const Replay *replay,
                          ByteReader records)
{
    gameplay_end(machine);
    Session *session = &machine->session;
    session_start(session,
                  machine_screen(machine)->part == PART_ATTRACT ? SESSION_DEMO : SESSION_REPLAY,
                  setup);
    session_use_replay(session, replay, records);
    session->has_table = machine->load.kind == LOAD_SCORE_REPLAY;
}

// A game between rivals has no continue, since losing the last ship decides it.
bool gameplay_may_continue(const Machine *machine)
{
    const Mode *mode = &modes[machine->session.world.mode];
    return machine_setting(machine, SETTING_CONTINUES) && mode->ships_min == 1 && !mode->practice &&
           !machine->session.world.finished && !machine->session.out_of_time;
}

int gameplay_high_score(const Machine *machine)
{
    const Session *session = &machine->session;
    TableId table = session_table(session);
    uint32_t kept = session->has_table ? SAVED_TABLE(&machine->saved, table)->places[0].score : 0;
    if (session->own_stage && session->kind == SESSION_GAME)
        kept = machine->career.stage_best;
    return int_max((int)kept, session_best_score(session));
}

static const char *name_assists(const Session *session)
{
    bool slow = career_has_assist(session, ASSIST_SLOW);
    if (career_has_assist(session, ASSIST_AUTO_FIRE))
        return slow ? "SLOW SPEED, AUTO-FIRE" : "AUTO-FIRE";
    return slow ? "SLOW SPEED" : NULL;
}

int gameplay_score_to_beat(const Machine *machine)
{
    const Session *session = &machine->session;
    if (!is_ranked(session))
        return 0;
    int score = int_max(session->world.players[0].score, session->world.players[1].score);
    return (int)saved_next_to_beat(&machine->saved, session_table(session), (uint32_t)score);
}

static ViewOptions view_options(const Machine *machine)
{
    const Session *session = &machine->session;
    bool scenery = session->kind == SESSION_SCENERY || session_shows_highlight(session);
    bool playing = session->kind == SESSION_GAME;
    bool quiet_demo = session->kind == SESSION_DEMO &&
                      machine_screen(machine)->part != PART_SERVICE &&
                      !machine_setting(machine, SETTING_ATTRACT_SOUND);
    bool barred = false; // somebody is out, and Start would not bring them back
    for (int i = 0; i < PLAYER_COUNT; i++)
        barred |= session->world.players[i].state == PLAYER_OUT && !gameplay_may_continue(machine);
    // Where both ships always fly, there is room only while a bot has one.
    barred |= modes[session->world.mode].ships_min > 1 && !session->stand_ins;
    ViewOptions options = {
        .safe_area = machine->safe_area,
        .covered = machine_screen(machine)->takes_play ? touch_play_cover(machine) : (Rect){0},
        .pan = session_shows_highlight(session) ? session->highlight.pan : (Point){0},
        .high_score = gameplay_high_score(machine),
        .assists = name_assists(session),
        .bots = session->stand_ins,
        .score_to_beat = gameplay_score_to_beat(machine),
        .shake = machine_setting(machine, SETTING_SHAKE) && !scenery,
        .flashes = machine_setting(machine, SETTING_FLASHES) && !scenery && !session->fast_forward,
        .silent = scenery || quiet_demo || session->fast_forward,
        .hints = playing && !session->by_bots && machine_screen(machine)->takes_play,
        .bare = scenery || machine_screen(machine)->hides_hud,
        .cocktail = machine_setting(machine, SETTING_COCKTAIL) && playing,
        .invitation = playing && !barred ? credit_invitation(machine) : NULL,
    };
    int left = playing ? visit_ticks_left(machine) : 0;
    if (left > 0 && left <= CLOCK_TICKS)
        options.seconds_left = (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (playing)
        control_names_for_view(machine, &options);
    return options;
}

static Command on_field(const Machine *machine, Command command)
{
    Point pointer = view_to_field(&machine->session.world, machine_bounds(machine),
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

void gameplay_take_controls(Machine *machine)
{
    session_ignore_held(&machine->session, machine->controls.commands);
    controls_stop_carrying(&machine->controls); // the press that starts a game is no part of it
    touch_play_enter(machine);
    mouse_play_enter(machine);
}

void gameplay_draw_controls(const Machine *machine, Canvas *canvas)
{
    touch_play_draw(machine, canvas);
    mouse_play_draw(machine, canvas);
}

void gameplay_step(Machine *machine, int joining)
{
    Session *session = &machine->session;
    Command commands[PLAYER_COUNT];
    for (int i = 0; i < PLAYER_COUNT; i++) {
        commands[i] = on_field(machine, mouse_play_command(machine, i));
        if (machine->controls.carried[i] && world_offers_upgrades(&session->world))
            commands[i].held &= (uint16_t)~PLAY_BUTTONS;
    }
    touch_play_apply(machine, &commands[0]);
    if (machine_setting(machine, SETTING_COCKTAIL) && !modes[session->world.mode].steers)
        commands[1] = turned_round(commands[1]);
    mouse_play_apply(machine, commands);
    if ((!joining && !career_assist(machine, commands)) ||
        !session_commands(session, joining, commands))
        return;
    if (machine->recording)
        recorder_add(&machine->recorder, &session->world, commands);
    ViewOptions options = view_options(machine);
    int winner = session->world.winner;
    session_step(session, commands, &options);
    if (session->kind == SESSION_GAME && session->world.winner != winner)
        machine->rivals.wins[session->world.winner]++;
    if (is_ranked(session) && has_unsaved_run(session))
        enter_scores(machine, 0);
    if (session->kind == SESSION_GAME && !session->by_bots)
        career_watch(machine);
}

void gameplay_step_highlight(Machine *machine)
{
    Session *session = &machine->session;
    bool moved = highlight_play(&session->highlight);
    ViewOptions options = view_options(machine);
    if (moved)
        view_step(&session->view, highlight_world(&session->highlight), &options);
    else
        view_start(&session->view, highlight_world(&session->highlight));
}

void gameplay_draw(const Machine *machine, Canvas *canvas)
{
    const Session *session = &machine->session;
    const World *world = &session->world;
    ViewOptions options = view_options(machine);
    if (session_shows_highlight(session))
        world = highlight_world(&session->highlight);
    else if (career_has_assist(session, ASSIST_SLOW))
        world = slow_motion_pose(&machine->slow_motion, world);
    view_draw(&session->view, world, &options, canvas);
}
