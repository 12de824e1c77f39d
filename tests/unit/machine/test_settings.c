#include "unit/unit.h"

#include "host/files/settings_file.h"
#include "platform/storage.h"

#include <string.h>

static Settings settings;
static NoticeBoard notices;

static bool parse(const char *text)
{
    settings_start(&settings);
    notices = (NoticeBoard){0};
    return settings_parse(&settings, &notices, "test.ini", text, strlen(text));
}

static void assert_mistake(const char *text, const char *message)
{
    assert_false(parse(text));
    if (!strstr(notices.texts[0], message))
        fail_msg("\"%s\" does not say \"%s\"", notices.texts[0], message);
}

TEST(the_shipped_file_shows_every_default_value)
{
    static char text[SETTINGS_FILE_BYTES_MAX];
    size_t size;
    assert_int_equal(storage_read("assets/heatlock.ini", text, sizeof text - 1, &size), 0);
    assert_true(parse(text));
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        assert_false(settings.file[id].set);

    for (char *at = text; (at = strstr(at, "\n;")); at++)
        if (at[2] != ' ' && at[2] != '\n')
            at[1] = ' ';
    assert_true(parse(text));
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        assert_true(settings.file[id].set);
        assert_string_equal(settings.file[id].text, setting_table[id].default_text);
        assert_int_equal(setting_find(NULL, setting_table[id].key), id);
    }
}

TEST(the_shipped_file_names_every_choice_above_its_key)
{
    static char text[SETTINGS_FILE_BYTES_MAX];
    size_t size;
    for (const Setting *setting = setting_table; setting < setting_table + SETTING_COUNT;
         setting++) {
        assert_int_equal(storage_read("assets/heatlock.ini", text, sizeof text - 1, &size), 0);
        char line[SETTING_TEXT_MAX];
        snprintf(line, sizeof line, "\n;%s =", setting->key);
        char *comment = strstr(text, line);
        *comment = '\0';
        while (strncmp(comment, "\n\n", 2) != 0)
            comment--;
        for (int i = 0; i < SETTING_CHOICES_MAX && setting->choices[i]; i++)
            if (!strstr(comment, setting->choices[i]))
                fail_msg("%s: %s", setting->key, setting->choices[i]);
    }
}

TEST(files_as_people_save_them_read_like_clean_ones)
{
    const char *const files[] = {
        "[audio]\nvolume = 35\n[cabinet]\nkiosk = yes\n",
        "\xEF\xBB\xBF[audio]\r\nvolume = 35\r\n\r\n[cabinet]\r\nkiosk = yes\r\n",
        "; old Mac\r[audio]\rvolume = 35\r[cabinet]\rkiosk = yes\r",
        "[audio]\nvolume\u00a0=\u00a035\u00a0\n[cabinet]\nkiosk = yes\n",
        "[Audio]\nVOLUME=35\n[CABINET]\nKiosk=ON",
        "[audio]\n  music = 100\n\tvolume = 35  \n [ cabinet ]\n  kiosk : True\n",
        "# mine\n[audio]\nvolume = 35% # quiet\n[cabinet] ; box\nkiosk = \"yes\" ; locked\n",
        "[audio] volume = 35\n[cabinet]kiosk=yes ; one line each\n",
        "\xEF\xBB\xBF ; a\n\u00a0[audio]\n\u00a0volume = '35' # it's\n[cabinet]\nkiosk = yes",
        "[audio]\nvolume = 035;quiet\nvolume = 35\n[cabinet]\nkiosk = 1\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_true(parse(files[i]));
        assert_int_equal(settings_number(&settings, SETTING_VOLUME), 35);
        assert_int_equal(settings_number(&settings, SETTING_KIOSK), 1);
    }
}

TEST(text_stays_text)
{
    assert_true(parse("[paths]\nstages = /mnt/Café #1\n[cabinet]\n"
                      "power_off_command = \"a b\" \"c\"\n"));
    assert_string_equal(settings_text(&settings, SETTING_STAGES), "/mnt/Café #1");
    assert_string_equal(settings_text(&settings, SETTING_POWER_OFF_COMMAND), "\"a b\" \"c\"");
}

