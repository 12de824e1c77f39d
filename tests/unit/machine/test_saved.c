#include "unit/unit.h"

#include "host/files/saved_merge.h"
#include "host/files/saved_v1.h"
#include "machine/data/saved.h"
#include "platform/storage.h"

#include <string.h>

static Records file, base, ours, merged;
static Saved saved;

static void read_sample(const char *path)
{
    assert_int_equal(storage_read(path, file.bytes, sizeof file.bytes, &file.size), 0);
    memset(&saved, 0, sizeof saved);
    settings_start(&saved.settings);
}

static void assert_holds_version_1_sample(void)
{
    assert_string_equal(saved.tables[0][MODE_ROCKS].places[0].initials, "ABC");
    assert_int_equal(saved.tables[0][MODE_ROCKS].places[0].score, 12340);
    assert_int_equal(saved.audit.counts[COUNTER_COINS], 42);
    assert_int_equal(saved.audit.counts[COUNTER_CREDITS], 2);
    assert_int_equal(settings_number(&saved.settings, SETTING_VOLUME), 55);
    assert_non_null(bindings_find(&saved.bindings, 7, 290));
}

TEST(version_1_converts)
{
    read_sample("tests/samples/saved-v1.sav");
    assert_int_equal(records_version(&file), 1);
    assert_true(saved_v1_convert(&file, &ours));
    saved_decode(&saved, &ours);
    assert_holds_version_1_sample();
}

TEST(version_2_loads)
{
    read_sample("tests/samples/saved-v2.sav");
    assert_int_equal(records_version(&file), 2);
    saved_decode(&saved, &file);
    assert_holds_version_1_sample();
    const ScoreEntry *best = &saved.tables[1][MODE_EVADE].places[0];
    assert_true(best->score == 100 && best->wave == 1 && best->replay_slot == 2);
    assert_int_equal(saved.audit.counts[COUNTER_GAMES + MODE_EVADE], 6);
}

// A record's name, the two bytes of its length, and its body.
#define LATER_MODE "\15scores/2/pong\20\0\16\0\1Z\7\0\0\0\1\0\0\377\0\0\0\0"
#define LATER_RULES "\17scores/99/rocks\20\0\16\0\1Z\7\0\0\0\1\0\0\377\0\0\0\0"
#define LATER_COUNTER "\13count/tilts\4\0\7\0\0\0"
#define LATER_VALUE "\22setting/difficulty\7\0\4wild\0\0"
#define LATER_SECTION "\6ghosts\3\0abc"
#define LATER_RECORDS LATER_MODE LATER_RULES LATER_COUNTER LATER_VALUE LATER_SECTION
#define LONG_ENTRY                                                                                 \
    "\1Z\7\0\0\0\1\0\0\377\0\0\0\0"                                                                \
    "later fields"

TEST(what_a_later_release_added_is_kept_byte_for_byte)
{
    static const char records[] = LATER_RECORDS "\16scores/1/rocks\34\0\32\0" LONG_ENTRY;
    ByteWriter writer = records_begin(&file);
    bytes_put_block(&writer, records, sizeof records - 1);
    records_finish(&file, &writer);
    saved_decode(&saved, &file);
    saved_encode(&saved, &base);
    ScoreTable *rocks = &saved.tables[0][MODE_ROCKS];
    assert_int_equal(rocks->places[0].score, 7);

    scores_insert(rocks, &(ScoreEntry){"NEW", 9});
    saved_encode(&saved, &ours);
    assert_true(saved_apply_changes(&merged, &file, &base, &ours));
    assert_non_null(memmem(merged.bytes, merged.size, LATER_RECORDS, sizeof LATER_RECORDS - 1));
    assert_non_null(memmem(merged.bytes, merged.size, LONG_ENTRY, sizeof LONG_ENTRY - 1));
    saved_decode(&saved, &merged);
    assert_true(rocks->places[0].score == 9 && rocks->places[1].score == 7);
}

