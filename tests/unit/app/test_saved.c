#include "unit/unit.h"

#include "app/data/saved.h"
#include "core/checksum.h"
#include "platform/storage.h"

#include <string.h>

static uint8_t bytes[SAVED_BYTES_MAX];
static Saved saved;

static size_t read_sample(void)
{
    size_t size;
    assert_int_equal(storage_read("tests/samples/saved-v1.sav", bytes, sizeof bytes, &size), 0);
    memset(&saved, 0, sizeof saved);
    settings_start(&saved.settings);
    return size;
}

TEST(version_1_loads)
{
    assert_int_equal(saved_decode(&saved, bytes, read_sample()), SAVED_GOOD);
    assert_string_equal(saved.tables[0][MODE_ROCKS].places[0].initials, "ABC");
    assert_int_equal(saved.tables[0][MODE_ROCKS].places[0].score, 12340);
    assert_int_equal(saved.books.counts[BOOK_COINS], 42);
    assert_int_equal(saved.books.counts[BOOK_CREDITS], 2);
    assert_int_equal(settings_number(&saved.settings, SETTING_VOLUME), 55);
    assert_non_null(bindings_find(&saved.bindings, 7, 290));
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

TEST(any_cut_or_changed_byte_is_refused_and_changes_nothing)
{
    size_t size = read_sample();
    for (size_t at = 0; at < size; at++) {
        assert_int_not_equal(saved_decode(&saved, bytes, at), SAVED_GOOD);
        bytes[at] ^= 1 << at % 8;
        assert_int_equal(saved_decode(&saved, bytes, size), SAVED_DAMAGED);
        bytes[at] ^= 1 << at % 8;
    }
    assert_int_not_equal(saved_decode(&saved, bytes, size + 1), SAVED_GOOD);
    assert_int_equal(saved.tables[0][MODE_ROCKS].places[0].score, 0);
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
        cmocka_unit_test(version_1_loads),
        cmocka_unit_test(a_file_from_before_a_game_was_added_loads),
        cmocka_unit_test(any_cut_or_changed_byte_is_refused_and_changes_nothing),
        cmocka_unit_test(the_fullest_machine_fits_and_saved_data_cannot_name_a_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
