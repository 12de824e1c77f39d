// wrap: write fsync rename unlink
#include "unit/unit.h"

#include "host/files/archive.h"
#include "unit/machine/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <semaphore.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A disk that stops after a number of steps: each byte written, each sync and each rename is one.
// It also remembers what no sync has covered yet, which a power cut may then lose.
static struct {
    int steps_left, error;
    int unsynced_file; // or -1
    bool unsynced_rename;
    sem_t *gate; // a sync waits for it
} disk = {.steps_left = INT_MAX, .unsynced_file = -1};

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
ssize_t __real_write(int file, const void *bytes, size_t size);
int __real_rename(const char *from, const char *to);
int __real_unlink(const char *path);

static bool disk_has_stopped(void)
{
    if (disk.steps_left == 0)
        errno = disk.error;
    return disk.steps_left == 0;
}

ssize_t __wrap_write(int file, const void *bytes, size_t size)
{
    if (disk_has_stopped())
        return -1;
    size = size < (size_t)disk.steps_left ? size : (size_t)disk.steps_left;
    disk.steps_left -= (int)size;
    if (disk.unsynced_file < 0)
        disk.unsynced_file = dup(file);
    return __real_write(file, bytes, size);
}

int __wrap_fsync(int file)
{
    if (disk.gate)
        sem_wait(disk.gate);
    if (disk_has_stopped())
        return -1;
    disk.steps_left--;
    struct stat synced, written;
    fstat(file, &synced);
    if (S_ISDIR(synced.st_mode)) {
        disk.unsynced_rename = false;
    } else if (fstat(disk.unsynced_file, &written) == 0 && written.st_ino == synced.st_ino) {
        close(disk.unsynced_file);
        disk.unsynced_file = -1;
    }
    return 0;
}

int __wrap_rename(const char *from, const char *to)
{
    if (disk_has_stopped())
        return -1;
    disk.steps_left--;
    disk.unsynced_rename = true;
    return __real_rename(from, to);
}

int __wrap_unlink(const char *path)
{
    return disk_has_stopped() ? -1 : __real_unlink(path);
}
// NOLINTEND(bugprone-reserved-identifier)

static Saved saved;
static Archive archive;
static NoticeBoard notices;
static const char *folder;

static void switch_on(void)
{
    worker_drain(); // the power has gone, so nothing more is written
    notices = (NoticeBoard){0};
    archive_open(&archive, folder, ARCHIVE_READ_WRITE, &saved, &notices);
}

static void restart(void)
{
    if (disk.unsynced_file >= 0) {
        assert_int_equal(ftruncate(disk.unsynced_file, 0), 0);
        close(disk.unsynced_file);
    }
    disk.unsynced_file = -1;
    disk.steps_left = INT_MAX;
    memset(&saved, 0, sizeof saved);
    settings_start(&saved.settings);
    switch_on();
}

static void start_afresh(void)
{
    folder = scratch_folder();
    restart();
}

static uint32_t best(void)
{
    return saved.tables[0][MODE_ROCKS].places[0].score;
}

static void change_best(uint32_t score)
{
    saved.tables[0][MODE_ROCKS].places[0] = (ScoreEntry){"ABC", score, .replay_slot = NO_SLOT};
    saved.audit.counts[COUNTER_COINS] = score;
    archive_changed(&archive);
}

static void save_best(uint32_t score)
{
    change_best(score);
    archive_flush(&archive);
}

TEST(a_power_cut_at_any_byte_or_sync_leaves_the_old_state_or_the_new)
{
    start_afresh();
    int cuts_leaving[2] = {0};
    for (int steps = 0;; steps++) {
        save_best(100);
        change_best(200);
        disk.steps_left = steps;
        disk.error = EIO;
        archive_flush(&archive);
        bool finished = disk.steps_left > 0;
        if (finished)
            assert_false(disk.unsynced_rename);

        restart();
        assert_int_equal(notices.count, 0);
        assert_true(best() == 100 || best() == 200);
        assert_int_equal(saved.audit.counts[COUNTER_COINS], best());
        cuts_leaving[best() == 200]++;
        if (finished)
            break;
    }
    assert_int_equal(best(), 200);
    assert_true(cuts_leaving[0] > 50 && cuts_leaving[1] > 50);
}

