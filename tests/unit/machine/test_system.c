// The system pages, against helpers that are short scripts.
// wrap: input_devices board_read
#include "host/system/files.h"
#include "host/system/system.h"
#include "unit/machine/rig.h"
#include "unit/machine/scratch.h"
#include "unit/unit.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#define HELPER_TEST(name) cmocka_unit_test_setup(name, start_with_helpers)
// Helpers are real processes, so the game is kept ticking for as long as they take.
#define RUN_UNTIL(condition)                                                                       \
    for (time_t limit = time(NULL) + PATIENCE_SECONDS; !(condition); sched_yield()) {              \
        assert_true(time(NULL) < limit);                                                           \
        rig_run(1);                                                                                \
    }

enum {
    PATIENCE_SECONDS = 60
};

static const char bluetooth_script[] =
    "#!/bin/sh\n"
    "echo 'radio yes'\n"
    "[ -e \"$HEATLOCK_HELPERS/unpaired\" ] || echo 'pad /one off Old pad'\n"
    "while read -r line; do\n"
    "    echo \"$line\" >>\"$HEATLOCK_HELPERS/heard\"\n"
    "    case $line in\n"
    "    open|nearby) echo 'window 60' ;;\n"
    "    close) echo 'window 0' ;;\n"
    "    forget*) echo 'radio yes' ;;\n"
    "    esac\n"
    "done\n";
static const char backup_script[] =
    "#!/bin/sh\n"
    "case $1:$2 in\n"
    "watch:) while echo; do [ -e \"$HEATLOCK_HELPERS/stick\" ] && exec \"$0\" list; sleep 0.01; "
    "done ;;\n"
    "list:) printf 'found sda1/my backup\\tStick 2: 5 scores\\nfound bad\\tCard 1: 1 score\\n' ;;\n"
    "save:card) echo 'done Saved.' ;;\n"
    "save:stick) ;;\n"
    "reset:) [ -e \"$HEATLOCK_HELPERS/room\" ] && echo 'done Reset.' || echo 'failed Full.' ;;\n"
    "'restore:sda1/my backup') echo 'done Restored.' ;;\n"
    "*) echo 'failed It is damaged.' ;;\n"
    "esac\n";

static const char files_script[] =
    "#!/bin/sh\n"
    "cd \"$HEATLOCK_HELPERS\" && echo \"$*\" >asked\n"
    "case $1 in\n"
    "list) for n in $(seq 40); do printf 'found sda/%s.txt\\tStick: %s.txt\\n' $n $n; done ;;\n"
    "take) mkdir -p data/stages && echo 'heatlock waves 1' >data/stages/new.txt; echo 'done In.' "
    ";;\n"
    "delete) echo 'failed It cannot be deleted.' ;;\n"
    "*) echo 'done Written.' ;;\n"
    "esac\n";

static const char *plugged_in;
static Board board;

// NOLINTBEGIN(bugprone-reserved-identifier)
int __wrap_input_devices(DeviceSummary devices[INPUT_DEVICES_MAX])
{
    devices[0] = (DeviceSummary){"Power Button", "volume or power keys", true, false};
    devices[1] = (DeviceSummary){"Heatlock GPIO buttons", "keyboard", true, true};
    devices[2] = (DeviceSummary){.use = "p1 pad", .in_use = true, .is_controller = true};
    snprintf(devices[2].name, sizeof devices[2].name, "%s", plugged_in);
    return *plugged_in ? 3 : 2;
}

void __wrap_board_read(Board *reading)
{
    *reading = board;
}
// NOLINTEND(bugprone-reserved-identifier)

static void put_script(const char *name, const char *text)
{
    assert_int_equal(storage_write(scratch_path(name), text, strlen(text)), 0);
    chmod(scratch_path(name), 0755);
}

static const char *text_of(const char *name)
{
    static char text[HELPER_ARGUMENT_MAX];
    size_t size;
    storage_read(scratch_path(name), text, sizeof text - 1, &size);
    text[size] = '\0';
    return text;
}

