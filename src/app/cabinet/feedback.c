#include "app/cabinet/feedback.h"

#include "app/cabinet/credit.h"
#include "app/gameplay.h"
#include "app/machine.h"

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

static void feel(App *app, const Event *event)
{
    CabinetState *cabinet = &app->cabinet;
    int player = event->player;
    if (player < 0 || player >= PLAYER_COUNT || app->session.stand_ins >> player & 1)
        return;
    for (int i = 0; i < COUNT_OF(jolts); i++)
        if (jolts[i].event == event->type &&
            jolts[i].strength >= cabinet->rumbles[player].strength) {
            cabinet->rumbles[player].strength = jolts[i].strength;
            cabinet->rumbles[player].ticks = jolts[i].ticks;
        }
}

static void step_rumble(App *app)
{
    CabinetState *cabinet = &app->cabinet;
    const World *world = &app->session.world;
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (cabinet->rumbles[player].ticks && --cabinet->rumbles[player].ticks == 0)
            cabinet->rumbles[player].strength = RUMBLE_NONE;
    // A paused world keeps its last events.
    bool fresh = world->tick != cabinet->world_tick;
    cabinet->world_tick = world->tick;
    if (!fresh || app->session.kind != SESSION_GAME || app->session.by_bots)
        return;
    for (int i = 0; i < world->event_count; i++)
        feel(app, &world->events[i]);
}

void feedback_step(App *app)
{
    CabinetState *cabinet = &app->cabinet;
    step_rumble(app);
    cabinet->coin_pulse_ticks -= cabinet->coin_pulse_ticks > 0;
    if (!cabinet->coin_pulse_ticks && cabinet->coins_to_count) {
        cabinet->coins_to_count--;
        cabinet->coin_pulse_ticks = 2 * COIN_PULSE_TICKS;
    }
}

// Steady while they play, and blinking while their Start would let them.
static bool is_start_lit(const App *app, int player)
{
    if (app->route.screen == SCREEN_OUTPUT_TEST)
        return app->cabinet.lamp_on_test == LAMP_START_1 + player && ui_blink(app->screen_ticks);
    const Session *session = &app->session;
    bool in_game = session->kind == SESSION_GAME;
    if (machine_screen(app)->part == PART_SERVICE ||
        (in_game && session_has_player(session, player)))
        return true;
    bool barred =
        in_game &&
        (player >= modes[session->world.mode].players_max ||
         (session->world.players[player].state == PLAYER_OUT && !gameplay_may_continue(app)));
    bool continues = in_game && session->world.players[player].state == PLAYER_OUT;
    return credit_covers(app, continues ? BUY_CONTINUE : BUY_GAME) && !barred &&
           ui_blink((int)(app->ticks % TICKS_PER_SECOND));
}

Feedback feedback_now(const App *app)
{
    Feedback feedback = {0};
    if (!machine_screen(app))
        return feedback;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        if (app_setting(app, SETTING_RUMBLE) || app->route.screen == SCREEN_OUTPUT_TEST)
            feedback.rumble[player] = app->cabinet.rumbles[player].strength;
        feedback.lit[LAMP_START_1 + player] = is_start_lit(app, player);
    }
    feedback.lit[LAMP_COIN_COUNTER] = app->cabinet.coin_pulse_ticks > COIN_PULSE_TICKS;
    for (Lamp lamp = 0; lamp < LAMP_COUNT; lamp++)
        feedback.leds[lamp] = settings_text(&app->saved.settings, SETTING_START_LAMP_1 + lamp);
    return feedback;
}