static void run_frames(int count)
{
    for (int i = 0; i < count; i++) {
        archive_step(&archive);
        worker_drain();
    }
}

TEST(a_full_or_read_only_disk_is_reported_once_and_tried_again)
{
    const int errors[] = {ENOSPC, EROFS};
    for (int i = 0; i < 2; i++) {
        start_afresh();
        disk.steps_left = 0;
        disk.error = errors[i];
        change_best(300);
        run_frames(SECONDS(70));
        assert_int_equal(notices.count, 1);
        assert_non_null(strstr(notices.texts[0], strerror(errors[i])));

        disk.steps_left = INT_MAX;
        run_frames(SECONDS(31));
        restart();
        assert_int_equal(best(), 300);
    }
}

TEST(frames_go_on_while_the_disk_hangs)
{
    start_afresh();
    sem_t gate;
    sem_init(&gate, 0, 0);
    disk.gate = &gate;
    for (uint32_t frame = 1; frame <= 1000; frame++) {
        change_best(frame);
        archive_step(&archive);
    }
    for (int i = 0; i < 100; i++)
        sem_post(&gate);
    archive_flush(&archive);
    disk.gate = NULL;
    restart();
    assert_int_equal(best(), 1000);
}

static void read_file(const char *name, Records *file)
{
    assert_int_equal(storage_read(scratch_path(name), file->bytes, sizeof file->bytes, &file->size),
                     0);
}

TEST(a_save_that_fails_at_any_step_and_is_tried_again_counts_once)
{
    for (int steps = 0; steps < 300; steps++) {
        start_afresh();
        save_best(100);
        scores_insert(&saved.tables[0][MODE_ROCKS],
                      &(ScoreEntry){"NEW", 50, .replay_slot = NO_SLOT});
        saved.audit.counts[COUNTER_COINS]++;
        archive_changed(&archive);
        disk.steps_left = steps;
        disk.error = EIO;
        archive_flush(&archive);
        disk.steps_left = INT_MAX;
        close(disk.unsynced_file);
        disk.unsynced_file = -1;
        archive_flush(&archive);
        restart();
        assert_int_equal(saved.audit.counts[COUNTER_COINS], 101);
        assert_int_equal(saved.tables[0][MODE_ROCKS].places[1].score, 50);
        assert_int_equal(saved.tables[0][MODE_ROCKS].places[2].score, 0);
    }
}

TEST(newer_and_damaged_files_are_kept_aside_as_they_were)
{
    static Records file, kept;
    for (int newer = 0; newer < 2; newer++) {
        start_afresh();
        save_best(100);
        read_file("heatlock2.sav", &file);
        file.bytes[4] += 2; // the version
        if (newer)
            records_finish(&file, &(ByteWriter){file.bytes, file.size, records_body(&file).size});
        storage_replace(scratch_path("heatlock2.sav"), file.bytes, file.size);
        restart();
        assert_int_equal(best(), 100);
        save_best(200);
        assert_non_null(strstr(notices.texts[0], newer ? "newer" : "damaged"));
        read_file("heatlock2.sav.kept-1", &kept);
        assert_int_equal(kept.size, file.size);
        assert_memory_equal(kept.bytes, file.bytes, file.size);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_power_cut_at_any_byte_or_sync_leaves_the_old_state_or_the_new),
        cmocka_unit_test(a_full_or_read_only_disk_is_reported_once_and_tried_again),
        cmocka_unit_test(frames_go_on_while_the_disk_hangs),
        cmocka_unit_test(a_save_that_fails_at_any_step_and_is_tried_again_counts_once),
        cmocka_unit_test(newer_and_damaged_files_are_kept_aside_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
