#include "media/tour.h"

#include "machine/play/gameplay.h"
#include "unit/machine/rig.h"

static const Tour *plan;

static void restart(const char *settings)
{
    char both[512];
    snprintf(both, sizeof both, "%s%s", plan->settings, settings);
    rig_restart(both, plan->arguments);
    host.draws = false;
}

static void stop(const char *name)
{
    plan->stop(name);
}

static void after(int ticks, const char *name)
{
    rig_run(ticks);
    stop(name);
}

static void tour_attract(void)
{
    after(SECONDS(3) + 10, "title");
    rig_run_until(SCREEN_LESSON);
    after(SECONDS(3), "controls");
    after(SECONDS(5) - 20, "heat");
    after(SECONDS(5), "venting");
    after(SECONDS(5), "flares");
    after(SECONDS(5), "lures");
    after(45, "lured");
    rig_run_until(SCREEN_DEMO);
    after(SECONDS(10), "demo");
}

// The expert's games, each cut short at a different point, fill the table.
static void tour_games(void)
{
    static Bot bot;
    for (int game = 0; game < 6; game++) {
        host_go(&host, GO(SCREEN_CHOOSE));
        rig_run(SECONDS(1)); // for the last game's buttons to rest
        if (game == 0)
            stop("choose-new");
        rig_choose("ROCKS");
        bot_start(&bot, BOT_EXPERT, 0, game);
        for (int i = 0; i < SECONDS(20 + 9 * game) && machine->route.screen == SCREEN_PLAY; i++) {
            rig_input.commands[0] = bot_command(&bot, &machine->session.world);
            rig_run(1);
        }
        rig_input = (Input){0};
        if (game < 5) {
            host_go(&host, gameplay_finish(machine));
            rig_run(1);
        }
    }
    machine->overlay = true;
    stop("overlay");
    machine->overlay = false;
    rig_input.controller_lost[0] = true;
    after(SECONDS(1), "pause");
    rig_choose("CONTROLS");
    stop("pause-controls");
    rig_tap(ACTION_FIRE);
    rig_choose("RESUME");
    machine->session.world.players[0].lives = 1;
    rig_input.commands[0].held = ACTION_BIT(ACTION_UP);
    rig_run_until(SCREEN_GAME_OVER);
    rig_input = (Input){0};
    after(SECONDS(5), "game-over");
    rig_choose("END GAME");
    rig_run(SECONDS(1));
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_DOWN);
    after(2, "initials");
    rig_tap(ACTION_START);
    after(SECONDS(2), "top-ten");
    rig_tap(ACTION_FIRE);
    after(SECONDS(2), "choose");
    rig_open_game_menu("RAID");
    stop("game-menu");
    rig_choose("HULL");
    after(20, "hull");
    rig_choose("PRACTICE");
    stop("practice");
    rig_tap(ACTION_MISSILE);
    rig_choose("EXTRA STAGES");
    stop("stages");
    rig_open_game_menu("EVADE");
    rig_choose("BLITZ");
    stop("course");
    rig_open_game_menu("DUEL");
    rig_choose("DUEL");
    rig_tap(ACTION_LEFT);
    stop("join");
    rig_tap(ACTION_MISSILE);
    rig_choose("LESSON");
    stop("learn");
    rig_tap(ACTION_MISSILE);
    rig_choose("OPTIONS");
    stop("options");
    rig_tap(ACTION_MISSILE);
    rig_choose("SCORES");
    rig_choose("MEDALS");
    stop("medals");
    rig_tap(ACTION_MISSILE);
    rig_move_to("---");
    stop("scores");
    rig_tap(ACTION_FIRE);
    rig_run(SECONDS(20));
    rig_tap(ACTION_FIRE);
    stop("watch");
}

static void press_key(int key)
{
    rig_input.ui = (UiInput){.keystroke_count = 1, .keystrokes = {{(uint8_t)key}}};
    rig_run(1);
    rig_input.ui = (UiInput){0};
}

