#include "host/service/pages.h"

#include "machine/cabinet/credit.h"
#include "machine/cabinet/lock.h"
#include "machine/ui/ui.h"

#include <string.h>

static void play_test_tone(Host *host)
{
    (void)host;
    ui_cue(SOUND_TEST_TONE);
}

static void reset_bindings(Host *host)
{
    host->machine.saved.bindings = (Bindings){0};
}

static void give_credit(Host *host)
{
    credit_give(&host->machine);
}

static void clear_credits(Host *host)
{
    audit_clear_credits(&host->machine.saved.audit);
}

static void reset_counters(Host *host)
{
    audit_reset(&host->machine.saved.audit);
}

static void start_tournament(Host *host)
{
    saved_start_tournament(&host->machine.saved);
}

static void end_tournament(Host *host)
{
    saved_end_tournament(&host->machine.saved);
}

static void factory_reset(Host *host)
{
    archive_factory_reset(&host->archive);
}

static void reset_scores(Host *host)
{
    memset(host->machine.saved.tables, 0, sizeof host->machine.saved.tables);
}

static void power_off(Host *host)
{
    host->machine.state = MACHINE_POWER_OFF;
}

static void quit(Host *host)
{
    host->machine.state = MACHINE_QUIT;
}

static void switch_chords(Host *host)
{
    settings_step(&host->machine.saved.settings, SETTING_CHORDS, 1);
}

// A machine that is locked has no QUIT in its customers' menus.
static bool may_quit(const Host *host)
{
    return lock_is_on(&host->machine) && !machine_setting(&host->machine, SETTING_KIOSK);
}

static bool has_no_chords(const Host *host)
{
    return !machine_setting(&host->machine, SETTING_CHORDS);
}

static bool on_image(const Host *host)
{
    (void)host;
    return helpers_exist();
}

static bool off_image(const Host *host)
{
    return !on_image(host);
}

static bool charges(const Host *host)
{
    return !machine_setting(&host->machine, SETTING_FREE_PLAY);
}

static bool in_tournament(const Host *host)
{
    return host->machine.saved.tournament;
}

static bool out_of_tournament(const Host *host)
{
    return !in_tournament(host);
}

static bool has_messages(const Host *host)
{
    return host->machine.notices.count > 0;
}

static bool can_power_off(const Host *host)
{
    return *settings_text(&host->machine.saved.settings, SETTING_POWER_OFF_COMMAND);
}

// Only an owner who has shown that they have a service button can give up the other way in.
static bool may_drop_chords(const Host *host)
{
    return host->machine.cabinet.has_service_button && !has_no_chords(host);
}

// clang-format off
#define PAGE(id, ...)        {ITEM_PAGE, id, __VA_ARGS__}
#define SCREEN(id, ...)      {ITEM_SCREEN, id, __VA_ARGS__}
#define SETTING(id, ...)     {ITEM_SETTING, id, NULL, __VA_ARGS__}
#define COUNT(id, ...)       {ITEM_COUNT, id, __VA_ARGS__}
#define HOURS(id, label)     {ITEM_HOURS, id, label}
#define ACTION(call, ...)    {ITEM_ACTION, 0, __VA_ARGS__, .action = (call)}
#define PERIOD               {ITEM_PERIOD, 0, "", "No reset touches the lifetime totals."}
#define SLOT(id)             SETTING(id, "How many coins this slot's coin is worth.", .shown = charges)

