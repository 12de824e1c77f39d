#include "app/data/recording.h"

#include "app/data/archive.h"
#include "app/notice.h"
#include "game/replay.h"
#include "platform/worker.h"

#include <string.h>

typedef struct {
    char path[STORAGE_PATH_MAX]; // empty if not in use
    int error;                   // once it has failed it is left alone
} Sink;

// The worker's while the job is busy.
static struct {
    Sink named, draft;
    char keep_as[STORAGE_PATH_MAX];
    bool first;
    size_t length;
    uint8_t bytes[RECORDER_BUFFER_BYTES];
} piece;

// The main thread's: what the next pieces will be.
static Recorder recorder;
static const char *named_path;
static char keep_as[STORAGE_PATH_MAX];
static bool running, first_due, has_draft, named_failed;

static void write_to(Sink *sink)
{
    if (*sink->path && !sink->error)
        sink->error =
            (piece.first ? storage_write : storage_append)(sink->path, piece.bytes, piece.length);
}

static void write_piece(void *unused)
{
    (void)unused;
    if (piece.first)
        piece.draft.error = storage_make_parents(piece.draft.path);
    write_to(&piece.named);
    write_to(&piece.draft);
    if (*piece.keep_as && !piece.draft.error) {
        piece.draft.error = storage_commit(piece.draft.path, piece.keep_as);
        piece.draft.path[0] = '\0';
    }
}

static Job job;

void recording_start(const Setup *setup, const char *path, bool with_draft)
{
    named_path = path;
    has_draft = with_draft && archive_is_writable();
    running = first_due = path || has_draft;
    keep_as[0] = '\0';
    if (running)
        recorder_start(&recorder, setup);
    else
        recorder_taken(&recorder);
}

void recording_add(const World *world, const Command commands[PLAYER_COUNT])
{
    if (running)
        recorder_add(&recorder, world, commands);
}

void recording_finish(const World *world)
{
    if (running)
        recorder_finish(&recorder, world);
    if (running && recorder.overflowed && named_path) {
        notice_post("the disk was too slow to record %s; name a file on another", named_path);
        named_failed = true;
    }
    running = false;
}

bool recording_keep(TableId table, int slot)
{
    return has_draft && !recorder.overflowed && archive_replay_path(keep_as, table, slot);
}

// A failed draft is not announced: the same disk is about to refuse the scores, and that is.
static void take_outcome(void)
{
    if (piece.named.error && *piece.named.path) {
        notice_post("cannot record to %s: %s", piece.named.path, strerror(piece.named.error));
        piece.named.path[0] = '\0';
        named_failed = true;
    }
    if (piece.draft.error && !first_due)
        has_draft = false;
}

void recording_step(bool may_wait)
{
    bool due = first_due || *keep_as || recorder.length >= (running ? RECORDER_TAKE_BYTES : 1);
    if (due && may_wait)
        worker_drain();
    if (job_is_busy(&job))
        return;
    take_outcome();
    if (!due)
        return;

    piece.first = first_due;
    if (first_due) {
        piece.named = piece.draft = (Sink){0};
        piece.named.error = storage_path(piece.named.path, "%s", named_path ? named_path : "");
        named_failed |= piece.named.error != 0;
        if (has_draft)
            archive_path(piece.draft.path, "replays/latest.replay");
    }
    memcpy(piece.keep_as, keep_as, sizeof keep_as);
    memcpy(piece.bytes, recorder.bytes, recorder.length);
    piece.length = recorder.length;
    recorder_taken(&recorder);
    first_due = false;
    keep_as[0] = '\0';
    worker_post(&job, write_piece, NULL);
}

bool recording_close(void)
{
    recording_step(true);
    worker_drain();
    take_outcome();
    return !named_failed;
}