static void start_without_helpers(void)
{
    plugged_in = "A pad";
    unsetenv("HEATLOCK_HELPERS");
    rig_start("", "");
}

static int start_with_helpers(void **state)
{
    (void)state;
    start_without_helpers();
    put_script("bluetooth", bluetooth_script);
    put_script("backup", backup_script);
    put_script("files", files_script);
    setenv("HEATLOCK_HELPERS", scratch_path(""), true);
    rig_restart("", "");
    return 0;
}

static void open_page(const char *name)
{
    host_go(&host, GO(SCREEN_TITLE));
    rig_tap(ACTION_SERVICE);
    rig_choose(name);
}

static const char *value_of(const char *label)
{
    return machine->menu.rows[rig_row(label)].value;
}

static bool has_listed_both(void)
{
    return !host.system.task.kind && machine->menu.count > 2;
}

TEST(without_helpers_the_menu_offers_only_the_system_page)
{
    start_without_helpers();
    rig_tap(ACTION_SERVICE);
    assert_true(rig_row("SYSTEM") > 0);
    for (int i = 0; i < machine->menu.count; i++)
        assert_string_not_equal(machine->menu.rows[i].label, "BACK UP");
}

TEST(the_system_page_remembers_a_dip_and_writes_what_it_shows)
{
    start_without_helpers();
    board = (Board){"Raspberry Pi 4 Model B Rev 1.4", true, 82, true, true};
    rig_display.missed_flips = 7;
    open_page("SYSTEM");
    RUN_UNTIL(strcmp(value_of("BOARD"), "Pi 4 Model B") == 0);
    assert_string_equal(value_of("HEATLOCK"), HEATLOCK_VERSION);
    assert_string_equal(value_of("MODE"), "1920x1080@60");
    assert_string_equal(value_of("MISSED FLIPS"), "7");
    assert_string_equal(value_of("TEMPERATURE"), "82 C");
    assert_string_equal(value_of("UNDER-VOLTAGE"), "NOW");
    assert_string_equal(value_of("CONTROLS"), "1");
    board.under_voltage = false;
    RUN_UNTIL(strcmp(value_of("UNDER-VOLTAGE"), "EARLIER") == 0);
    board = (Board){"Raspberry Pi Compute Module 3 IO board V3.0", true, 82, true, false};
    RUN_UNTIL(strcmp(value_of("BOARD"), "Pi Compute Module 3 IO b") == 0);

    assert_false(rect_is_empty(menu_row_rect(&machine->menu, rig_row("WRITE A REPORT"))));
    rig_choose("WRITE A REPORT");
    RUN_UNTIL(*host.system.task.news);
    assert_false(host.system.task.failed);
    assert_non_null(strstr(text_of("data/heatlock-log.txt"), "82 C"));
    assert_non_null(strstr(text_of("data/heatlock-log.txt"), "IO board V3.0"));
    assert_non_null(strstr(text_of("data/heatlock-log.txt"), "stronger power supply"));
}

// A screen on HDMI that misses one flip in so many ticks.
static void run_missing_flips(int ticks, int ticks_a_miss)
{
    strcpy(rig_display.connector, "HDMI-A-1");
    for (int tick = 1; tick <= ticks; tick++) {
        rig_display.missed_flips += tick % ticks_a_miss == 0;
        machine->session.world.players[0].lives = 3;
        rig_run(1);
    }
}

