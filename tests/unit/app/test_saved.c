#include "unit/unit.h"

#include "app/data/saved_fields.h"
#include "app/data/saved_v1.h"
#include "core/checksum.h"
#include "platform/storage.h"

#include <string.h>

static uint8_t bytes[SAVED_BYTES_MAX];
static Saved saved;

static size_t read_named(const char *path)
{
    size_t size;
    assert_int_equal(storage_read(path, bytes, sizeof bytes, &size), 0);
    memset(&saved, 0, sizeof saved);
    settings_start(&saved.settings);
    return size;
}

static size_t read_sample(void)
{
    return read_named("tests/samples/saved-v1.sav");
}

static void assert_holds_version_1_sample(void)
{
    assert_string_equal(saved.tables[0][MODE_ROCKS].places[0].initials, "ABC");
    assert_int_equal(saved.tables[0][MODE_ROCKS].places[0].score, 12340);
    assert_int_equal(saved.books.counts[BOOK_COINS], 42);
    assert_int_equal(saved.books.counts[BOOK_CREDITS], 2);
    assert_int_equal(settings_number(&saved.settings, SETTING_VOLUME), 55);
    assert_non_null(bindings_find(&saved.bindings, 7, 290));
}

TEST(version_1_loads_migrates_and_is_written_as_the_first_release_wrote_it)
{
    static uint8_t written[SAVED_BYTES_MAX];
    size_t size = read_sample();
    assert_int_equal(saved_decode(&saved, bytes, size), SAVED_GOOD);
    assert_holds_version_1_sample();
    assert_int_equal(saved_v1_encode(&saved, written), size);
    assert_memory_equal(written, bytes, size);

    size = saved_encode(&saved, written);
    read_sample();
    assert_int_equal(saved_decode(&saved, written, size), SAVED_GOOD);
    assert_holds_version_1_sample();
}

TEST(version_2_loads)
{
    assert_int_equal(saved_decode(&saved, bytes, read_named("tests/samples/saved-v2.sav")),
                     SAVED_GOOD);
    assert_holds_version_1_sample();
    const ScoreEntry *best = &saved.tables[1][MODE_EVADE].places[0];
    assert_true(best->score == 100 && best->wave == 1 && best->replay_slot == 2);
    assert_int_equal(saved.books.counts[BOOK_GAMES + MODE_EVADE], 6);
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
    read_sample();
    ByteWriter writer = saved_begin(bytes, 2);
    bytes_put_block(&writer, records, sizeof records - 1);
    assert_int_equal(saved_decode(&saved, bytes, saved_finish(&writer)), SAVED_GOOD);
    ScoreTable *rocks = &saved.tables[0][MODE_ROCKS];
    assert_int_equal(rocks->places[0].score, 7);

    scores_insert(rocks, &(ScoreEntry){"NEW", 9});
    assert_int_equal(saved_decode(&saved, bytes, saved_v1_encode(&saved, bytes)), SAVED_GOOD);
    size_t size = saved_encode(&saved, bytes);
    assert_non_null(memmem(bytes, size, LATER_RECORDS, sizeof LATER_RECORDS - 1));
    assert_non_null(memmem(bytes, size, LONG_ENTRY, sizeof LONG_ENTRY - 1));
}

TEST(what_the_first_release_did_meanwhile_is_taken_in)
{
    static Saved first_release;
    assert_int_equal(saved_decode(&saved, bytes, read_named("tests/samples/saved-v2.sav")),
                     SAVED_GOOD);
    assert_int_equal(saved_decode(&first_release, bytes, saved_v1_encode(&saved, bytes)),
                     SAVED_GOOD);
    scores_insert(&first_release.tables[0][MODE_ROCKS], &(ScoreEntry){"OLD", 20000});
    first_release.books.counts[BOOK_CREDITS] = 0;
    first_release.bindings = (Bindings){0};

    assert_int_equal(saved_decode(&saved, bytes, saved_v1_encode(&first_release, bytes)),
                     SAVED_GOOD);
    assert_string_equal(saved.tables[0][MODE_ROCKS].places[0].initials, "OLD");
    assert_string_equal(saved.tables[0][MODE_ROCKS].places[1].initials, "ABC");
    assert_int_equal(saved.books.counts[BOOK_CREDITS], 0);
    assert_int_equal(saved.bindings.count, 0);
    assert_int_equal(saved.tables[1][MODE_EVADE].places[0].score, 100);
}

TEST(a_file_from_before_a_game_was_added_loads)
{
    read_sample();
    ByteWriter writer = {.data = bytes, .size = sizeof bytes};
    bytes_put_block(&writer, "HLSV\1\0\0\1", 8); // no tables, and one counter
    bytes_put(&writer, 7, 4);
    bytes_put(&writer, 0, 1); // no settings
    bindings_write(&saved.bindings, &writer);
    bytes_put(&writer, checksum_add(0, bytes, writer.at), 4);
    assert_int_equal(saved_decode(&saved, bytes, writer.at), SAVED_GOOD);
    assert_int_equal(saved.books.counts[BOOK_CREDITS], 7);
}

static void assert_any_damage_is_seen(size_t size)
{
    for (size_t at = 0; at < size; at++) {
        assert_int_not_equal(saved_decode(&saved, bytes, at), SAVED_GOOD);
        bytes[at] ^= 1 << at % 8;
        assert_int_equal(saved_decode(&saved, bytes, size), SAVED_DAMAGED);
        bytes[at] ^= 1 << at % 8;
    }
    assert_int_not_equal(saved_decode(&saved, bytes, size + 1), SAVED_GOOD);
    assert_int_equal(saved.tables[0][MODE_ROCKS].places[0].score, 0);
}

TEST(any_cut_or_changed_byte_is_refused_and_changes_nothing)
{
    assert_any_damage_is_seen(read_sample());
    assert_any_damage_is_seen(read_named("tests/samples/saved-v2.sav"));
}

TEST(the_fullest_machine_fits_and_saved_data_cannot_name_a_command)
{
    read_sample();
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        SettingValue longest = {.set = true};
        memset(longest.text, 'x', SETTING_TEXT_MAX - 1);
        saved.settings.menu[id] = saved.settings.overridden[id] = longest;
    }
    for (int i = 0; i < BINDINGS_MAX; i++)
        assert_true(bindings_set(&saved.bindings, (Binding){(DeviceId)i, 290, 0, ACTION_FIRE}));
    assert_int_equal(saved_decode(&saved, bytes, saved_encode(&saved, bytes)), SAVED_GOOD);
    assert_int_equal(saved.bindings.count, BINDINGS_MAX);
    assert_string_equal(settings_text(&saved.settings, SETTING_POWER_OFF_COMMAND),
                        "systemctl poweroff");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_loads_migrates_and_is_written_as_the_first_release_wrote_it),
        cmocka_unit_test(version_2_loads),
        cmocka_unit_test(what_a_later_release_added_is_kept_byte_for_byte),
        cmocka_unit_test(what_the_first_release_did_meanwhile_is_taken_in),
        cmocka_unit_test(a_file_from_before_a_game_was_added_loads),
        cmocka_unit_test(any_cut_or_changed_byte_is_refused_and_changes_nothing),
        cmocka_unit_test(the_fullest_machine_fits_and_saved_data_cannot_name_a_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
