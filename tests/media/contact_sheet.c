// Photographs every screen, and each kind of enemy in play, into a folder of PNG files.
#include "app/gameplay.h"
#include "app/screenshot.h"
#include "game/game.h"
#include "platform/storage.h"
#include "unit/app/rig.h"

#include <stdlib.h>

enum {
    KINDS_MAX = 256,
    // Long enough on the field to be in the thick of it.
    SHOWN_TICKS = 45,
    BOSS_SHOWN_TICKS = SECONDS(4),
    GAME_TICKS = SECONDS(20 * 60),
};

static const char *folder;
static char arguments[64];
static const char *sheet_name;
static int number;

static void photograph(const char *name)
{
    char path[STORAGE_PATH_MAX];
    storage_path(path, "%s/%s/%03d-%s.png", folder, sheet_name, number++, name);
    app.draws = true;
    rig_run(1);
    app.draws = false;
    if (storage_make_parents(path) || !screenshot_write(&app, path))
        exit(EXIT_FAILURE);
}

static void after(int ticks, const char *name)
{
    app.draws = false;
    rig_run(ticks);
    photograph(name);
}

static void photograph_attract(void)
{
    after(SECONDS(3) + 10, "title");
    rig_run_until(SCREEN_LESSON);
    after(SECONDS(3), "controls");
    after(SECONDS(5) - 20, "heat");
    after(SECONDS(5), "flares");
    after(SECONDS(5), "lures");
    after(45, "lured");
    rig_run_until(SCREEN_DEMO);
    after(SECONDS(10), "demo");
}

// The expert's games, each cut short at a different point, fill the table.
static void photograph_games(void)
{
    static Bot bot;
    for (int game = 0; game < 6; game++) {
        machine_go(&app, GO(SCREEN_CHOOSE));
        if (game == 0)
            after(20, "choose");
        rig_choose("ROCKS");
        bot_start(&bot, BOT_EXPERT, 0, game);
        for (int i = 0; i < SECONDS(20 + 9 * game) && app.route.screen == SCREEN_PLAY; i++) {
            rig_input.commands[0] = bot_command(&bot, &app.session.world);
            rig_run(1);
        }
        rig_input = (Input){0};
        if (game < 5) {
            machine_go(&app, gameplay_finish(&app));
            rig_run(1);
        }
    }
    app.overlay = true;
    photograph("overlay");
    app.overlay = false;
    rig_input.controller_lost[0] = true;
    after(10, "pause");
    rig_choose("CONTROLS");
    photograph("pause-controls");
    rig_tap(ACTION_FIRE);
    rig_choose("RESUME");
    rig_input.commands[0].held = ACTION_BIT(ACTION_UP);
    rig_run_until(SCREEN_GAME_OVER);
    rig_input = (Input){0};
    after(SECONDS(2) + 5, "game-over");
    rig_choose("END GAME");
    rig_run(SECONDS(1));
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_DOWN);
    after(2, "initials");
    rig_tap(ACTION_START);
    after(SECONDS(2), "top-ten");
    rig_tap(ACTION_FIRE);
    rig_choose("HANGAR");
    rig_choose("HULL");
    after(20, "hangar");
    rig_choose("MEDALS");
    photograph("medals");
    rig_tap(ACTION_MISSILE);
    rig_choose("PRACTICE");
    photograph("practice");
    rig_tap(ACTION_MISSILE);
    rig_tap(ACTION_MISSILE);
    rig_choose("EXTRA STAGES");
    photograph("stages");
    rig_tap(ACTION_MISSILE);
    rig_choose("TOP TENS");
    rig_move_to(" 2");
    photograph("scores");
    rig_tap(ACTION_FIRE);
    after(SECONDS(20), "watch");
}

static void press_key(int key)
{
    rig_input.ui = (UiInput){.keystroke_count = 1, .keystrokes = {{(uint8_t)key}}};
    rig_run(1);
    rig_input.ui = (UiInput){0};
}

static void photograph_editor(void)
{
    machine_go(&app, GO(SCREEN_EDITOR_OPEN));
    photograph("editor-open");
    rig_choose("Sample");
    rig_run(2);
    for (int i = 0; i < 4; i++)
        press_key(TYPED_TAB);
    photograph("editor");
    press_key(TYPED_LEFT);
    rig_tap(ACTION_START);
    photograph("editor-close");
    rig_choose("THROW");
    rig_run_until(SCREEN_TITLE);
}

static void photograph_service(void)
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
        {"GAME", "game"},
        {NULL},
        {"BOOK", "books"},
        {NULL},
        {"RESET SCORES", "reset"},
        {NULL},
        {"CONTROLS"},
        {"INPUT TEST"},
    };
    rig_tap(ACTION_SERVICE);
    photograph("service");
    for (int i = 0; i < COUNT_OF(tour); i++) {
        tour[i][0] ? rig_choose(tour[i][0]) : rig_tap(ACTION_MISSILE);
        if (tour[i][1])
            photograph(tour[i][1]);
    }
    rig_input.commands[0] = (Command){ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_FIRE), 60, -100};
    rig_input.commands[1].held = ACTION_BIT(ACTION_COIN);
    photograph("input-test");

    rig_restart("[cabinet]\nkiosk = yes\nfree_play = no\ncoins_per_credit = 2\n"
                "[display]\nsafe_area = 90\nrotate = 45\n",
                arguments);
    rig_tap(ACTION_COIN);
    after(SECONDS(2), "settings-mistake");
    rig_run(SECONDS(7));
    rig_tap(ACTION_SERVICE);
    rig_choose("MESSAGES");
    photograph("messages");
}

static const Actor *newcomer(const World *world, const bool *seen)
{
    FOR_EACH_ACTOR (const Actor, actor, world) {
        bool boss = actor_kind(world, actor)->boss;
        if ((actor->role == ROLE_ENEMY || actor->role == ROLE_SEEKER ||
             actor->kind >= KIND_GAME_FIRST) &&
            !seen[actor->kind] && actor->shown_ticks >= (boss ? BOSS_SHOWN_TICKS : SHOWN_TICKS))
            return actor;
    }
    return NULL;
}

// The bot is kept in ships, so that it meets everything.
static void photograph_enemies(ModeId game)
{
    char line[128];
    snprintf(line, sizeof line, "%s --game %s --bot expert", arguments, modes[game].name);
    rig_start("", line);
    app.draws = false;
    sheet_name = modes[game].name;
    World *world = &app.session.world;
    bool seen[KINDS_MAX] = {0};
    for (int tick = 0; tick < GAME_TICKS; tick++) {
        world->players[0].lives = 3;
        rig_run(1);
        const Actor *found = newcomer(world, seen);
        if (!found)
            continue;
        const char *name = actor_kind(world, found)->name;
        // One picture does for everything that is ready for its own.
        for (; found; found = newcomer(world, seen))
            seen[found->kind] = true;
        photograph(name);
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: contact_sheet WxH FOLDER\n", stderr);
        return 2;
    }
    snprintf(arguments, sizeof arguments, "--seed 1 --size %s", argv[1]);
    folder = argv[2];
    sheet_name = "screens";
    rig_start("", arguments);
    rig_shelve_sample_stage();
    rig_restart("", arguments);
    photograph_attract();
    photograph_games();
    photograph_editor();
    photograph_service();
    for (ModeId game = 0; game < MODE_COUNT; game++)
        photograph_enemies(game);
    rig_stop();
    return 0;
}
