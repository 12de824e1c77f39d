// On every screen, with the cursor on every row, words fit their places and keep off one another.
// wrap: text_draw text_draw_wrapped ui_label ui_panel ui_page scenery_draw_notice
#include "unit/unit.h"

#include "game/rules/ruleset.h"
#include "machine/play/gameplay.h"
#include "media/tour.h"
#include "unit/machine/rig.h"

#include <fnmatch.h>
#include <string.h>

enum {
    WORDS_MAX = 256
};

static struct {
    Rect box;
    char text[MENU_TEXT_MAX];
} words[WORDS_MAX];
static int word_count, faults;
static bool has_page;     // so far in this frame
static const char *place; // NULL between stops

static void complain(const char *text, const char *fault, const char *other)
{
    print_error("%s, %dx%d: \"%s\" %s %s\n", place, machine->safe_area.width,
                machine->safe_area.height, text, fault, other);
    faults++;
}

static void note(Rect box, const char *text)
{
    if (!*text)
        return;
    for (int i = 0; i < word_count; i++)
        if (!rect_is_empty(rect_intersect(box, words[i].box)))
            complain(text, "overlaps", words[i].text);
    assert_true(word_count < WORDS_MAX);
    words[word_count].box = box;
    snprintf(words[word_count++].text, MENU_TEXT_MAX, "%s", text);
}

// NOLINTBEGIN(bugprone-reserved-identifier)
void __real_ui_label(Canvas *canvas, Rect box, Align align, bool large, Ink ink, const char *text);
Rect __real_ui_page(Canvas *canvas, Rect page, const char *title);

void __wrap_text_draw(Canvas *canvas, Point at, TextStyle style, const char *text)
{
    int width = text_width(style.font, text);
    Rect box = {at.x - width * (int)style.align / ALIGN_RIGHT, at.y, width,
                text_height(style.font)};
    // A game's own words, which test_words.c judges, lie under the pages.
    if (place && style.shadow && !style.outline &&
        (machine_screen(machine)->behind != BEHIND_GAME || has_page))
        note(rect_moved(box, canvas->viewport.origin), text);
}

int __wrap_text_draw_wrapped(Canvas *canvas, Rect box, TextStyle style, const char *text)
{
    (void)canvas;
    int height = text_wrapped_height(style.font, box.width, text);
    int inked = height - text_line_height(style.font) + text_height(style.font);
    if (place && inked > box.height)
        complain(text, "is cut", "");
    if (place && style.shadow)
        note((Rect){box.x, box.y, box.width, int_min(inked, box.height)}, text);
    return height;
}

void __wrap_ui_label(Canvas *canvas, Rect box, Align align, bool large, Ink ink, const char *text)
{
    // The last column of a letter's cell is empty.
    if (place && ui_width(text, large) - 1 > box.width)
        complain(text, "is cut", "");
    __real_ui_label(canvas, box, align, large, ink, text);
}

// Each hides what was there.
void __wrap_ui_panel(Canvas *canvas, Rect rect)
{
    (void)canvas;
    has_page = true;
    for (int i = 0; i < word_count; i++)
        if (!rect_is_empty(rect_intersect(rect, words[i].box)))
            words[i--] = words[--word_count];
}

Rect __wrap_ui_page(Canvas *canvas, Rect page, const char *title)
{
    __wrap_ui_panel(canvas, page);
    return __real_ui_page(canvas, page, title);
}

void __wrap_scenery_draw_notice(Canvas *canvas, Rect safe_area, Ink frame, const char *text)
{
    (void)frame;
    (void)text;
    __wrap_ui_panel(canvas, safe_area);
}
// NOLINTEND(bugprone-reserved-identifier)

static void check_screen(const char *name)
{
    rig_run(1);
    place = name;
    int cursor = machine->menu.cursor;
    for (int row = 0; row < int_max(machine->menu.count, 1); row++) {
        machine->menu.cursor = row;
        word_count = 0;
        has_page = false;
        host_draw(&host);
    }
    machine->menu.cursor = cursor;
    place = NULL;
}

