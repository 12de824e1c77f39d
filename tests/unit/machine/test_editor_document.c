#include "core/random.h"
#include "game/modes/raid/formation.h"
#include "game/modes/raid/raid.h"
#include "host/editor/document.h"
#include "host/editor/stage_file.h"
#include "platform/worker.h"
#include "unit/machine/scratch.h"
#include "unit/unit.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static Document document;
static StageText file;
static StageFile stage_file;
static NoticeBoard notices;

static void edit_file(const char *path, bool on_disk)
{
    char copy[STORAGE_PATH_MAX];
    storage_path(copy, "%s", path);
    stage_file_open(&stage_file, copy, scratch_path("stages"), document_text(&document), on_disk);
}

static void open_text(const char *text)
{
    assert_true(document_open(&document, text, (int)strlen(text)));
}

static void assert_text(const char *expected)
{
    static char text[STAGE_TEXT_MAX + 1];
    snprintf(text, sizeof text, "%.*s", document_text(&document)->length,
             document_text(&document)->text);
    assert_string_equal(text, expected);
}

static void read_file(const char *path)
{
    size_t size = 0;
    assert_int_equal(storage_read(path, file.text, sizeof file.text, &size), 0);
    file.length = (int)size;
}

static void settle(void)
{
    do {
        stage_file_step(&stage_file, document_text(&document), &notices);
        worker_drain();
    } while (stage_file_is_busy(&stage_file));
}

static void assert_file_is_document(const char *path)
{
    read_file(path);
    assert_int_equal(file.length, document_text(&document)->length);
    assert_memory_equal(file.text, document_text(&document)->text, file.length);
}

static void assert_same_entry(const Entry *a, const Entry *b)
{
    assert_int_equal(a->tick, b->tick);
    assert_true(a->kind == b->kind && a->x == b->x && a->gap == b->gap);
    assert_true(a->movement == b->movement && a->rows == b->rows && a->columns == b->columns);
    assert_memory_equal(a->marks, b->marks, a->rows * sizeof *a->marks);
}

static void remove_entry(int index)
{
    bool removed[STAGE_ENTRIES_MAX] = {false};
    removed[index] = true;
    assert_true(document_remove(&document, removed));
}

TEST(every_shipped_stage_survives_loading_and_saving_and_rewriting)
{
    glob_t stages;
    assert_int_equal(glob("assets/stages/*.txt", 0, NULL, &stages), 0);
    assert_int_equal(stages.gl_pathc, 5);
    scratch_folder();
    for (size_t i = 0; i < stages.gl_pathc; i++) {
        read_file(stages.gl_pathv[i]);
        assert_true(document_open(&document, file.text, file.length));
        remove(scratch_path("copy.txt"));
        edit_file(scratch_path("copy.txt"), false);
        stage_file_save(&stage_file);
        settle();
        assert_file_is_document(stages.gl_pathv[i]);
        assert_file_is_document(scratch_path("copy.txt"));

        Stage unchanged = *document_stage(&document);
        assert_true(document_change(&document, unchanged.entries));
        assert_file_is_document(stages.gl_pathv[i]);
    }
    globfree(&stages);
}

TEST(changes_keep_comments_and_line_endings_and_can_be_undone)
{
    const char *original =
        "Heatlock Stage 1\r\n# first\r\n2 drone # scouts\r\n o o # pair\r\n9 gem";
    open_text(original);
    Entry entries[] = {document_stage(&document)->entries[0],
                       document_stage(&document)->entries[1]};
    entries[0].x = 60;
    formation_stamp(&entries[0], SHAPE_COLUMN, 2);
    assert_true(document_change(&document, entries));
    assert_text("Heatlock Stage 1\r\n# first\r\n2 drone x=60 # scouts\r\n        o\r\n"
                "        o\r\n# pair\r\n9 gem");
    remove_entry(0);
    assert_true(document_set_backdrop(&document, BACKDROP_CITY));
    assert_true(document_set_backdrop(&document, BACKDROP_SUN));
    assert_text("Heatlock Stage 1\r\nbackdrop sun\r\n# first\r\n# scouts\r\n# pair\r\n9 gem");
    while (document_travel(&document, -1))
        continue;
    assert_text(original);
    assert_true(document_travel(&document, 1));
    assert_int_equal(document_stage(&document)->entries[0].x, 60);
}

TEST(what_is_added_reads_back_the_same_until_the_stage_is_full)
{
    Random random = random_seeded(1);
    open_text("heatlock stage 1\n1 gem\n");
    for (int added = 1; added <= STAGE_ENTRIES_MAX; added++) {
        Entry entry = {.kind = (uint8_t)raid_kind_named("zigzag"),
                       .gap = 12,
                       .movement = (uint8_t)(added % MOVE_COUNT)};
        entry.tick = random_between(&random, 0, SECONDS(200));
        entry.x = (int16_t)random_between(&random, 40, 200);
        formation_stamp(&entry, added % SHAPE_COUNT, 1 + added % 6);
        bool is_new[STAGE_ENTRIES_MAX];
        assert_int_equal(document_add(&document, &entry, 1, is_new), added < STAGE_ENTRIES_MAX);
        if (added < STAGE_ENTRIES_MAX)
            assert_same_entry(&document_stage(&document)
                                   ->entries[(bool *)memchr(is_new, true, sizeof is_new) - is_new],
                              &entry);
    }
    assert_int_equal(document_stage(&document)->entry_count, STAGE_ENTRIES_MAX);
}

