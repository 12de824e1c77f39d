#include "unit/machine/visitors.h"

#include "machine/play/gameplay.h"

#include <stdlib.h>

static Random dice;
static int longest_game, game_count, door_count;
static void (*observer)(void);

void visitors_require(bool holds, const char *what)
{
    if (holds)
        return;
    printf("FAILED at tick %llu, on the %s screen: %s\n", (unsigned long long)machine->ticks,
           machine_screen(machine)->name, what);
    exit(EXIT_FAILURE);
}

static void tick(void)
{
    rig_run(1);
    visitors_require(machine->state != MACHINE_QUIT, "a kiosk stopped");
    machine->state = MACHINE_RUNNING; // somebody chose POWER OFF
    observer();
}

static void mash_once(Command *command)
{
    static const int percents[ACTION_COUNT] = {
        [ACTION_UP] = 10,   [ACTION_DOWN] = 30,   [ACTION_LEFT] = 8,   [ACTION_RIGHT] = 8,
        [ACTION_FIRE] = 25, [ACTION_MISSILE] = 4, [ACTION_FLARE] = 8,  [ACTION_START] = 3,
        [ACTION_COIN] = 3,  [ACTION_PAUSE] = 1,   [ACTION_OVERLAY] = 1};
    command->held = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        command->held |= random_chance(&dice, percents[action]) ? ACTION_BIT(action) : 0;
    command->spin = (int8_t)(random_chance(&dice, 5) ? random_next(&dice) : 0);
    command->stick_x = (int8_t)random_between(&dice, -STICK_FULL, STICK_FULL);
    command->stick_y = (int8_t)random_between(&dice, -STICK_FULL, STICK_FULL);
    command->pointing = random_chance(&dice, 10);
    command->pointer_x = (int16_t)random_between(&dice, 0, host.canvas->width - 1);
    command->pointer_y = (int16_t)random_between(&dice, 0, host.canvas->height - 1);
}

static void mash(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        for (int player = 0; player < PLAYER_COUNT; player++) {
            if (random_chance(&dice, player ? 3 : 30))
                mash_once(&rig_input.commands[player]);
            rig_input.clicked[player] = rig_input.commands[player].pointing;
            rig_input.controller_lost[player] = random_between(&dice, 0, 10 * MINUTE) == 0;
        }
        rig_input.press.happened = random_chance(&dice, 10);
        rig_input.press.control = (Control)random_between(&dice, 1, 200);
        if (random_between(&dice, 0, rig_display.visible ? 10 * MINUTE : SECONDS(2)) == 0)
            rig_display.visible = !rig_display.visible;
        tick();
    }
    rig_input = (Input){0};
    rig_display.visible = true;
}

// Walking away must always end in the attract mode.
static void visit_by_nobody(void)
{
    for (int i = 0; machine_screen(machine)->part != PART_ATTRACT; i++) {
        visitors_require(i < 120 * MINUTE, "it never went back to the attract mode");
        tick();
    }
    for (int i = random_between(&dice, 0, 2 * MINUTE); i > 0; i--)
        tick();
}

static void visit_by_mashers(void)
{
    const ScreenId doors[] = {
        SCREEN_WELCOME,       SCREEN_CHOOSE,    SCREEN_SCORES,  SCREEN_STAGES,
        SCREEN_PAIR,          SCREEN_BACK_UP,   SCREEN_RESTORE, SCREEN_OFFER_BACKUP,
        SCREEN_PAD_SETUP,     SCREEN_GAME_MENU, SCREEN_OPTIONS, SCREEN_LEARN,
        SCREEN_MEDALS,        SCREEN_PRACTICE,  SCREEN_FILES,   SCREEN_WRITE_AUDIT,
        SCREEN_FACTORY_RESET, SCREEN_COURSE,    SCREEN_JOIN,    SCREEN_SELF_TEST};
    visit_by_nobody();
    machine->controls.idle_ticks = 0;
    host_go(&host, GO(doors[door_count++ % COUNT_OF(doors)]));
    for (int i = 0; i < SECONDS(1); i++) // on some, any press at all is a way out
        tick();
    mash(random_between(&dice, SECONDS(5), 2 * MINUTE));
}

static void tap(Action action)
{
    rig_input.commands[0].held = ACTION_BIT(action);
    tick();
    rig_input.commands[0].held = 0;
    tick();
}

// Mashing alone seldom gets three pages deep, so the owner dives first.
static void visit_by_the_owner(void)
{
    for (int dive = 0; dive < 24; dive++) {
        const HostScreen *screen = host_screens[machine->route.screen];
        if (machine_screen(machine)->part == PART_SERVICE)
            screen && screen->abandon ? host_go(&host, screen->abandon(&host))
                                      : tap(ACTION_MISSILE);
        for (int i = 0; i < 2 && machine->route.screen != SCREEN_SERVICE; i++)
            tap(ACTION_SERVICE);
        for (int depth = 0; depth < 2 && machine->menu.count; depth++) {
            for (int row = random_between(&dice, 0, machine->menu.count - 1); row > 0; row--)
                tap(ACTION_DOWN);
            tap(ACTION_FIRE);
        }
        mash(SECONDS(2));
    }
}

