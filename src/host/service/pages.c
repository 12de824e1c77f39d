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
    notice_tell_news(&host->machine.notices,
                     lock_is_on(&host->machine)
                         ? "the machine is reset"
                         : "the machine is reset: play is free, and nothing is locked");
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
#define SETTINGS             {ITEM_SETTINGS}
#define COUNT(id, ...)       {ITEM_COUNT, id, __VA_ARGS__}
#define HOURS(id, label)     {ITEM_HOURS, id, label}
#define ACTION(call, ...)    {ITEM_ACTION, 0, __VA_ARGS__, .action = (call)}
#define PERIOD               {ITEM_PERIOD, 0, "", "No reset touches the lifetime totals."}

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
        SCREEN(SCREEN_SYSTEM, "SYSTEM", "Board, heat, power, sound, and a SELF TEST."),
        PAGE(PAGE_MESSAGES, "MESSAGES", "What has gone wrong since power-on.", .visible = has_messages),
        ACTION(quit, "QUIT", .visible = may_quit),
        ACTION(power_off, "POWER OFF", .question = "Save everything and switch the machine off?",
               .visible = can_power_off),
    }},
    [PAGE_COINS] = {"COINS", PAGE_MAIN, {
        SETTINGS,
        COUNT(COUNTER_CREDITS, "CREDITS NOW", .visible = charges),
        ACTION(give_credit, "GIVE A CREDIT", "The audit counts it apart.", .visible = charges),
        ACTION(clear_credits, "CLEAR CREDITS", .question = "Take away the credits that are held?",
               .visible = charges),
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
               .visible = on_image),
        ACTION(reset_counters, "RESET COUNTERS",
               .question = "Start counting from zero? Credits and lifetime totals stay."),
    }},
    [PAGE_AUDIT_GAMES] = {"BY GAME", PAGE_AUDIT, {PERIOD, {ITEM_GAMES}}},
    [PAGE_SCORES] = {"SCORES", PAGE_MAIN, {
        SCREEN(SCREEN_DELETE_SCORE, "DELETE A SCORE"),
        SETTINGS,
        ACTION(start_tournament, "START A TOURNAMENT", "Empty top tens, with the old ones kept.",
               .question = "Start with empty top tens? These come back when it ends.",
               .visible = out_of_tournament),
        ACTION(end_tournament, "END THE TOURNAMENT", "Brings the old top tens back.",
               .question = "Bring the old top tens back? A tournament score stays only if it makes them.",
               .visible = in_tournament),
        ACTION(reset_scores, "RESET SCORES", .question = "Empty every top ten on show, for good?"),
    }},
    [PAGE_GAMES] = {"GAMES", PAGE_MAIN, {
        PAGE(PAGE_ENTRIES, "CUSTOMERS' MENU", "With one game shown, Start plays it."),
        SETTINGS,
    }},
    [PAGE_ENTRIES] = {"THE MENU", PAGE_GAMES, {{ITEM_ENTRIES}}},
    [PAGE_PUBLIC] = {"PUBLIC USE", PAGE_MAIN, {
        SETTINGS,
        ACTION(switch_chords, "TURN CHORDS OFF", .visible = may_drop_chords,
               .question = "Only the service button or F2 will open this menu. Turn the chords off?"),
        ACTION(switch_chords, "TURN CHORDS ON", .visible = has_no_chords),
    }},
    [PAGE_SOUND] = {"SOUND", PAGE_MAIN, {
        SETTINGS,
        ACTION(play_test_tone, "TEST TONE"),
    }},
    [PAGE_SCREEN] = {"SCREEN", PAGE_MAIN, {
        SETTINGS,
        PAGE(PAGE_MODES, "VIDEO MODE", "A new mode is undone unless you confirm it."),
    }},
    [PAGE_MODES] = {"VIDEO MODE", PAGE_SCREEN, {{ITEM_MODES}}},
    [PAGE_CONTROLS] = {"CONTROLS", PAGE_MAIN, {
        SCREEN(SCREEN_INPUT_TEST, "INPUT TEST", "See every press as it happens."),
        SCREEN(SCREEN_BIND, "BIND CONTROLS", "Choose an action, then press what should do it."),
        SCREEN(SCREEN_TOUCH_CALIBRATION, "CALIBRATE TOUCH", "For a screen that senses the wrong place."),
        SCREEN(SCREEN_OUTPUT_TEST, "OUTPUT TEST", "Try the lamps, coin counter and rumble."),
        SCREEN(SCREEN_PAIR, "PAIR A PAD", "Pair a Bluetooth pad, or forget one.", .visible = on_image),
        ACTION(reset_bindings, "STANDARD BINDINGS", .question = "Forget every binding made here?"),
        SETTINGS,
    }},
    [PAGE_BACKUPS] = {"BACKUPS", PAGE_MAIN, {
        SCREEN(SCREEN_BACK_UP, "BACK UP", "Copy the machine to a USB stick or the card.", .visible = on_image),
        SCREEN(SCREEN_RESTORE, "RESTORE", "Bring a backup back.", .visible = on_image),
        SCREEN(SCREEN_FACTORY_RESET, "FACTORY RESET", "Back up, and then start afresh.",
               .visible = on_image),
        ACTION(factory_reset, "FACTORY RESET", "Back up, and then start afresh.",
               .question = "Forget all but the lifetime totals? The save is kept as before-reset.sav.",
               .visible = off_image),
    }},
    [PAGE_MESSAGES] = {"MESSAGES", PAGE_MAIN, {{ITEM_MESSAGES}}},
};
// clang-format on
