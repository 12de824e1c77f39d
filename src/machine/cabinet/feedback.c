#include "machine/cabinet/panel.h"

#include "machine/cabinet/credit.h"
#include "machine/machine.h"
#include "machine/play/gameplay.h"

enum {
    // A mechanical counter wants about a tenth of a second on, and as long off.
    COIN_PULSE_TICKS = SECONDS(1) / 10,
};

static const struct {
    EventType event;
    Rumble strength;
    int ticks;
} jolts[] = {
    {EVENT_SHIP_LOST, RUMBLE_HEAVY, 24}, {EVENT_OVERHEATED, RUMBLE_LIGHT, 18},
    {EVENT_SALVO, RUMBLE_LIGHT, 10},     {EVENT_LURED, RUMBLE_LIGHT, 6},
    {EVENT_HYPERSPACE, RUMBLE_LIGHT, 6},
};

static void feel(Machine *machine, const Event *event)
{
    CabinetState *cabinet = &machine->cabinet;
    int player = event->player;
    if (player < 0 || player >= PLAYER_COUNT || machine->session.stand_ins >> player & 1)
        return;
    for (int i = 0; i < COUNT_OF(jolts); i++)
        if (jolts[i].event == event->type &&
            jolts[i].strength >= cabinet->rumbles[player].strength) {
            cabinet->rumbles[player].strength = jolts[i].strength;
            cabinet->rumbles[player].ticks = jolts[i].ticks;
        }
}

static void step_rumble(Machine *machine)
{
    CabinetState *cabinet = &machine->cabinet;
    const World *world = &machine->session.world;
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (cabinet->rumbles[player].ticks && --cabinet->rumbles[player].ticks == 0)
            cabinet->rumbles[player].strength = RUMBLE_NONE;
    // A paused world keeps its last events, which must not rumble again.
    bool fresh = world->tick != cabinet->world_tick;
    cabinet->world_tick = world->tick;
    if (!fresh || machine->session.kind != SESSION_GAME || machine->session.by_bots)
        return;
    for (int i = 0; i < world->event_count; i++)
        feel(machine, &world->events[i]);
}

void feedback_step(Machine *machine)
{
    CabinetState *cabinet = &machine->cabinet;
    step_rumble(machine);
    cabinet->coin_pulse_ticks -= cabinet->coin_pulse_ticks > 0;
    if (!cabinet->coin_pulse_ticks && cabinet->coins_to_count) {
        cabinet->coins_to_count--;
        cabinet->coin_pulse_ticks = 2 * COIN_PULSE_TICKS;
    }
}

// A start lamp is steady while its player plays, and blinking while their Start would let them.
static bool is_start_lit(const Machine *machine, int player)
{
    if (machine->route.screen == SCREEN_OUTPUT_TEST)
        return machine->cabinet.lamp_on_test == LAMP_START_1 + player &&
               ui_blink(machine->screen_ticks);
    const Session *session = &machine->session;
    bool in_game = session->kind == SESSION_GAME;
    if (machine_screen(machine)->part == PART_SERVICE ||
        (in_game && session_has_player(session, player)))
        return true;
    bool barred =
        in_game &&
        (player >= modes[session->world.mode].players_max ||
         (session->world.players[player].state == PLAYER_OUT && !gameplay_may_continue(machine)));
    bool continues = in_game && session->world.players[player].state == PLAYER_OUT;
    return credit_covers(machine, continues ? BUY_CONTINUE : BUY_GAME) && !barred &&
           ui_blink((int)(machine->ticks % TICKS_PER_SECOND));
}

Feedback feedback_now(const Machine *machine)
{
    Feedback feedback = {0};
    if (!machine->route.screen)
        return feedback;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        if (machine_setting(machine, SETTING_RUMBLE) || machine->route.screen == SCREEN_OUTPUT_TEST)
            feedback.rumble[player] = machine->cabinet.rumbles[player].strength;
        feedback.lit[LAMP_START_1 + player] = is_start_lit(machine, player);
    }
    feedback.lit[LAMP_COIN_COUNTER] = machine->cabinet.coin_pulse_ticks > COIN_PULSE_TICKS;
    for (Lamp lamp = 0; lamp < LAMP_COUNT; lamp++)
        feedback.leds[lamp] = settings_text(&machine->saved.settings, SETTING_START_LAMP_1 + lamp);
    return feedback;
}
