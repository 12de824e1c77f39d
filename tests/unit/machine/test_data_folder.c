// wrap: open64 write fsync rename unlink
//
// Harms each file of a real data folder in turn, and kills the import at each step. Every score,
// medal and replay must still be found.
#include "unit/unit.h"

#include "core/integer.h"
#include "host/files/archive.h"
#include "host/files/replay_files.h"
#include "unit/machine/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    FILES_MAX = 32,
    FILE_BYTES_MAX = 32 * 1024,
};

typedef enum {
    HARM_CHANGE_A_BYTE,
    HARM_EMPTY,
    HARM_DELETE,
    HARM_WRITE_LOCK, // like chattr +i
    HARM_FULL_LOCK,  // and unreadable too
    HARM_COUNT,
} Harm;

// The tests may run as root, whom permissions do not stop, so the locks are made here.
static struct {
    char locked[STORAGE_PATH_MAX]; // a file, or with a closing slash all that is in a folder
    bool unreadable;
    int steps_to_kill; // 0 for never
} disk;

static bool is_refused(const char *path)
{
    size_t length = strlen(disk.locked);
    bool refused = length && strncmp(path, disk.locked, length) == 0 &&
                   (!path[length] || disk.locked[length - 1] == '/');
    if (refused)
        errno = EACCES;
    return refused;
}