TEST(the_self_test_gives_a_verdict_and_a_report_and_plays_for_no_score)
{
    start_without_helpers();
    rig_restart("", "--size 320x240");
    board = (Board){"Raspberry Pi Zero W Rev 1.1", true, 50, .megahertz = 1000};
    rig_display.mode = (VideoMode){1920, 1080, 60};
    rig_display.latency = latency_between(0, 16000, 24000);
    open_page("SYSTEM");
    rig_choose("SELF TEST");
    RUN_UNTIL(host.system.health.board.megahertz == 1000);
    rig_choose("RUN THE TEST");
    run_missing_flips(SECONDS(1), 10);
    board.megahertz = 700;
    board.degrees_celsius = 61;
    while (!host.system.self_test.finished)
        run_missing_flips(10, 10);
    assert_string_equal(machine->menu.lead.text, "TOO SLOW. To help it, set VIDEO MODE to "
                                                 "1280x720, on the service menu's SCREEN page.");
    assert_string_equal(value_of("LATENCY"), "16.0 ms, worst 24");
    assert_string_equal(value_of("CPU CLOCK"), "700 to 1000 MHz");
    assert_string_equal(value_of("TEMPERATURE"), "50 to 61 C");
    RUN_UNTIL(*host.system.task.news);
    static const char *const reported[] = {"TOO SLOW", "1920x1080@60", "\nrocks     1201 ",
                                           "\nduel ",  "Pi Zero W",    "700 to 1000 MHz"};
    for (int i = 0; i < COUNT_OF(reported); i++)
        assert_non_null(strstr(text_of("data/heatlock-log.txt"), reported[i]));
    assert_int_equal(machine->saved.audit.counts[COUNTER_GAMES + MODE_ROCKS], 0);

    Timing *timings = host.system.self_test.benchmark.timings;
    memset(timings, 0, MODE_COUNT * sizeof *timings);
    *timings = (Timing){.frames = 5000, .missed_flips = 10};
    rig_run(1);
    assert_non_null(strstr(machine->menu.lead.text, "A FEW LATE FRAMES"));
    timings->missed_flips = 9;
    rig_run(1);
    assert_non_null(strstr(machine->menu.lead.text, "SMOOTH"));
    timings[MODE_RAID] = (Timing){.frames = 1200, .missed_flips = 200}; // one game is enough
    rig_run(1);
    assert_non_null(strstr(machine->menu.lead.text, "TOO SLOW"));

    rig_choose("RUN THE TEST");
    rig_tap(ACTION_FIRE);
    assert_int_equal(machine->session.kind, SESSION_NONE);
    assert_int_equal(machine->menu.count, 2);
}

TEST(the_self_test_leaves_a_paused_game_alone)
{
    start_without_helpers();
    rig_restart("", "--game rocks");
    rig_tap(ACTION_SERVICE);
    rig_choose("SYSTEM");
    rig_choose("SELF TEST");
    assert_int_equal(machine->menu.count, 1);
    assert_int_equal(machine->session.kind, SESSION_GAME);
}

static int notices_after_a_minute_of_play(int ticks_a_miss)
{
    rig_restart("", "--game rocks");
    run_missing_flips(SECONDS(61), ticks_a_miss);
    assert_int_equal(machine->notices.count, 0);
    rig_tap(ACTION_SERVICE);
    return machine->notices.count;
}

TEST(a_machine_that_keeps_missing_flips_is_advised_once_and_not_in_play)
{
    start_without_helpers();
    board = (Board){0};
    assert_int_equal(notices_after_a_minute_of_play(30), 0);
    assert_int_equal(notices_after_a_minute_of_play(10), 1);
    assert_non_null(strstr(machine->notices.texts[0], "VIDEO MODE to 1280x720"));
    assert_int_equal(notices_after_a_minute_of_play(10), 0);
}

TEST(the_log_is_told_of_a_guessed_screen_silence_and_no_controls)
{
    char lack[NOTICE_LENGTH_MAX];
    start_without_helpers();
    plugged_in = "";
    rig_display.guessed = true;
    rig_run(SECONDS(2));
    health_describe_lack(&host, lack, sizeof lack);
    assert_non_null(strstr(lack, "video=HDMI-A-1:1280x720@60D"));
    assert_non_null(strstr(lack, "No sound"));
    assert_non_null(strstr(lack, "No controller"));
}