TEST(changes_on_both_sides_are_both_kept)
{
    static Saved theirs;
    read_sample("tests/samples/saved-v2.sav");
    saved_decode(&saved, &file);
    saved_encode(&saved, &base);
    theirs = saved;
    scores_insert(&theirs.tables[0][MODE_ROCKS], &(ScoreEntry){"TWO", 20000});
    theirs.audit.counts[COUNTER_COINS] += 3;
    theirs.progress.medals = 1;
    theirs.progress.reach[MODE_RAID] = (Reach){3, 2};
    progress_note_stage(&theirs.progress, 11, 500);
    progress_note_stage(&theirs.progress, 12, 600);
    settings_change(&theirs.settings, SETTING_LIVES, "5");
    saved_encode(&theirs, &file);

    saved.tables[0][MODE_ROCKS].places[0] = (ScoreEntry){"ONE", 15000};
    saved.audit.counts[COUNTER_COINS] += 4;
    saved.progress.medals = 2;
    saved.progress.reach[MODE_RAID] = (Reach){2, 4};
    progress_note_stage(&saved.progress, 12, 100);
    saved.bindings.count = 0;
    saved_encode(&saved, &ours);

    assert_true(saved_apply_changes(&merged, &file, &base, &ours));
    saved_decode(&saved, &merged);
    const ScoreEntry *places = saved.tables[0][MODE_ROCKS].places;
    assert_true(places[0].score == 20000 && places[1].score == 15000 && places[2].score == 0);
    assert_int_equal(saved.audit.counts[COUNTER_COINS], 49);
    assert_int_equal(saved.progress.medals, 3);
    assert_true(saved.progress.reach[MODE_RAID].wave == 3 &&
                saved.progress.reach[MODE_RAID].bosses == 6);
    assert_int_equal(progress_stage_best(&saved.progress, 11), 500);
    assert_int_equal(progress_stage_best(&saved.progress, 12), 600);
    assert_int_equal(settings_number(&saved.settings, SETTING_LIVES), 5);
    assert_int_equal(saved.bindings.count, 0);
}

TEST(any_cut_or_changed_byte_is_seen_and_one_changed_byte_is_mended)
{
    const char *const samples[] = {"tests/samples/saved-v1.sav", "tests/samples/saved-v2.sav"};
    for (int i = 0; i < 2; i++) {
        read_sample(samples[i]);
        for (size_t at = 0; at < file.size; at++) {
            records_copy(&ours, &file);
            ours.size = at;
            records_mend(&ours);
            assert_int_equal(records_version(&ours), 0);

            records_copy(&ours, &file);
            ours.bytes[at] ^= (uint8_t)(1 + at * 37 % 255);
            assert_int_equal(records_version(&ours), 0);
            records_mend(&ours);
            assert_memory_equal(ours.bytes, file.bytes, file.size);
        }
    }
}

TEST(the_fullest_machine_fits_and_saved_data_cannot_name_a_command)
{
    read_sample("tests/samples/saved-v2.sav");
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        SettingValue longest = {.set = true};
        memset(longest.text, 'x', SETTING_TEXT_MAX - 1);
        saved.settings.menu[id] = saved.settings.overridden[id] = longest;
    }
    for (int i = 0; i < BINDINGS_MAX; i++)
        assert_true(bindings_set(&saved.bindings, (Binding){(DeviceId)i, 290, 0, ACTION_FIRE}));
    saved_encode(&saved, &file);
    saved_decode(&saved, &file);
    assert_int_equal(saved.bindings.count, BINDINGS_MAX);
    assert_string_equal(settings_text(&saved.settings, SETTING_POWER_OFF_COMMAND),
                        "systemctl poweroff");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_converts),
        cmocka_unit_test(version_2_loads),
        cmocka_unit_test(what_a_later_release_added_is_kept_byte_for_byte),
        cmocka_unit_test(changes_on_both_sides_are_both_kept),
        cmocka_unit_test(any_cut_or_changed_byte_is_seen_and_one_changed_byte_is_mended),
        cmocka_unit_test(the_fullest_machine_fits_and_saved_data_cannot_name_a_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