const Page service_pages[PAGE_COUNT] = {
    [PAGE_MAIN] = {"SERVICE", PAGE_MAIN, {
        PAGE(PAGE_COINS, "COINS", "Free play, prices and credits."),
        PAGE(PAGE_AUDIT, "AUDIT", "Coins, games and hours."),
        PAGE(PAGE_SCORES, "SCORES", "Delete one, or hold a tournament."),
        PAGE(PAGE_GAMES, "GAMES", "Which games, how hard, how many lives."),
        PAGE(PAGE_PUBLIC, "PUBLIC USE", "The lock, a time limit and sleep."),
        PAGE(PAGE_SOUND, "SOUND", "Volume and output."),
        PAGE(PAGE_SCREEN, "SCREEN", "Rotation, video mode, safe area."),
        PAGE(PAGE_CONTROLS, "CONTROLS", "Test, bind and tune the controls."),
        SCREEN(SCREEN_FILES, "FILES", "Stages, waves, replays and the editor."),
        PAGE(PAGE_BACKUPS, "BACKUPS", "Back up, restore, or start afresh."),
        SCREEN(SCREEN_SYSTEM, "SYSTEM", "Board, picture, heat, power and sound."),
        PAGE(PAGE_MESSAGES, "MESSAGES", "What has gone wrong since power-on.", .shown = has_messages),
        ACTION(quit, "QUIT", .shown = may_quit),
        ACTION(power_off, "POWER OFF", .question = "Save everything and switch the machine off?",
               .shown = can_power_off),
    }},
    [PAGE_COINS] = {"COINS", PAGE_MAIN, {
        SETTING(SETTING_FREE_PLAY, "With NO, games cost credits, and this menu is locked."),
        COUNT(COUNTER_CREDITS, "CREDITS NOW", .shown = charges),
        ACTION(give_credit, "GIVE A CREDIT", "The audit counts it apart.", .shown = charges),
        ACTION(clear_credits, "CLEAR CREDITS", .question = "Take away the credits that are held?",
               .shown = charges),
        SETTING(SETTING_COINS_PER_CREDIT, NULL, .shown = charges),
        SETTING(SETTING_GAME_PRICE, NULL, .shown = charges),
        SETTING(SETTING_CONTINUE_PRICE, NULL, .shown = charges),
        SLOT(SETTING_COIN_1),
        SLOT(SETTING_COIN_2),
        SLOT(SETTING_COIN_3),
        SLOT(SETTING_COIN_4),
    }},
    [PAGE_AUDIT] = {"AUDIT", PAGE_MAIN, {
        PERIOD,
        COUNT(COUNTER_COINS, "COINS"),
        COUNT(COUNTER_SERVICE_CREDITS, "SERVICE CREDITS"),
        COUNT(COUNTER_STARTS, "STARTS"),
        COUNT(COUNTER_CONTINUES, "CONTINUES"),
        HOURS(COUNTER_SECONDS_PLAYED, "TIME PLAYED"),
        HOURS(COUNTER_SECONDS_ON, "TIME ON"),
        COUNT(COUNTER_BOOTS, "POWER-ONS"),
        PAGE(PAGE_AUDIT_GAMES, "BY GAME", "How many of each, and how long."),
        SCREEN(SCREEN_WRITE_AUDIT, "WRITE THE AUDIT", "As a .csv, to a USB stick or the card.",
               .shown = on_image),
        ACTION(reset_counters, "RESET COUNTERS",
               .question = "Start counting from zero? Credits and lifetime totals stay."),
    }},
    [PAGE_AUDIT_GAMES] = {"BY GAME", PAGE_AUDIT, {PERIOD, {ITEM_GAMES}}},
    [PAGE_SCORES] = {"SCORES", PAGE_MAIN, {
        SCREEN(SCREEN_DELETE_SCORE, "DELETE A SCORE"),
        SETTING(SETTING_FILTER_INITIALS, "Refuses rude words."),
        ACTION(start_tournament, "START A TOURNAMENT", "Empty top tens, with the old ones kept.",
               .question = "Start with empty top tens? These come back when it ends.",
               .shown = out_of_tournament),
        ACTION(end_tournament, "END THE TOURNAMENT", "Brings the old top tens back.",
               .question = "Bring the old top tens back? A tournament score stays only if it makes them.",
               .shown = in_tournament),
        ACTION(reset_scores, "RESET SCORES", .question = "Empty every top ten on show, for good?"),
    }},
    [PAGE_GAMES] = {"GAMES", PAGE_MAIN, {
        PAGE(PAGE_ENTRIES, "CUSTOMERS' MENU", "With one game shown, Start plays it."),
        SETTING(SETTING_DIFFICULTY, "From the next game."),
        SETTING(SETTING_LIVES, "From the next game."),
        SETTING(SETTING_CONTINUES, "A continue starts a new score."),
        SETTING(SETTING_ALL_HULLS, "With NO, medals open them."),
        SETTING(SETTING_HULL, "Players may choose their own."),
        SETTING(SETTING_AUTO_FIRE, "Players may choose their own."),
        SETTING(SETTING_SLOW, "Players may choose their own."),
        SETTING(SETTING_COCKTAIL, "Player 2 sits across the table."),
    }},
    [PAGE_ENTRIES] = {"THE MENU", PAGE_GAMES, {{ITEM_ENTRIES}}},
    [PAGE_PUBLIC] = {"PUBLIC USE", PAGE_MAIN, {
        SETTING(SETTING_PUBLIC, "Locks this menu, as setting a price does."),
        SETTING(SETTING_CODE, "If you forget it, write a new one in heatlock.ini."),
        SETTING(SETTING_TIME_LIMIT, "The longest that a go may last."),
        SETTING(SETTING_OFFER_LESSON, "ALWAYS offers it to each visitor."),
        SETTING(SETTING_SLEEP_AFTER, "The screen goes dark until a control is touched."),
        ACTION(switch_chords, "TURN CHORDS OFF", .shown = may_drop_chords,
               .question = "Only the service button or F2 will open this menu. Turn the chords off?"),
        ACTION(switch_chords, "TURN CHORDS ON", .shown = has_no_chords),
    }},
    [PAGE_SOUND] = {"SOUND", PAGE_MAIN, {
        SETTING(SETTING_VOLUME, "In a kiosk, customers can only turn it down."),
        SETTING(SETTING_MUSIC, "A share of the volume."),
        SETTING(SETTING_ATTRACT_SOUND, "Sound while nobody plays."),
        SETTING(SETTING_SOUND_DEVICE, NULL),
        ACTION(play_test_tone, "TEST TONE"),
    }},
    [PAGE_SCREEN] = {"SCREEN", PAGE_MAIN, {
        SETTING(SETTING_ROTATE, "Degrees clockwise."),
        PAGE(PAGE_MODES, "VIDEO MODE", "A new mode is undone unless you confirm it."),
        SETTING(SETTING_SAFE_AREA, "Shrink it until the whole green frame shows."),
        SETTING(SETTING_PIXEL_SHAPE, "For CRT modes. The ring should look round."),
        SETTING(SETTING_SCANLINES, NULL),
        SETTING(SETTING_SHAKE, NULL),
        SETTING(SETTING_FLASHES, "Full-screen flashes."),
    }},
    [PAGE_MODES] = {"VIDEO MODE", PAGE_SCREEN, {{ITEM_MODES}}},
    [PAGE_CONTROLS] = {"CONTROLS", PAGE_MAIN, {
        SCREEN(SCREEN_INPUT_TEST, "INPUT TEST", "See every press as it happens."),
        SCREEN(SCREEN_BIND, "BIND CONTROLS", "Choose an action, then press what should do it."),
        SCREEN(SCREEN_TOUCH_CALIBRATION, "CALIBRATE TOUCH", "For a screen that senses the wrong place."),
        SCREEN(SCREEN_OUTPUT_TEST, "OUTPUT TEST", "Try the lamps, coin counter and rumble."),
        SCREEN(SCREEN_PAIR, "PAIR A PAD", "Pair a Bluetooth pad, or forget one.", .shown = on_image),
        ACTION(reset_bindings, "STANDARD BINDINGS", .question = "Forget every binding made here?"),
        SETTING(SETTING_POINTER_SPEED, "For mice and trackballs."),
        SETTING(SETTING_SPINNER_SPEED, NULL),
        SETTING(SETTING_SPINNER, "For a spinner that is taken for a mouse."),
        SETTING(SETTING_DEAD_ZONE, "Raise it if a stick wanders."),
        SETTING(SETTING_TWO_PLAYER_KEYS, "SPLIT: arrows with , . / and WASD with F G H."),
        SETTING(SETTING_RUMBLE, NULL),
    }},
    [PAGE_BACKUPS] = {"BACKUPS", PAGE_MAIN, {
        SCREEN(SCREEN_BACK_UP, "BACK UP", "Copy the machine to a USB stick or the card.", .shown = on_image),
        SCREEN(SCREEN_RESTORE, "RESTORE", "Bring a backup back.", .shown = on_image),
        SCREEN(SCREEN_FACTORY_RESET, "FACTORY RESET", "Back up, and then start afresh.",
               .shown = on_image),
        ACTION(factory_reset, "FACTORY RESET", "Back up, and then start afresh.",
               .question = "Forget all but the lifetime totals? The save is kept as before-reset.sav.",
               .shown = off_image),
    }},
    [PAGE_MESSAGES] = {"MESSAGES", PAGE_MAIN, {{ITEM_MESSAGES}}},
};
// clang-format on