TEST(with_a_controller_only_the_page_opens_the_window)
{
    RUN_UNTIL(host.system.bluetooth.count == 1);
    rig_run(SECONDS(20));
    open_page("CONTROLS");
    rig_choose("PAIR A PAD");
    RUN_UNTIL(host.system.bluetooth.seconds_left);
    rig_choose("Old pad");
    rig_choose("NO");
    rig_choose("Old pad");
    rig_choose("YES");
    RUN_UNTIL(host.system.bluetooth.count == 0);
    RUN_UNTIL(strcmp(text_of("heard"), "open\nforget /one\nopen\n") == 0);
    rig_choose("BACK");
    RUN_UNTIL(!host.system.bluetooth.seconds_left);
}

static void start_new_machine(const char *settings, bool has_paired_pad)
{
    plugged_in = "";
    unsetenv("HEATLOCK_HELPERS");
    rig_start("", "");
    put_script("bluetooth", bluetooth_script);
    put_script("backup", backup_script);
    if (!has_paired_pad)
        put_script("unpaired", "");
    setenv("HEATLOCK_HELPERS", scratch_path(""), true);
    rig_restart(settings, "");
}

// The helper takes its orders in turn, so the page's must be the first that it has heard.
static void assert_no_search_unless_asked(void)
{
    RUN_UNTIL(bluetooth_lacks_controller(&host.system.bluetooth));
    rig_run(SECONDS(10));
    host_go(&host, GO(SCREEN_PAIR));
    RUN_UNTIL(strstr(text_of("heard"), "open"));
    assert_string_equal(text_of("heard"), "open\n");
}

TEST(no_search_starts_by_itself_once_there_has_been_a_controller_or_if_it_is_turned_off)
{
    start_new_machine("[controls]\npad_search = no\n", false);
    assert_no_search_unless_asked();

    start_new_machine("", true);
    assert_no_search_unless_asked();

    start_new_machine("", false);
    plugged_in = "A pad";
    rig_run(SECONDS(1));
    plugged_in = "";
    audit_reset(&machine->saved.audit);
    rig_restart("", "");
    assert_no_search_unless_asked();
}

TEST(a_new_machine_looks_for_a_nearby_pad_until_the_header_is_pressed)
{
    start_new_machine("", false);
    RUN_UNTIL(host.system.bluetooth.seconds_left);
    assert_memory_equal(text_of("heard"), "nearby\n", strlen("nearby\n"));
    rig_input.press = (RawPress){.happened = true, .device_name = "Heatlock GPIO buttons"};
    RUN_UNTIL(!host.system.bluetooth.seconds_left);
    rig_restart("", "");
    rig_run(SECONDS(1));
    assert_int_equal(host.system.health.controllers, 1);
}

TEST(a_backup_tells_its_outcome_even_when_the_helper_does_not)
{
    open_page("BACKUPS");
    rig_choose("BACK UP");
    rig_click_on("TO THIS CARD");
    RUN_UNTIL(!host.system.task.kind);
    assert_string_equal(host.system.task.news, "Saved.");
    assert_false(host.system.task.failed);
    rig_choose("TO A USB STICK");
    RUN_UNTIL(!host.system.task.kind);
    assert_true(host.system.task.failed);
}

TEST(only_a_restore_that_worked_restarts_the_game)
{
    open_page("BACKUPS");
    rig_choose("RESTORE");
    RUN_UNTIL(has_listed_both());
    rig_choose("Card 1");
    rig_choose("YES");
    RUN_UNTIL(!host.system.task.kind);
    assert_string_equal(host.system.task.news, "It is damaged.");
    rig_run(SECONDS(5));
    assert_int_equal(machine->state, MACHINE_RUNNING);
    rig_choose("Stick 2");
    rig_choose("YES");
    RUN_UNTIL(machine->state == MACHINE_QUIT);
}