static void take_step(void)
{
    if (disk.steps_to_kill && --disk.steps_to_kill == 0)
        raise(SIGKILL);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
int __real_open64(const char *path, int flags, int mode);
ssize_t __real_write(int file, const void *bytes, size_t size);
int __real_rename(const char *from, const char *to);
int __real_unlink(const char *path);

int __wrap_open64(const char *path, int flags, int mode)
{
    take_step();
    struct stat status;
    if (stat(path, &status) == 0 && !(status.st_mode & S_IRUSR)) {
        errno = EACCES;
        return -1;
    }
    return (disk.unreadable || flags & O_WRONLY) && is_refused(path)
               ? -1
               : __real_open64(path, flags, mode);
}

ssize_t __wrap_write(int file, const void *bytes, size_t size)
{
    take_step();
    return __real_write(file, bytes, size > 600 && disk.steps_to_kill ? 600 : size);
}

int __wrap_fsync(int file)
{
    (void)file;
    take_step();
    return 0;
}

int __wrap_rename(const char *from, const char *to)
{
    take_step();
    return is_refused(from) || is_refused(to) ? -1 : __real_rename(from, to);
}

int __wrap_unlink(const char *path)
{
    take_step();
    return is_refused(path) ? -1 : __real_unlink(path);
}
// NOLINTEND(bugprone-reserved-identifier)

// A folder's files, held in memory.
static struct {
    int count;
    size_t root_length;
    struct {
        char name[64];
        size_t size;
        uint8_t bytes[FILE_BYTES_MAX];
    } files[FILES_MAX];
} snapshot;

typedef struct {
    Saved saved;
    Archive archive;
    NoticeBoard notices;
} Copy;

static Copy game, second;
static Saved expected;
static const char *folder;
static const TableId rocks = {2, MODE_ROCKS};

static int snapshot_file(const char *path, const struct stat *status, int type)
{
    (void)status;
    if (type != FTW_F)
        return 0;
    assert_true(snapshot.count < FILES_MAX);
    int i = snapshot.count++;
    snprintf(snapshot.files[i].name, sizeof snapshot.files[i].name, "%s",
             path + snapshot.root_length + 1);
    return storage_read(path, snapshot.files[i].bytes, FILE_BYTES_MAX, &snapshot.files[i].size);
}

static void take_snapshot(const char *root)
{
    snapshot.count = 0;
    snapshot.root_length = strlen(root);
    assert_int_equal(ftw(root, snapshot_file, 8), 0);
}

static void lay_out_snapshot(void)
{
    disk.locked[0] = '\0';
    folder = scratch_folder();
    for (int i = 0; i < snapshot.count; i++) {
        const char *path = scratch_path(snapshot.files[i].name);
        storage_make_parents(path);
        assert_int_equal(storage_write(path, snapshot.files[i].bytes, snapshot.files[i].size), 0);
    }
}

static void start(Copy *copy)
{
    settings_start(&copy->saved.settings);
    copy->notices = (NoticeBoard){0};
    archive_open(&copy->archive, folder, ARCHIVE_READ_WRITE, &copy->saved, &copy->notices);
}

static void save(Copy *copy)
{
    archive_changed(&copy->archive);
    archive_flush(&copy->archive);
}

static ScoreEntry entry_of(uint32_t score)
{
    return (ScoreEntry){"NEW", score, 1, .replay_slot = NO_SLOT, .replay_hash = score};
}

// As at the end of a game: its replay waits in the folder, and its score is saved.
static void score(Copy *copy, uint32_t points)
{
    char path[STORAGE_PATH_MAX];
    replay_waiting_path(path, folder, points);
    assert_int_equal(storage_write(path, "replay", 6), 0);
    ScoreEntry entry = entry_of(points);
    scores_insert(SAVED_TABLE(&copy->saved, rocks), &entry);
    save(copy);
}

static bool has_replay_of(uint32_t points)
{
    char path[STORAGE_PATH_MAX];
    ScoreEntry entry = entry_of(points);
    replay_path(path, folder, rocks, &entry);
    return storage_exists(path);
}

static void assert_saved_is_as_expected(void)
{
    static Records found, wanted;
    saved_encode(&game.saved, &found);
    saved_encode(&expected, &wanted);
    assert_int_equal(found.size, wanted.size);
    assert_memory_equal(found.bytes, wanted.bytes, wanted.size);
}

static void assert_replays_and_stages_are_whole(int but)
{
    static uint8_t bytes[FILE_BYTES_MAX];
    for (int i = 0; i < snapshot.count; i++) {
        if (i == but || !strchr(snapshot.files[i].name, '/'))
            continue;
        size_t size;
        assert_int_equal(
            storage_read(scratch_path(snapshot.files[i].name), bytes, sizeof bytes, &size), 0);
        assert_int_equal(size, snapshot.files[i].size);
        assert_memory_equal(bytes, snapshot.files[i].bytes, size);
    }
}

static void open_sample(const char *sample)
{
    take_snapshot(sample);
    lay_out_snapshot();
    start(&game);
    expected = game.saved;
}

static void do_harm(int file, Harm harm)
{
    const char *path = scratch_path(snapshot.files[file].name);
    uint8_t *middle = &snapshot.files[file].bytes[snapshot.files[file].size / 2];
    *middle ^= 0x5A;
    if (harm <= HARM_EMPTY)
        storage_write(path, snapshot.files[file].bytes,
                      harm == HARM_EMPTY ? 0 : snapshot.files[file].size);
    *middle ^= 0x5A;
    if (harm == HARM_DELETE)
        storage_delete(path);
    if (harm >= HARM_WRITE_LOCK)
        storage_path(disk.locked, "%s", path);
    disk.unreadable = harm == HARM_FULL_LOCK;
}

// Nothing is missing at the next start, and a game played then is kept too, lock or no lock.
static void assert_survives(int file, Harm harm)
{
    Saved before = expected;
    lay_out_snapshot();
    do_harm(file, harm);
    start(&game);
    assert_saved_is_as_expected();

    score(&game, 777);
    expected = game.saved;
    for (int locked = 1; locked >= 0; locked--) {
        disk.locked[0] = (char)(locked ? disk.locked[0] : 0);
        start(&game);
        assert_saved_is_as_expected();
    }
    assert_true(has_replay_of(777));
    assert_replays_and_stages_are_whole(harm < HARM_WRITE_LOCK ? file : -1);
    expected = before;
}

TEST(no_harm_to_one_file_costs_a_score_a_medal_or_another_replay)
{
    open_sample("tests/samples/data-1.1.0");
    assert_int_equal(__builtin_popcount(game.saved.progress.medals), 9);
    score(&game, 400000);
    expected = game.saved;
    take_snapshot(folder);
    for (int file = 0; file < snapshot.count; file++)
        for (Harm harm = 0; harm < HARM_COUNT; harm++)
            assert_survives(file, harm);
}

TEST(a_changed_byte_or_a_lock_costs_nothing_before_the_import_either)
{
    const char *const samples[] = {"tests/samples/data-1.0.0", "tests/samples/data-1.1.0"};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        open_sample(samples[i]);
        for (int file = 0; file < snapshot.count; file++) {
            assert_survives(file, HARM_CHANGE_A_BYTE);
            assert_survives(file, HARM_WRITE_LOCK);
        }
    }
}