TEST(only_a_semicolon_outside_quotes_starts_a_comment)
{
    const char *const values[][2] = {
        {"\"sync ; sudo poweroff\"", "sync ; sudo poweroff"},
        {"'sync ; halt' ; it's mine", "sync ; halt"},
        {"sh -c \"sync ; halt\" ; mine", "sh -c \"sync ; halt\""},
        {"sync; halt", "sync; halt"},
        {"/bob's/halt\u00a0; it's mine", "/bob's/halt"},
        {"say \"\u201cbye\u201d\"", "say \"\u201cbye\u201d\""},
    };
    for (int i = 0; i < COUNT_OF(values); i++) {
        char text[256];
        snprintf(text, sizeof text, "[cabinet]\npower_off_command = %s\n", values[i][0]);
        assert_true(parse(text));
        assert_string_equal(settings_text(&settings, SETTING_POWER_OFF_COMMAND), values[i][1]);
    }
}

TEST(a_word_processors_marks_are_named)
{
    assert_mistake("[cabinet]\npower_off_command = \u201csudo halt\u201d",
                   ":2: power_off_command has a curly quote");
    assert_mistake("[cabinet]\npower_off_command = sh -c \u2018halt\u2019", "a curly quote");
    assert_mistake("[cabinet]\npower_off_command = shutdown \u2013h now", "a long dash");
    assert_mistake("[cabinet]\npower_off_command = sudo\u00a0halt", "a no-break space");
    assert_mistake("[paths]\nstages = \u201c/mnt\u201d", ":2: stages has a curly quote");
    assert_mistake("[paths]\nstages = \"/mnt ; a", ":2: stages has a quote that is not closed");
    assert_true(parse("[paths]\nstages = /Bob\u2019s \u2013 stages"));
}

TEST(every_mistake_is_reported_in_order)
{
    assert_false(parse("[display]\nrotate 90\n[audio\n[game] hard\nlives = 0\nlives 5"));
    const char *const starts[] = {"test.ini:2: expected", "test.ini:3: expected",
                                  "test.ini:4: expected", "test.ini:5: lives",
                                  "test.ini:6: expected"};
    assert_int_equal(notices.count, COUNT_OF(starts));
    for (int i = 0; i < COUNT_OF(starts); i++)
        assert_memory_equal(notices.texts[i], starts[i], strlen(starts[i]));
}

TEST(awkward_text_prints_so_that_it_reads_back)
{
    const char *const values[][2] = {{"\" a \"", " a "},   {"\"'a'\"", "'a'"},
                                     {"'\"a\"'", "\"a\""}, {"\";a\"", ";a"},
                                     {";a", ""},           {"\"a ; b\"", "a ; b"}};
    for (int i = 0; i < COUNT_OF(values); i++) {
        char text[2048];
        snprintf(text, sizeof text, "[paths]\nstages=%s\n", values[i][0]);
        assert_true(parse(text));
        FILE *out = fmemopen(text, sizeof text, "w");
        settings_print(&settings, out);
        fclose(out);
        assert_true(parse(text));
        assert_string_equal(settings_text(&settings, SETTING_STAGES), values[i][1]);
    }
}

TEST(a_mistake_names_its_line_and_cause)
{
    assert_mistake("\n[audio]\nvolume = 101\n", "test.ini:3: volume cannot be '101'; use a whole");
    assert_mistake("[audio]\nvolume = 4294967346\n", ":2: volume cannot be");
    assert_mistake("\r\n[audio]\r\nvolume = x\r\n", ":3: volume cannot be");
    assert_mistake("[audio]\nvolume = 0.5\n", ":2: volume cannot be");
    assert_mistake("[audio]\nvolume =\n", ":2: volume cannot be ''");
    assert_mistake("[display]\nrotate = 45\n", "use auto, 0, 90, 180 or 270");
    assert_mistake("[display]\nmode = 640x\n", ":2: mode cannot be");
    assert_mistake("[cabinet]\nkiosk = maybe\n", "use yes or no");
    assert_mistake("[audio]\nvolme = 3\n", ":2: unknown key 'volme'");
    assert_mistake("volume = 3\n", ":1: 'volume' belongs under [audio]");
    assert_mistake("[audio]\nvolume = 3\nvolume = 4\n", ":3: volume is also set on line 2");
    assert_mistake("[audio]\n\nvolume\n", ":3: expected [section]");
}