TEST(unsaved_work_is_in_a_draft_that_no_later_draft_replaces)
{
    scratch_folder();
    for (int evening = 1; evening <= 2; evening++) {
        open_text("heatlock stage 1\n1 gem\n2 gem\n3 gem\n");
        edit_file(scratch_path("stages/a.txt"), true);
        remove_entry(evening);
        settle();
    }
    read_file(scratch_path("stages/a unsaved 1.txt"));
    assert_memory_equal(file.text, "heatlock stage 1\n1 gem\n3 gem\n", file.length);
    assert_file_is_document(scratch_path("stages/a unsaved 2.txt"));
    stage_file_save(&stage_file);
    settle();
    assert_file_is_document(scratch_path("stages/a.txt"));
    assert_int_not_equal(access(scratch_path("stages/a unsaved 2.txt"), F_OK), 0);
}

TEST(a_failed_save_leaves_the_stage_unsaved)
{
    open_text("heatlock stage 1\n1 gem\n");
    edit_file("/dev/null/a.txt", false);
    stage_file_save(&stage_file);
    settle();
    assert_false(stage_file_is_saved(&stage_file, document_text(&document)));
}

TEST(a_change_made_outside_is_never_overwritten)
{
    const char *outside = "heatlock stage 1\n9 gem\n";
    scratch_folder();
    notices = (NoticeBoard){0};
    open_text("heatlock stage 1\n1 gem\n2 gem\n");
    edit_file(scratch_path("a.txt"), true);
    assert_int_equal(storage_write(scratch_path("a.txt"), outside, strlen(outside)), 0);
    remove_entry(0);
    for (int attempt = 0; attempt < 2; attempt++) {
        stage_file_save(&stage_file);
        settle();
        assert_int_equal(stage_file_is_saved(&stage_file, document_text(&document)), attempt);
        read_file(scratch_path(attempt ? "a.txt.kept-1" : "a.txt"));
        assert_int_equal(file.length, strlen(outside));
        assert_memory_equal(file.text, outside, file.length);
    }
    assert_non_null(strstr(notices.texts[0], "changed outside"));
    assert_file_is_document(scratch_path("a.txt"));
}

TEST(a_new_stage_never_takes_the_name_of_a_file_that_came_meanwhile)
{
    const char *other = "heatlock stage 2\n9 gem\n";
    scratch_folder();
    open_text("heatlock stage 2\n1 gem\n2 gem\n");
    edit_file(scratch_path("stages/a.txt"), false);
    assert_int_equal(storage_make_parents(scratch_path("stages/a.txt")), 0);
    assert_int_equal(storage_write(scratch_path("stages/a.txt"), other, strlen(other)), 0);
    for (int save = 0; save < 2; save++) {
        remove_entry(0);
        stage_file_save(&stage_file);
        settle();
        assert_file_is_document(scratch_path("stages/a 2.txt"));
    }
    read_file(scratch_path("stages/a.txt"));
    assert_memory_equal(file.text, other, strlen(other));
}

TEST(sayings_are_added_changed_and_removed_in_place)
{
    open_text("heatlock stage 2\n1 gem\n2\tSAY\tOne\n3 say Two # why\n9 gem");
    assert_true(document_set_saying(&document, 0, &(Saying){SECONDS(2), "First"}));
    assert_true(document_set_saying(&document, 1, &(Saying){SECONDS(4), "Two"}));
    assert_true(document_set_saying(&document, NO_ENTRY, &(Saying){SECONDS(10), "Last"}));
    assert_text(
        "heatlock stage 2\n1 gem\n2\tSAY\tFirst\n4.00 say Two # why\n9 gem\n10.00  say Last\n");
    assert_true(document_set_saying(&document, 1, &(Saying){0}));
    assert_true(document_set_title(&document, "Untitled"));
    assert_false(document_set_title(&document, "Half # of it"));
    assert_text("heatlock stage 2\n1 gem\n2\tSAY\tFirst\n# why\n9 gem\n10.00  say Last\n");
}

TEST(a_full_history_drops_its_oldest_steps_and_keeps_the_rest_whole)
{
    static History history;
    static StageText before, after, result;
    for (int length = 1; length <= STAGE_TEXT_MAX; length *= 16) {
        history_clear(&history);
        before.length = after.length = length;
        int steps = length < 1000 ? HISTORY_STEPS_MAX + 9 : 40;
        for (int step = 0; step < steps; step++) {
            memset(before.text, 'a' + step % 26, (size_t)length);
            memset(after.text, 'a' + (step + 1) % 26, (size_t)length);
            history_record(&history, &before, &after);
        }
        int undone = 0;
        while (history_travel(&history, -1, &after, &result)) {
            memset(after.text, 'a' + (steps - ++undone) % 26, (size_t)length);
            assert_true(stage_text_equal(&result, &after));
        }
        assert_between(undone, length < 1000 ? HISTORY_STEPS_MAX : 1, steps - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_stage_survives_loading_and_saving_and_rewriting),
        cmocka_unit_test(changes_keep_comments_and_line_endings_and_can_be_undone),
        cmocka_unit_test(what_is_added_reads_back_the_same_until_the_stage_is_full),
        cmocka_unit_test(unsaved_work_is_in_a_draft_that_no_later_draft_replaces),
        cmocka_unit_test(a_failed_save_leaves_the_stage_unsaved),
        cmocka_unit_test(a_change_made_outside_is_never_overwritten),
        cmocka_unit_test(a_new_stage_never_takes_the_name_of_a_file_that_came_meanwhile),
        cmocka_unit_test(sayings_are_added_changed_and_removed_in_place),
        cmocka_unit_test(a_full_history_drops_its_oldest_steps_and_keeps_the_rest_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