static void set_saves_mode(mode_t mode)
{
    for (SaveFileId id = 0; id < SAVE_FILE_COUNT; id++)
        chmod(scratch_path(save_file_names[id]), mode);
}

TEST(saves_that_may_not_be_read_are_found_whole_once_they_may)
{
    for (int imported = 0; imported < 2; imported++) {
        open_sample("tests/samples/data-1.1.0");
        if (imported)
            save(&game);
        set_saves_mode(0);
        start(&game);
        score(&game, 777);
        set_saves_mode(0644);

        start(&game);
        ScoreEntry entry = entry_of(777);
        scores_insert(SAVED_TABLE(&expected, rocks), &entry);
        assert_memory_equal(game.saved.tables, expected.tables, sizeof expected.tables);
        assert_int_equal(game.saved.progress.medals, expected.progress.medals);
        assert_true(has_replay_of(777));
        assert_replays_and_stages_are_whole(-1);
    }
}

TEST(a_save_that_was_unreadable_for_a_while_brings_back_no_credits)
{
    open_sample("tests/samples/data-1.1.0");
    game.saved.audit.counts[COUNTER_CREDITS] = 3;
    save(&game);
    chmod(scratch_path(save_file_names[SAVE_MAIN]), 0);
    start(&game);
    game.saved.audit.counts[COUNTER_CREDITS] = 0;
    save(&game);
    set_saves_mode(0644);
    start(&game);
    assert_int_equal(game.saved.audit.counts[COUNTER_CREDITS], 0);
}

static bool import_is_killed_after(int steps)
{
    worker_stop(); // a fork has no threads
    pid_t child = fork();
    if (child == 0) {
        disk.steps_to_kill = steps;
        start(&game);
        save(&game);
        _exit(EXIT_SUCCESS);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || status == SIGKILL);
    return status == SIGKILL;
}

TEST(a_kill_at_any_step_of_the_import_loses_nothing)
{
    const char *const samples[] = {"tests/samples/data-1.0.0", "tests/samples/data-1.1.0"};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        open_sample(samples[i]);
        int steps = 1;
        for (; lay_out_snapshot(), import_is_killed_after(steps); steps++) {
            for (int starts = 0; starts < 2; starts++) {
                start(&game);
                assert_saved_is_as_expected();
                save(&game);
            }
            assert_int_equal(game.notices.count, 0);
            assert_replays_and_stages_are_whole(-1);
        }
        assert_true(steps > 20);
    }
}

static void copy_in(const char *from, const char *name)
{
    static Records file;
    assert_int_equal(storage_read(from, file.bytes, sizeof file.bytes, &file.size), 0);
    assert_int_equal(storage_write(scratch_path(name), file.bytes, file.size), 0);
}