TEST(the_rest_of_a_mistaken_file_still_counts)
{
    char text[1000];
    snprintf(text, sizeof text, "; %300s\n[paths]\nstages = %300s\n[game]\nlives = 5\n", "a", "b");
    assert_mistake(text, ":3: this line is too long");
    assert_int_equal(notices.count, 1);
    assert_int_equal(settings_number(&settings, SETTING_LIVES), 5);
}

TEST(utf16_is_named)
{
    notices = (NoticeBoard){0};
    assert_false(settings_parse(&settings, &notices, "test.ini", "\xFF\xFE[\0a\0", 6));
    assert_non_null(strstr(notices.texts[0], "UTF-8"));
}

// The volume in force after a restart with this file.
static int volume_after_restart(const char *text)
{
    memset(settings.file, 0, sizeof settings.file);
    assert_true(settings_parse(&settings, &notices, "test.ini", text, strlen(text)));
    settings_drop_overtaken(&settings);
    return settings_number(&settings, SETTING_VOLUME);
}

TEST(between_file_and_menu_the_later_change_wins)
{
    parse("[audio]\nvolume = 50\n");
    settings_step(&settings, SETTING_VOLUME, 1);
    assert_int_equal(volume_after_restart("[audio]\nvolume = 50\n"), 55);
    assert_int_equal(volume_after_restart("[audio]\nvolume = 50%\nmusic = 10\n"), 55);
    assert_int_equal(volume_after_restart(""), 55);
    assert_int_equal(volume_after_restart("[audio]\nvolume = 20\n"), 20);
    assert_int_equal(volume_after_restart("[audio]\nvolume = 50\n"), 50);

    // Writing the default into the file is a change too.
    parse("");
    settings_step(&settings, SETTING_VOLUME, -1);
    assert_int_equal(volume_after_restart(""), 75);
    assert_int_equal(volume_after_restart("[audio]\nvolume = 80\n"), 80);
}

TEST(a_flag_beats_both)
{
    parse("[display]\nrotate = 90\n");
    settings_change(&settings, SETTING_ROTATE, "180");
    setting_parse(SETTING_ROTATE, "270", &settings.flag[SETTING_ROTATE]);
    assert_string_equal(settings_text(&settings, SETTING_ROTATE), "270");
}

TEST(numbers_stop_at_their_ends_and_choices_go_round)
{
    parse("[game]\nlives = 9\ndifficulty = hard\n");
    settings_step(&settings, SETTING_LIVES, 1);
    settings_step(&settings, SETTING_DIFFICULTY, 1);
    assert_int_equal(settings_number(&settings, SETTING_LIVES), 9);
    assert_string_equal(settings_text(&settings, SETTING_DIFFICULTY), "easy");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_file_shows_every_default_value),
        cmocka_unit_test(the_shipped_file_names_every_choice_above_its_key),
        cmocka_unit_test(files_as_people_save_them_read_like_clean_ones),
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(only_a_semicolon_outside_quotes_starts_a_comment),
        cmocka_unit_test(a_word_processors_marks_are_named),
        cmocka_unit_test(every_mistake_is_reported_in_order),
        cmocka_unit_test(awkward_text_prints_so_that_it_reads_back),
        cmocka_unit_test(a_mistake_names_its_line_and_cause),
        cmocka_unit_test(the_rest_of_a_mistaken_file_still_counts),
        cmocka_unit_test(utf16_is_named),
        cmocka_unit_test(between_file_and_menu_the_later_change_wins),
        cmocka_unit_test(a_flag_beats_both),
        cmocka_unit_test(numbers_stop_at_their_ends_and_choices_go_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