TEST(a_new_machine_offers_a_backup_and_a_used_one_does_not)
{
    put_script("stick", "");
    RUN_UNTIL(machine->route.screen == SCREEN_OFFER_BACKUP);
    RUN_UNTIL(has_listed_both());
    rig_choose("NOT NOW");
    assert_int_equal(machine->route.screen, SCREEN_TITLE);
    assert_false(host.system.backups.offer_due);

    audit_add(&machine->saved.audit, COUNTER_STARTS, 1);
    rig_restart("", "");
    rig_run(1);
    assert_false(helper_is_running(&host.system.backups.watcher));
}

TEST(only_a_reset_that_was_backed_up_restarts_the_game)
{
    open_page("BACKUPS");
    rig_choose("FACTORY RESET");
    assert_string_equal(machine->menu.rows[machine->menu.cursor].label, "NO");
    rig_choose("YES");
    RUN_UNTIL(!host.system.task.kind);
    rig_run(SECONDS(5));
    assert_int_equal(machine->state, MACHINE_RUNNING);
    put_script("room", "");
    rig_choose("YES");
    RUN_UNTIL(machine->state == MACHINE_QUIT);
}

static void choose_when_idle(const char *row)
{
    RUN_UNTIL(!files_are_busy(&host));
    rig_run(1);
    rig_choose(row);
    RUN_UNTIL(!files_are_busy(&host));
    rig_run(1);
}

static void put_data(const char *name, const char *sample)
{
    static char bytes[1 << 18];
    size_t size;
    assert_int_equal(storage_read(sample, bytes, sizeof bytes, &size), 0);
    assert_int_equal(storage_make_parents(scratch_path(name)), 0);
    assert_int_equal(storage_write(scratch_path(name), bytes, size), 0);
}

// Two players' scores from one game, whose replay is in a numbered slot.
static ScoreEntry *put_scores(void)
{
    ScoreEntry *places = SAVED_TABLE(&machine->saved, ((TableId){1, MODE_ROCKS}))->places;
    places[0] = (ScoreEntry){"ABC", 900, .replay_slot = 3, .replay_hash = 7};
    places[1] = (ScoreEntry){"DEF", 800, .replay_slot = 3, .replay_hash = 7};
    put_data("data/replays/rocks-3.replay", "tests/samples/rules-1-rocks.replay");
    return places;
}

TEST(a_deleted_replay_leaves_its_scores)
{
    start_without_helpers();
    const ScoreEntry *places = put_scores();
    open_page("FILES");
    choose_when_idle("REPLAYS");
    choose_when_idle("ROCKS 900 ABC");
    choose_when_idle("DELETE");
    choose_when_idle("NO");
    assert_true(storage_exists(scratch_path("data/replays/rocks-3.replay")));
    choose_when_idle("DELETE");
    choose_when_idle("YES");
    assert_false(storage_exists(scratch_path("data/replays/rocks-3.replay")));
    rig_restart("", "");
    assert_int_equal(places[0].score + places[1].score, 1700);
    assert_int_equal(files_count(&host, FILES_REPLAYS), 0);
}

TEST(a_replay_that_was_copied_in_can_be_watched)
{
    start_without_helpers();
    put_data("data/replays/copied/A friend's.replay", "tests/samples/replay-v2.replay");
    open_page("FILES");
    choose_when_idle("REPLAYS");
    choose_when_idle("A friend's");
    choose_when_idle("WATCH");
    rig_run(SECONDS(1));
    assert_int_equal(machine->session.kind, SESSION_REPLAY);
    assert_int_equal(machine->session.world.mode, MODE_RAID);
    assert_true(rig_run_until(SCREEN_FILES));
    assert_int_equal(machine->notices.count, 0);
    assert_int_equal(rig_row("WATCH"), 0);
}