TEST(no_words_are_cut_or_overlap_on_the_largest_page_or_the_smallest)
{
    tour_screens(&(Tour){"", "--seed 1 --size 480x270", check_screen});
    tour_screens(&(Tour){"[display]\nsafe_area = 80\n", "--seed 1 --size 240x320", check_screen});
    tour_screens(&(Tour){"[display]\nsafe_area = 80\n", "--seed 1 --size 320x240", check_screen});
    assert_int_equal(faults, 0);
}

static bool shows(const char *pattern)
{
    for (int i = 0; i < word_count; i++)
        if (fnmatch(pattern, words[i].text, 0) == 0)
            return true;
    return false;
}

TEST(how_to_play_names_every_key_at_once)
{
    rig_start("", "--size 320x240");
    host_go(&host, GO(SCREEN_LESSON));
    check_screen("how to play");
    assert_true(shows("ARROWS") && shows("Z") && shows("X") && shows("C"));
}

TEST(the_longest_entry_of_a_top_ten_fits_with_its_marks)
{
    static const char *const sizes[] = {"--size 480x270", "--size 320x240", "--size 240x320"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        rig_start("[display]\nsafe_area = 80\n", sizes[i]);
        machine->table = table_under(RULES_VERSION, MODE_RAID);
        ScoreEntry *places = SAVED_TABLE(&machine->saved, machine->table)->places;
        for (int assists = 0; assists <= (ASSIST_AUTO_FIRE | ASSIST_SLOW); assists++)
            places[assists] = (ScoreEntry){"DAN",   SCORE_MAX,        100, DIFFICULTY_HARD, assists,
                                           NO_SLOT, .continued = true};
        host_go(&host, GO(SCREEN_SCORES));
        check_screen("a full top ten");
        assert_true(shows("A S C HARD*"));
    }
    assert_int_equal(faults, 0);
}

TEST(a_short_results_card_gives_new_medals_and_then_the_next_goal)
{
    rig_start("[display]\nsafe_area = 80\n", "--size 320x240");
    host_go(&host, GO(SCREEN_CHOOSE));
    rig_choose("ROCKS");
    machine->session.world.players[0].stats.lures = 1;
    assert_true(rig_run_until(SCREEN_GAME_OVER));
    rig_run(SECONDS(1) / 2);
    check_screen("a short card");
    assert_true(shows("* NEW MEDAL*"));
    rig_run(SECONDS(10));
    check_screen("a short card");
    assert_true(shows("NEXT MEDAL*"));
}

TEST(after_a_continue_the_card_says_which_score_was_the_best)
{
    rig_start("[display]\nsafe_area = 80\n", "--size 240x320");
    host_go(&host, GO(SCREEN_CHOOSE));
    rig_choose("ROCKS");
    machine->session.world.players[0].score = 900000;
    assert_true(rig_run_until(SCREEN_GAME_OVER));
    rig_run(SECONDS(1) / 2);
    check_screen("the first card");
    assert_true(shows("HOUSE BEST!"));
    rig_run(SECONDS(1));
    rig_choose("CONTINUE");
    assert_true(rig_run_until(SCREEN_GAME_OVER));
    rig_run(SECONDS(1) / 2);
    check_screen("the second card");
    char news[MENU_TEXT_MAX];
    snprintf(news, sizeof news, "HOUSE BEST! %d", session_best_score(&machine->session));
    assert_true(shows(news));
    assert_int_equal(faults, 0);
}

TEST(two_players_columns_hold_a_mouses_buttons_and_any_killer)
{
    static const char *const games[] = {"rocks", "raid", "evade", "duel"};
    World *world = &machine->session.world;
    for (int i = 0; i < COUNT_OF(games); i++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "--size 320x240 --players 2 --game %s", games[i]);
        rig_start("", arguments);
        rig_input.labels[0] = (Labels){.kind = DEVICE_MOUSE, .known = true};
        snprintf(rig_input.labels[0].names[ACTION_FLARE], CONTROL_NAME_MAX, "MIDDLE CLICK");
        host_go(&host, GO(SCREEN_CONTROLS));
        check_screen("two players' controls");
        assert_true(shows("MIDDLE CLICK") || world_game(world)->missiles == 0);
        host_go(&host, GO(SCREEN_GAME_OVER));
        rig_run(SECONDS(1) / 2);
        for (int kind = 0; kind < world_game(world)->kind_count; kind++) {
            world->players[0].stats = (PlayerStats){.ships_lost = 1, .killer_kind = kind};
            check_screen("two players' card");
            assert_true(shows("LOST TO"));
        }
    }
    assert_int_equal(faults, 0);
}