TEST(a_save_that_is_copied_in_joins_the_scores_that_were_there)
{
    folder = scratch_folder();
    copy_in("tests/samples/saved-v1.sav", "heatlock.sav");
    start(&game);
    score(&game, 400000);
    copy_in("tests/samples/data-1.1.0/heatlock2.sav", "heatlock2.sav");
    start(&game);
    const ScoreEntry *old = game.saved.tables[0][MODE_ROCKS].places;
    const ScoreEntry *new = SAVED_TABLE(&game.saved, rocks)->places;
    assert_true(old[0].score == 12340 && old[1].score == 5840 && old[4].score == 0);
    assert_true(new[0].score == 400000 && new[1].score == 301480 && new[4].score == 0);
    assert_int_equal(__builtin_popcount(game.saved.progress.medals), 9);
}

TEST(the_first_releases_file_is_imported_once_and_never_written)
{
    open_sample("tests/samples/data-1.1.0");
    memset(game.saved.tables, 0, sizeof game.saved.tables);
    save(&game);
    start(&game);
    assert_int_equal(game.saved.tables[0][MODE_ROCKS].places[0].score, 0);
    assert_int_equal(game.archive.save.files[SAVE_FIRST_RELEASE].state, SAVE_FILE_GOOD);

    copy_in("tests/samples/saved-v1.sav", "heatlock.sav"); // as if that release had run again
    start(&game);
    assert_int_equal(game.saved.tables[0][MODE_ROCKS].places[0].score, 12340);
}

TEST(a_restore_keeps_the_higher_totals_and_nothing_else_of_what_it_replaced)
{
    folder = scratch_folder();
    copy_in("tests/samples/saved-v2.sav", "totals.sav");
    start(&game);
    assert_int_equal(game.saved.audit.counts[COUNTER_COINS], 42);
    assert_int_equal(game.saved.tables[0][MODE_ROCKS].places[0].score, 0);
}

TEST(two_copies_both_keep_their_scores_and_replays)
{
    folder = scratch_folder();
    start(&game);
    start(&second);
    for (uint32_t points = 1; points <= 12; points++)
        score(points % 2 ? &game : &second, points);
    start(&game);
    for (uint32_t place = 0; place < TABLE_PLACES; place++)
        assert_int_equal(SAVED_TABLE(&game.saved, rocks)->places[place].score, 12 - place);
    for (uint32_t points = 1; points <= 12; points++)
        assert_int_equal(has_replay_of(points), points > 2);
}

TEST(files_that_go_while_it_runs_are_written_again)
{
    open_sample("tests/samples/data-1.1.0");
    save(&game);
    storage_delete(scratch_path("heatlock2.sav"));
    storage_delete(scratch_path("heatlock2.sav.bak"));
    save(&game);
    start(&game);
    assert_saved_is_as_expected();
}

TEST(a_replay_waits_until_its_folder_can_be_written)
{
    open_sample("tests/samples/data-1.1.0");
    storage_path(disk.locked, "%s/replays/", folder);
    score(&game, 777);
    assert_non_null(strstr(game.notices.texts[0], "cannot put replays in"));
    assert_false(has_replay_of(777));
    disk.locked[0] = '\0';
    start(&game);
    save(&game);
    assert_true(has_replay_of(777));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_harm_to_one_file_costs_a_score_a_medal_or_another_replay),
        cmocka_unit_test(a_changed_byte_or_a_lock_costs_nothing_before_the_import_either),
        cmocka_unit_test(saves_that_may_not_be_read_are_found_whole_once_they_may),
        cmocka_unit_test(a_save_that_was_unreadable_for_a_while_brings_back_no_credits),
        cmocka_unit_test(a_kill_at_any_step_of_the_import_loses_nothing),
        cmocka_unit_test(a_save_that_is_copied_in_joins_the_scores_that_were_there),
        cmocka_unit_test(the_first_releases_file_is_imported_once_and_never_written),
        cmocka_unit_test(a_restore_keeps_the_higher_totals_and_nothing_else_of_what_it_replaced),
        cmocka_unit_test(two_copies_both_keep_their_scores_and_replays),
        cmocka_unit_test(files_that_go_while_it_runs_are_written_again),
        cmocka_unit_test(a_replay_waits_until_its_folder_can_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
