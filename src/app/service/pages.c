#include "app/service/pages.h"

#include "app/ui/ui.h"

#include <string.h>

static void play_test_tone(App *app)
{
    (void)app;
    ui_cue(SOUND_TEST_TONE);
}

static void reset_bindings(App *app)
{
    app->saved.bindings = (Bindings){0};
}

static void reset_books(App *app)
{
    books_reset(&app->saved.books);
}

static void reset_scores(App *app)
{
    memset(app->saved.tables, 0, sizeof app->saved.tables);
}

static void power_off(App *app)
{
    app->state = APP_POWER_OFF;
}

// clang-format off
#define PAGE(id, label, hint)       {ITEM_PAGE, id, label, hint, NULL}
#define SCREEN(id, label, hint)     {ITEM_SCREEN, id, label, hint, NULL}
#define HELPED(id, label, hint)     {ITEM_HELPED, id, label, hint, NULL}
#define SETTING(id, hint)           {ITEM_SETTING, id, NULL, hint, NULL}
#define COUNT(id, label)            {ITEM_COUNT, id, label, NULL, NULL}
#define HOURS(id, label)            {ITEM_HOURS, id, label, NULL, NULL}
#define ACTION(action, label, hint) {ITEM_ACTION, 0, label, hint, action}

const Page service_pages[PAGE_COUNT] = {
    [PAGE_MAIN] = {"SERVICE", PAGE_MAIN, NULL, {
        PAGE(PAGE_CONTROLS, "CONTROLS", "Test, bind and tune the controls."),
        PAGE(PAGE_SCREEN, "SCREEN", "Rotation, video mode, safe area."),
        PAGE(PAGE_SOUND, "SOUND", "Volume and output."),
        PAGE(PAGE_GAME, "GAME AND COINS", "Difficulty, lives and coinage."),
        PAGE(PAGE_BOOKS, "BOOKKEEPING", "Coins, games and hours."),
        PAGE(PAGE_MESSAGES, "MESSAGES", "What has gone wrong since power-on."),
        SCREEN(SCREEN_SYSTEM, "SYSTEM", "Board, picture, heat, power and sound."),
        SCREEN(SCREEN_FILES, "FILES", "Stages, waves, replays and the editor."),
        HELPED(SCREEN_PAIR, "PAIR A PAD", "Pair a Bluetooth pad, or forget one."),
        HELPED(SCREEN_BACK_UP, "BACK UP", "Copy the machine to a USB stick or the card."),
        HELPED(SCREEN_RESTORE, "RESTORE", "Bring a backup back."),
        PAGE(PAGE_RESET_SCORES, "RESET SCORES", NULL),
        HELPED(SCREEN_FACTORY_RESET, "FACTORY RESET", "Back up, and then start afresh."),
        PAGE(PAGE_POWER_OFF, "POWER OFF", NULL),
    }},
    [PAGE_CONTROLS] = {"CONTROLS", PAGE_MAIN, NULL, {
        SCREEN(SCREEN_INPUT_TEST, "INPUT TEST", "See every press as it happens."),
        SCREEN(SCREEN_BIND, "BIND CONTROLS", "Choose an action, then press what should do it."),
        PAGE(PAGE_RESET_BINDINGS, "STANDARD BINDINGS", NULL),
        SETTING(SETTING_POINTER_SPEED, "For mice and trackballs."),
        SETTING(SETTING_SPINNER_SPEED, NULL),
        SETTING(SETTING_SPINNER, "For a spinner that is taken for a mouse."),
        SETTING(SETTING_DEAD_ZONE, "Raise it if a stick drifts."),
        SETTING(SETTING_TWO_PLAYER_KEYS, "SPLIT: arrows with , . / and WASD with F G H."),
        SETTING(SETTING_RUMBLE, NULL),
        SETTING(SETTING_CHORDS, "With NO, only the service button or F2 opens this menu."),
    }},
    [PAGE_SCREEN] = {"SCREEN", PAGE_MAIN, NULL, {
        SETTING(SETTING_ROTATE, "Degrees clockwise."),
        PAGE(PAGE_MODES, "VIDEO MODE", "A new mode is undone unless you confirm it."),
        SETTING(SETTING_SAFE_AREA, "Shrink it until the whole green frame shows."),
        SETTING(SETTING_PIXEL_SHAPE, "For CRT modes. The ring should look round."),
        SETTING(SETTING_SCANLINES, NULL),
        SETTING(SETTING_SHAKE, NULL),
        SETTING(SETTING_FLASHES, "Full-screen flashes."),
    }},
    [PAGE_MODES] = {"VIDEO MODE", PAGE_SCREEN, NULL, {{.kind = ITEM_MODES}}},
    [PAGE_SOUND] = {"SOUND", PAGE_MAIN, NULL, {
        SETTING(SETTING_VOLUME, NULL),
        SETTING(SETTING_MUSIC, "A share of the volume."),
        SETTING(SETTING_ATTRACT_SOUND, "Sound while nobody plays."),
        SETTING(SETTING_SOUND_DEVICE, NULL),
        ACTION(play_test_tone, "TEST TONE", NULL),
    }},
    [PAGE_GAME] = {"GAME AND COINS", PAGE_MAIN, NULL, {
        SETTING(SETTING_DIFFICULTY, "From the next game."),
        SETTING(SETTING_LIVES, "From the next game."),
        SETTING(SETTING_CONTINUES, "A continue costs a credit and starts a new score."),
        SETTING(SETTING_ALL_HULLS, "With NO, medals open them."),
        SETTING(SETTING_HULL, "Players choose these three in the hangar."),
        SETTING(SETTING_AUTO_FIRE, NULL),
        SETTING(SETTING_SLOW, NULL),
        SETTING(SETTING_FREE_PLAY, NULL),
        SETTING(SETTING_COINS_PER_CREDIT, NULL),
        SETTING(SETTING_COCKTAIL, "Player 2 sits across the table."),
    }},
    [PAGE_BOOKS] = {"BOOKKEEPING", PAGE_MAIN, NULL, {
        COUNT(BOOK_COINS, "COINS"),
        COUNT(BOOK_STARTS, "STARTS"),
        COUNT(BOOK_CONTINUES, "CONTINUES"),
        {.kind = ITEM_GAMES},
        HOURS(BOOK_SECONDS_PLAYED, "TIME PLAYED"),
        HOURS(BOOK_SECONDS_ON, "TIME ON"),
        COUNT(BOOK_BOOTS, "POWER-ONS"),
        HELPED(SCREEN_WRITE_AUDIT, "WRITE THE AUDIT", "As a .csv, to a USB stick or the card."),
        PAGE(PAGE_RESET_BOOKS, "RESET COUNTERS", NULL),
    }},
    [PAGE_MESSAGES] = {"MESSAGES", PAGE_MAIN, NULL, {{.kind = ITEM_MESSAGES}}},
    [PAGE_RESET_BINDINGS] = {"BINDINGS", PAGE_CONTROLS, "Forget every binding made here?", {
        ACTION(reset_bindings, "YES, FORGET THEM", NULL),
    }},
    [PAGE_RESET_BOOKS] = {"COUNTERS", PAGE_BOOKS, "Set the counters to zero? Credits stay.", {
        ACTION(reset_books, "YES, RESET THEM", NULL),
    }},
    [PAGE_RESET_SCORES] = {"RESET SCORES", PAGE_MAIN, "Empty every top ten, for good?", {
        ACTION(reset_scores, "YES, EMPTY THEM", NULL),
    }},
    [PAGE_POWER_OFF] = {"POWER OFF", PAGE_MAIN, "Save everything and switch the machine off?", {
        ACTION(power_off, "YES, POWER OFF", NULL),
    }},
};
// clang-format on