static void assert_rows_at_least(ScreenId screen, int height)
{
    host_go(&host, GO(screen));
    rig_run(1);
    assert_true(machine->menu.count > 0);
    for (int row = 0; row < machine->menu.count; row++)
        if (menu_row_rect(&machine->menu, row).height < height)
            fail_msg("%s: %s", machine_screen(machine)->name, machine->menu.rows[row].label);
}

TEST(a_players_menus_do_not_scroll_and_have_rows_for_a_finger)
{
    static const ScreenId pages[] = {SCREEN_WELCOME,   SCREEN_CHOOSE, SCREEN_GAME_MENU,
                                     SCREEN_OPTIONS,   SCREEN_LEARN,  SCREEN_PRACTICE,
                                     SCREEN_STAGES,    SCREEN_PAUSE,  SCREEN_CONTROLS,
                                     SCREEN_GAME_OVER, SCREEN_COURSE};
    rig_start("", "");
    rig_install_sample_stage();
    for (int small = 0; small < 2; small++) {
        rig_restart(small ? "[display]\nsafe_area = 80\n" : "", "--size 320x240");
        machine->cabinet.game = MODE_RAID; // which has the most rows
        for (int i = 0; i < COUNT_OF(pages); i++)
            assert_rows_at_least(pages[i], small ? MENU_ROW_HEIGHT : MENU_FINGER_HEIGHT);
    }
}

TEST(a_finger_gets_tall_rows_in_a_long_list_and_scrolls_to_its_end)
{
    rig_start("", "--size 320x240");
    rig_input.labels[0].kind = DEVICE_TOUCH;
    rig_tap(ACTION_SERVICE);
    Rect area = machine->menu.area;
    for (int taps = 0; rect_is_empty(menu_row_rect(&machine->menu, rig_row("EXIT"))); taps++) {
        assert_true(taps < 3);
        rig_click((Point){rect_centre(area).x, area.y + area.height - 4});
    }
    assert_int_equal(menu_row_rect(&machine->menu, rig_row("EXIT")).height, MENU_FINGER_HEIGHT);
    rig_click_on("EXIT");
    assert_int_not_equal(machine->route.screen, SCREEN_SERVICE);
}

TEST(a_stick_goes_along_the_games_and_down_to_the_other_entries)
{
    static const struct {
        Action push;
        const char *row;
    } path[] = {{ACTION_RIGHT, "EVADE"},         {ACTION_RIGHT, "ROCKS"},  {ACTION_RIGHT, "DUEL"},
                {ACTION_DOWN, "MORE"},           {ACTION_DOWN, "OPTIONS"}, {ACTION_LEFT, "SCORES"},
                {ACTION_LEFT, "LESSON & RANGE"}, {ACTION_LEFT, "OPTIONS"}};
    rig_start("", "");
    rig_tap(ACTION_FIRE);
    for (int i = 0; i < COUNT_OF(path); i++) {
        rig_tap(path[i].push);
        assert_string_equal(machine->menu.rows[machine->menu.cursor].label, path[i].row);
    }
}

// -1 if none of these is on the screen. `ways` ends with NULL.
static int find_words(const char *const *ways)
{
    for (; *ways; ways++)
        for (int i = 0; i < word_count; i++)
            if (fnmatch(*ways, words[i].text, 0) == 0)
                return i;
    return -1;
}

// What a screen that has a use for every button says in place of the usual key, or NULL.
static const char *other_way_back(ScreenId screen, DeviceKind device)
{
    bool has_stick = device == DEVICE_PAD || device == DEVICE_ENCODER;
    bool points = device == DEVICE_MOUSE || device == DEVICE_TOUCH;
    if (screen == SCREEN_INPUT_TEST && !points)
        return "EXIT: HOLD *";
    if ((screen == SCREEN_PAD_SETUP && has_stick) ||
        (screen == SCREEN_TOUCH_CALIBRATION && device == DEVICE_TOUCH))
        return "*WAIT*";
    return screen == SCREEN_INITIALS && has_stick ? "START" : NULL;
}