static void mash_ui(UiInput *ui)
{
    uint8_t before = ui->buttons;
    if (random_chance(&dice, 15))
        ui->buttons = (uint8_t)(before ? 0 : random_between(&dice, MOUSE_LEFT, MOUSE_RIGHT));
    ui->buttons_press = ui->buttons & ~before;
    ui->pointer = (Point){rig_input.commands[0].pointer_x, rig_input.commands[0].pointer_y};
    ui->wheel = random_chance(&dice, 3) ? random_sign(&dice) : 0;
    ui->keystroke_count = random_chance(&dice, 20);
    Keystroke *stroke = &ui->keystrokes[0];
    stroke->key = (uint8_t)random_between(&dice, ' ', TYPED_F1);
    stroke->ctrl = random_chance(&dice, 30);
    stroke->shift = random_chance(&dice, 20);
}

// A kiosk has no way into the editor, so the author is put there, and leaves properly.
static void visit_by_an_author(void)
{
    visit_by_nobody();
    host_go(&host, GO(SCREEN_EDITOR_OPEN));
    for (int i = 0; i < MINUTE && machine_screen(machine)->part == PART_EDITOR; i++) {
        mash_ui(&rig_input.ui);
        if (random_chance(&dice, 20))
            mash_once(&rig_input.commands[0]);
        tick();
    }
    rig_input = (Input){0};
    tick();
    for (int i = 0; machine_screen(machine)->part == PART_EDITOR &&
                    machine->route.screen != SCREEN_EDITOR_OPEN;
         i++) {
        visitors_require(i < 100, "the editor cannot be left");
        if (machine->route.screen == SCREEN_EDITOR_CLOSE)
            tap(ACTION_DOWN);
        tap(ACTION_START);
    }
}

// Bots at the controls, rather than --bot, so that their scores and replays are kept.
static void visit_by_bots(void)
{
    static Bot bots[PLAYER_COUNT];
    visit_by_nobody();
    ModeId mode = game_count++ % MODE_COUNT;
    int rules = random_between(&dice, int_max(modes[mode].since, RULES_2), RULES_VERSION);
    machine->launch.seed = random_next(&dice);
    gameplay_prepare_under(machine, rules, mode, random_between(&dice, 0, DIFFICULTY_COUNT - 1));
    gameplay_start(machine, random_between(&dice, 1, (1 << modes[mode].players_max) - 1));
    host_go(&host, GO(SCREEN_PLAY));
    for (int i = 0; i < PLAYER_COUNT; i++)
        bot_start(&bots[i], random_between(&dice, BOT_NOVICE, BOT_EXPERT), i, machine->launch.seed);
    int patience =
        random_between(&dice, longest_game / 15, longest_game) / (modes[mode].practice ? 10 : 1);
    for (; patience > 0 && machine->route.screen == SCREEN_PLAY; patience--) {
        for (int i = 0; i < PLAYER_COUNT; i++)
            rig_input.commands[i] = session_has_player(&machine->session, i)
                                        ? bot_command(&bots[i], &machine->session.world)
                                        : (Command){0};
        tick();
    }
    rig_input = (Input){0};
    if (machine->route.screen == SCREEN_PLAY && random_chance(&dice, 50))
        host_go(&host, gameplay_finish(machine));
}

static void visit_by_a_spectator(void)
{
    visit_by_nobody();
    host_go(&host, GO(SCREEN_SCORES));
    for (int i = 0; i < RULES_VERSION * MODE_COUNT && !score_has_replay(machine_score(machine, 0));
         i++)
        tap(ACTION_RIGHT);
    tap(ACTION_DOWN);
    tap(ACTION_FIRE);
    for (int i = random_between(&dice, 0, MINUTE); i > 0; i--)
        tick();
    mash(SECONDS(5));
}

void visitors_start(uint32_t seed, int game_ticks_max, void (*after_tick)(void))
{
    dice = random_seeded(seed);
    longest_game = game_ticks_max;
    game_count = door_count = 0;
    observer = after_tick;
    rig_start("", "");
    rig_install_sample_stage();
    rig_restart("[cabinet]\nkiosk = yes\n", "--seed 1 --size 480x270");
    host.draws = false;
}

void visitors_next(void)
{
    void (*const visits[])(void) = {visit_by_bots,      visit_by_mashers,     visit_by_the_owner,
                                    visit_by_an_author, visit_by_a_spectator, visit_by_nobody};
    visits[random_between(&dice, 0, COUNT_OF(visits) - 1)]();
}