static void tour_editor(void)
{
    host_go(&host, GO(SCREEN_EDITOR_OPEN));
    stop("editor-open");
    rig_choose("Sample");
    rig_run(2);
    for (int i = 0; i < 4; i++)
        press_key(TYPED_TAB);
    stop("editor");
    host_go(&host, GO(SCREEN_EDITOR_TRIAL));
    after(SECONDS(5), "editor-trial");
    host_go(&host, GO(SCREEN_EDITOR));
    press_key(TYPED_LEFT);
    rig_tap(ACTION_START);
    stop("editor-close");
    rig_choose("THROW");
    rig_run_until(SCREEN_TITLE);
}

// Screens that wait for a device or a first visit.
static void tour_side_doors(void)
{
    static const ScreenId doors[] = {SCREEN_WELCOME,       SCREEN_PAD_SETUP, SCREEN_SYSTEM,
                                     SCREEN_PAIR,          SCREEN_BACK_UP,   SCREEN_RESTORE,
                                     SCREEN_OFFER_BACKUP,  SCREEN_FILES,     SCREEN_WRITE_AUDIT,
                                     SCREEN_FACTORY_RESET, SCREEN_SELF_TEST};
    for (int i = 0; i < COUNT_OF(doors); i++) {
        host_go(&host, GO(doors[i]));
        stop(screens[doors[i]]->name);
    }
    host_go(&host, GO(SCREEN_TITLE));
}

static void tour_service(void)
{
    // A path through the pages: a row to choose, or NULL to go back.
    static const char *const tour[][2] = {
        {"CONTROLS", "controls"},
        {"BIND", "bind"},
        {NULL},
        {NULL},
        {"SCREEN", "screen"},
        {"VIDEO MODE", "modes"},
        {"1280", "mode-trial"},
        {NULL},
        {NULL},
        {NULL},
        {"SOUND", "sound"},
        {NULL},
        {"GAMES", "games"},
        {"CUSTOMERS", "entries"},
        {NULL},
        {NULL},
        {"COINS", "coins-free"},
        {"FREE PLAY", "choose-code"},
        {NULL},
        {NULL},
        {"PUBLIC", "public"},
        {NULL},
        {"AUDIT", "audit"},
        {"BY GAME", "audit-games"},
        {NULL},
        {NULL},
        {"BACKUPS", "backups"},
        {NULL},
        {"SCORES", "scores-page"},
        {"DELETE", "delete-score"},
        {" 1", "delete-score-question"},
        {NULL},
        {NULL},
        {"START A", "tournament"},
        {"YES"},
        {"END THE", "tournament-end"},
        {NULL},
        {NULL},
        {"CONTROLS"},
        {"OUTPUT TEST", "output-test"},
        {NULL},
        {"CALIBRATE TOUCH", "touch-calibration"},
        {NULL},
        {"INPUT TEST"},
    };
    rig_tap(ACTION_SERVICE);
    stop("service");
    for (int i = 0; i < COUNT_OF(tour); i++) {
        tour[i][0] ? rig_choose(tour[i][0]) : rig_tap(ACTION_MISSILE);
        if (tour[i][1])
            stop(tour[i][1]);
    }
    rig_input.commands[0] = (Command){ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_FIRE), 60, -100};
    rig_input.commands[1].held = ACTION_BIT(ACTION_COIN);
    stop("input-test");

    restart("[cabinet]\nkiosk = yes\nfree_play = no\ncoins_per_credit = 2\ncode = 2580\n"
            "game_price = 2\nvenue = The Museum of Play, first floor: ask at the desk for tokens\n"
            "[display]\nsafe_area = 90\nrotate = 45\n");
    rig_tap(ACTION_COIN);
    after(SECONDS(2), "settings-mistake");
    rig_run(SECONDS(6));
    stop("venue");
    rig_hold(0, ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
             SECONDS(4));
    rig_tap(ACTION_FIRE);
    stop("locked");
    rig_tap(ACTION_SERVICE);
    rig_choose("COINS");
    stop("coins");
    rig_tap(ACTION_MISSILE);
    rig_choose("MESSAGES");
    stop("messages");
}

void tour_screens(const Tour *tour)
{
    plan = tour;
    rig_start(tour->settings, tour->arguments);
    rig_install_sample_stage();
    restart("[game]\nlives = 9\n");
    tour_attract();
    tour_games();
    tour_editor();
    tour_side_doors();
    tour_service();
}