static void click(Point at)
{
    rig_input.ui = (UiInput){.pointer = at, .buttons = MOUSE_LEFT, .buttons_press = MOUSE_LEFT};
    rig_click(at);
    rig_input.ui = (UiInput){.pointer = at};
    rig_run(1);
}

static void press_back(DeviceKind device)
{
    rig_input.press = (RawPress){.happened = true, .device = 1};
    rig_input.ui =
        (UiInput){.keystroke_count = device == DEVICE_KEYBOARD, .keystrokes = {{TYPED_ESCAPE}}};
    rig_input.commands[0].held =
        ACTION_BIT(device == DEVICE_KEYBOARD ? ACTION_PAUSE : ACTION_MISSILE);
    rig_run(1);
}

// A pointer clicks the words that it reads, and anything else does what they say.
static bool goes_back(DeviceKind device)
{
    static const char *const clickable[] = {
        "BACK",      "EXIT",    "DONE",         "RESUME",          "END*", "GO BACK", "NO",
        "NO THANKS", "NOT NOW", "KEEP EDITING", "* HERE TO LEAVE", NULL};
    const char *key = device == DEVICE_KEYBOARD ? "ESCAPE"
                      : device == DEVICE_PAD    ? "CIRCLE"
                                                : "BUTTON 2";
    ScreenId screen = machine->route.screen;
    rig_input.labels[0] = (Labels){.kind = device, .known = true};
    snprintf(rig_input.labels[0].names[ACTION_MISSILE], CONTROL_NAME_MAX, "%s", key);
    snprintf(rig_input.labels[0].names[ACTION_PAUSE], CONTROL_NAME_MAX, "%s", key);
    rig_run(SECONDS(1));
    assert_int_equal(machine->route.screen, screen);
    // A long list has it at its end.
    menu_point_at(&machine->menu, MENU_BACK_ROW);
    check_screen(machine_screen(machine)->name);
    const char *other = other_way_back(screen, device);
    bool points = !other && (device == DEVICE_MOUSE || device == DEVICE_TOUCH);
    int found = find_words(points ? clickable : (const char *[]){other ? other : key, NULL});
    if (found < 0)
        return false;
    if (points)
        click(rect_centre(words[found].box));
    else if (!other)
        press_back(device);
    else if (screen == SCREEN_INITIALS)
        rig_tap(ACTION_START);
    else if (screen == SCREEN_INPUT_TEST)
        rig_hold(0, ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE), SECONDS(3));
    else
        rig_run(SECONDS(30));
    return machine->route.screen != screen;
}

// Any press leaves the attract mode, and play is left by the pause. The top ten also ends a game.
static bool needs_no_way_back(ScreenId screen)
{
    return (screens[screen]->part == PART_ATTRACT && screen != SCREEN_TOP_TEN) ||
           screens[screen]->takes_play;
}

static void open_screen(ScreenId screen)
{
    rig_input = (Input){0};
    machine->controls = (Controls){0};
    host_go(&host, GO(SCREEN_CHOOSE));
    archive_flush(&host.archive);
    if (screens[screen]->part == PART_GAME || screen == SCREEN_TOP_TEN)
        rig_choose("RAID");
    if (screen == SCREEN_EDITOR || screen == SCREEN_EDITOR_CLOSE) {
        host_go(&host, GO(SCREEN_EDITOR_OPEN));
        rig_choose("Sample");
        rig_run(2);
    }
    // It asks only if there is a change to lose.
    for (int i = 0; i < 2 && screen == SCREEN_EDITOR_CLOSE; i++) {
        rig_input.ui =
            (UiInput){.keystroke_count = 1, .keystrokes = {{i ? TYPED_LEFT : TYPED_TAB}}};
        rig_run(1);
        rig_input.ui = (UiInput){0};
    }
    machine->table = table_under(RULES_VERSION, MODE_ROCKS);
    SAVED_TABLE(&machine->saved, machine->table)->places[0].signer = screen == SCREEN_INITIALS;
    host_go(&host, screen == SCREEN_JOIN ? (Route){screen, .seats = 1}
                                         : (Route){screen, .rank = screen == SCREEN_WATCH});
}