TEST(customers_are_not_offered_a_broken_stage_and_the_owner_can_delete_it)
{
    start_without_helpers();
    rig_install_sample_stage();
    put_script("data/stages/Broken.txt", "heatlock stage 2\n1 dragon\n");
    rig_restart("[cabinet]\nkiosk = yes\n", "");
    rig_open_game_menu("RAID");
    rig_choose("EXTRA STAGES");
    assert_int_equal(machine->menu.count, 2);
    assert_int_equal(rig_row("Sample"), 0);

    open_page("FILES");
    choose_when_idle("STAGES");
    assert_non_null(strstr(machine->menu.rows[rig_row("Broken")].hint, "Line 2"));
    choose_when_idle("Broken");
    choose_when_idle("DELETE");
    choose_when_idle("YES");
    assert_false(storage_exists(scratch_path("data/stages/Broken.txt")));
    assert_int_equal(files_count(&host, FILES_STAGES), 1);
    rig_choose("BACK");
    rig_choose("STAGE EDITOR");
    assert_int_equal(machine->route.screen, SCREEN_EDITOR_OPEN);
}

TEST(a_replay_goes_out_under_its_game_score_and_initials)
{
    const ScoreEntry *places = put_scores();
    open_page("FILES");
    choose_when_idle("REPLAYS");
    choose_when_idle("ROCKS 800 DEF");
    choose_when_idle("COPY TO A USB STICK");
    char expected[2 * STORAGE_PATH_MAX];
    snprintf(expected, sizeof expected, "to-stick ROCKS 800 DEF rules 1.replay/%s\n",
             scratch_path("data/replays/rocks-3.replay"));
    assert_string_equal(text_of("asked"), expected);
    choose_when_idle("DELETE");
    choose_when_idle("YES");
    assert_true(host.system.task.failed && score_has_replay(&places[1]));
}

TEST(a_file_from_the_second_page_of_a_stick_joins_the_stages)
{
    open_page("FILES");
    choose_when_idle("COPY IN");
    rig_tap(ACTION_RIGHT);
    choose_when_idle("Stick: 40.txt");
    assert_string_equal(text_of("asked"), "take sda/40.txt\n");
    assert_int_equal(files_count(&host, FILES_STAGES), 1);
}

TEST(the_audit_goes_to_the_drive_that_is_chosen)
{
    open_page("AUDIT");
    rig_choose("WRITE THE AUDIT");
    choose_when_idle("TO THIS CARD");
    assert_string_equal(text_of("asked"), "audit card\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_helpers_the_menu_offers_only_the_system_page),
        cmocka_unit_test(the_system_page_remembers_a_dip_and_writes_what_it_shows),
        cmocka_unit_test(the_self_test_gives_a_verdict_and_a_report_and_plays_for_no_score),
        cmocka_unit_test(the_self_test_leaves_a_paused_game_alone),
        cmocka_unit_test(a_machine_that_keeps_missing_flips_is_advised_once_and_not_in_play),
        cmocka_unit_test(the_log_is_told_of_a_guessed_screen_silence_and_no_controls),
        HELPER_TEST(with_a_controller_only_the_page_opens_the_window),
        cmocka_unit_test(
            no_search_starts_by_itself_once_there_has_been_a_controller_or_if_it_is_turned_off),
        cmocka_unit_test(a_new_machine_looks_for_a_nearby_pad_until_the_header_is_pressed),
        HELPER_TEST(a_backup_tells_its_outcome_even_when_the_helper_does_not),
        HELPER_TEST(only_a_restore_that_worked_restarts_the_game),
        HELPER_TEST(a_new_machine_offers_a_backup_and_a_used_one_does_not),
        HELPER_TEST(only_a_reset_that_was_backed_up_restarts_the_game),
        cmocka_unit_test(a_deleted_replay_leaves_its_scores),
        cmocka_unit_test(a_replay_that_was_copied_in_can_be_watched),
        cmocka_unit_test(customers_are_not_offered_a_broken_stage_and_the_owner_can_delete_it),
        HELPER_TEST(a_replay_goes_out_under_its_game_score_and_initials),
        HELPER_TEST(a_file_from_the_second_page_of_a_stick_joins_the_stages),
        HELPER_TEST(the_audit_goes_to_the_drive_that_is_chosen),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failures;
}
