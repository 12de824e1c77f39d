// A game in progress.
#include "game/modes/duel/duel.h"
#include "machine/cabinet/credit.h"
#include "machine/cabinet/lock.h"
#include "machine/cabinet/visit.h"
#include "machine/play/gameplay.h"

enum {
    COUNTDOWN_TICKS = SECONDS(5),
};

static bool pressed_by(const Machine *machine, int player, Action action)
{
    return machine->controls.pressed_by[player] & ACTION_BIT(action);
}

// Duel's deciding hit is shown again before the match is called finished.
static bool is_decided(const World *world)
{
    return world->finished ||
           (world->mode == MODE_DUEL &&
            int_max(world->duel.wins[0], world->duel.wins[1]) == DUEL_ROUNDS_TO_WIN);
}

static bool joins(Machine *machine, int player)
{
    PlayerState state = machine->session.world.players[player].state;
    bool out = state == PLAYER_OUT;
    bool asks =
        pressed_by(machine, player, ACTION_START) ||
        (pressed_by(machine, player, ACTION_FIRE) && machine_setting(machine, SETTING_FREE_PLAY));
    bool may =
        out ? gameplay_may_continue(machine) : !session_has_player(&machine->session, player);
    return asks && may && !is_decided(&machine->session.world) &&
           player < modes[machine->session.world.mode].players_max &&
           credit_pay(machine, out ? BUY_CONTINUE : BUY_GAME);
}

static Route pause_if_asked(const Machine *machine)
{
    bool asked = controls_pressed(&machine->controls, ACTION_PAUSE) || service_chord_held(machine);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        if (!session_has_player(&machine->session, player))
            continue;
        if (machine->input.controller_lost[player] && !machine->session.by_bots)
            return (Route){SCREEN_PAUSE, .unplugged = player + 1};
        asked |= pressed_by(machine, player, ACTION_START);
    }
    return asked || (!machine->seen && !machine->session.by_bots) ? GO(SCREEN_PAUSE) : STAY;
}

// There is no result to show, and the first game is what comes next.
static Route graduate(Machine *machine)
{
    gameplay_end(machine);
    machine->cabinet.menu_cursor = 0;
    return GO(SCREEN_CHOOSE);
}

static bool is_flying(const Session *session, int player)
{
    return session_has_player(session, player) && !world_offers_upgrades(&session->world);
}

// A player's last ship and the upgrade cards come in the middle of firing.
static void step_game(Machine *machine, int joining)
{
    const Session *session = &machine->session;
    bool was_flying[PLAYER_COUNT] = {is_flying(session, 0), is_flying(session, 1)};
    gameplay_step(machine, joining);
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (was_flying[player] && !is_flying(session, player))
            controls_carry_over(&machine->controls, player, STOP_SUDDEN);
}

// True once the owner's limit on a go is reached.
static bool step_clock(Machine *machine)
{
    machine->cabinet.go_ticks += visit_ticks_left(machine) > 0;
    int left = visit_ticks_left(machine);
    if (left > 0 && left <= COUNTDOWN_TICKS && left % TICKS_PER_SECOND == 0)
        ui_cue(SOUND_COUNTDOWN);
    if (left == 0)
        gameplay_run_out_of_time(machine);
    return left == 0;
}

// The rules let the field play on before they call a game over, but the next go does not wait for
// that.
static bool is_lost(const Machine *machine)
{
    const Session *session = &machine->session;
    const World *world = &session->world;
    return !session->by_bots && !(machine->launch.headless && machine->launch.has_game) &&
           !world->finished && !player_is_in(&world->players[0]) &&
           !player_is_in(&world->players[1]);
}

static Route play_step(Machine *machine)
{
    // A game from the command line may start before its screen is ready, and should not open
    // paused.
    if (!machine->seen && (machine->session.by_bots || machine->session.world.tick == 0))
        return STAY;
    Route pause = touch_play_step(machine) ? GO(SCREEN_PAUSE) : pause_if_asked(machine);
    if (pause.screen) {
        for (int player = 0; player < PLAYER_COUNT; player++)
            controls_carry_over(&machine->controls, player, STOP_ASKED);
        return pause;
    }

    mouse_play_step(machine);
    int joining = 0;
    for (int player = 0; player < PLAYER_COUNT; player++)
        joining |= joins(machine, player) << player;
    if (joining)
        ui_cue(SOUND_START);
    // A challenger gets a fresh match, not the bot's share of this one.
    if (joining && machine->session.world.mode == MODE_DUEL) {
        gameplay_end(machine);
        for (int player = 0; player < PLAYER_COUNT; player++)
            if (!(joining >> player & 1))
                controls_carry_over(&machine->controls, player, STOP_SUDDEN);
        machine->rivals.paid = machine->rivals.players | joining;
        return GO(SCREEN_JOIN);
    }
    step_game(machine, joining);

    bool over = machine->session.world.over || is_lost(machine) || step_clock(machine);
    for (int player = 0; player < PLAYER_COUNT && over; player++)
        controls_carry_over(&machine->controls, player, STOP_SUDDEN);
    if (over && machine->launch.headless && machine->launch.has_game)
        machine->state = MACHINE_QUIT;
    else if (over && modes[machine->session.world.mode].practice)
        return graduate(machine);
    else if (over)
        return GO(SCREEN_GAME_OVER);
    return STAY;
}

static Route play_abandon(Machine *machine)
{
    // Games from the command line are often meant to run untouched.
    if (machine->launch.has_game || machine->session.by_bots) {
        machine->controls.idle_ticks = 0;
        return play_step(machine);
    }
    return gameplay_finish(machine);
}

const Screen play_screen = {
    .name = "play",
    .part = PART_GAME,
    .behind = BEHIND_GAME,
    .takes_play = true,
    .idle_seconds = ABANDONED_AFTER_SECONDS,
    .enter = gameplay_take_controls,
    .step = play_step,
    .draw = gameplay_draw_controls,
    .abandon = play_abandon,
};