TEST(every_screen_names_a_way_back_for_each_device_and_it_works)
{
    static const DeviceKind devices[] = {DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_ENCODER, DEVICE_MOUSE,
                                         DEVICE_TOUCH};
    rig_start("", "");
    rig_install_sample_stage();
    rig_restart("[cabinet]\ncode = 2580\n", "--size 320x240 --seed 1");
    faults = 0;
    host.draws = false;
    host_go(&host, GO(SCREEN_CHOOSE));
    rig_choose("ROCKS");
    assert_true(rig_run_until(SCREEN_GAME_OVER)); // for a replay to watch
    for (ScreenId screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++) {
        for (int i = 0; i < COUNT_OF(devices) && !needs_no_way_back(screen); i++) {
            open_screen(screen);
            if (!goes_back(devices[i])) {
                print_error("%s has no way back for device %d\n", screens[screen]->name,
                            devices[i]);
                faults++;
            }
            assert_int_equal(machine->notices.count, 0);
        }
    }
    assert_int_equal(faults, 0);
}

TEST(a_replays_bar_is_put_away_until_a_control_is_touched)
{
    rig_start("[game]\nlives = 9\n", "--size 320x240 --seed 1");
    host.draws = false;
    host_go(&host, GO(SCREEN_CHOOSE));
    rig_choose("ROCKS");
    rig_hold(0, ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_LEFT), SECONDS(20));
    host_go(&host, gameplay_finish(machine));
    rig_run(1);
    archive_flush(&host.archive);
    host_go(&host, (Route){SCREEN_WATCH, .rank = 1});
    rig_run(SECONDS(1));
    check_screen("a replay");
    Point back = rect_centre(words[find_words((const char *[]){"BACK", NULL})].box);
    rig_run(SECONDS(5));
    check_screen("a replay");
    assert_false(shows("BACK"));
    rig_click(back); // which cannot be seen, so this only pauses
    rig_run(SECONDS(10));
    check_screen("a replay");
    assert_true(shows("BACK") && shows("PLAY"));
}

TEST(a_mouses_words_keep_inside_its_seat)
{
    rig_start("", "--size 320x240");
    rig_input.labels[0] = (Labels){.kind = DEVICE_MOUSE, .known = true};
    snprintf(rig_input.labels[0].names[ACTION_FIRE], CONTROL_NAME_MAX, "LEFT CLICK");
    host_go(&host, (Route){SCREEN_JOIN, .seats = 1});
    check_screen("join");
    Rect body = ui_page_body(machine->page);
    assert_true(shows("LEFT CLICK*"));
    for (int i = 0; i < word_count; i++)
        assert_true(words[i].box.x >= body.x + 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_words_are_cut_or_overlap_on_the_largest_page_or_the_smallest),
        cmocka_unit_test(how_to_play_names_every_key_at_once),
        cmocka_unit_test(the_longest_entry_of_a_top_ten_fits_with_its_marks),
        cmocka_unit_test(a_short_results_card_gives_new_medals_and_then_the_next_goal),
        cmocka_unit_test(after_a_continue_the_card_says_which_score_was_the_best),
        cmocka_unit_test(two_players_columns_hold_a_mouses_buttons_and_any_killer),
        cmocka_unit_test(a_players_menus_do_not_scroll_and_have_rows_for_a_finger),
        cmocka_unit_test(a_finger_gets_tall_rows_in_a_long_list_and_scrolls_to_its_end),
        cmocka_unit_test(a_stick_goes_along_the_games_and_down_to_the_other_entries),
        cmocka_unit_test(every_screen_names_a_way_back_for_each_device_and_it_works),
        cmocka_unit_test(a_replays_bar_is_put_away_until_a_control_is_touched),
        cmocka_unit_test(a_mouses_words_keep_inside_its_seat),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failed;
}
