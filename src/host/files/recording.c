#include "host/files/recording.h"

#include <string.h>

static void write_to(RecordingSink *sink, const RecordingPiece *piece)
{
    if (*sink->path && !sink->error)
        sink->error = (piece->first ? storage_write : storage_append)(sink->path, piece->bytes,
                                                                      piece->length);
}

static void write_piece(void *context)
{
    RecordingPiece *piece = context;
    RecordingSink *draft = piece->draft;
    if (piece->first && *draft->path)
        draft->error = storage_make_parents(draft->path);
    write_to(piece->named, piece);
    write_to(draft, piece);
    if (*piece->keep_as && !draft->error)
        draft->error = storage_make_parents(piece->keep_as);
    if (*piece->keep_as && !draft->error)
        draft->error = storage_commit(draft->path, piece->keep_as);
    if (draft->error && *draft->path)
        storage_delete(draft->path);
}

static void post(Recording *recording, RecordingPiece *piece)
{
    piece->named = &recording->named;
    piece->draft = &recording->draft;
    piece->first = recording->first_due;
    memcpy(piece->keep_as, recording->keep_as, sizeof piece->keep_as);
    memcpy(piece->bytes, recording->bytes, recording->length);
    piece->length = recording->length;
    recording->length = 0;
    recording->first_due = false;
    recording->keep_as[0] = '\0';
    worker_post(&piece->job, write_piece, piece);
}

void recording_start(Recording *recording, const char *named_path, const char *draft_path)
{
    // The worker takes jobs in order, so this follows any piece that it still has.
    bool has_tail = *recording->keep_as || recording->length > 0;
    if (has_tail && !recording->first_due && !job_is_busy(&recording->tail.job))
        post(recording, &recording->tail);
    recording->named_path = named_path ? named_path : "";
    storage_path(recording->draft_path, "%s", draft_path ? draft_path : "");
    recording->running = recording->first_due = named_path || draft_path;
    recording->keep_as[0] = '\0';
    recording->length = 0;
    recording->overflowed = false;
}

void recording_add(Recording *recording, const uint8_t *bytes, size_t size)
{
    recording->overflowed |= size > sizeof recording->bytes - recording->length;
    if (!recording->running || recording->overflowed)
        return;
    memcpy(recording->bytes + recording->length, bytes, size);
    recording->length += size;
}

void recording_finish(Recording *recording, const char *keep_as, NoticeBoard *notices)
{
    if (recording->running && recording->overflowed) {
        notice_post(notices, "the disk was too slow to record this game");
        recording->named_failed |= *recording->named_path != '\0';
    } else if (recording->running && *recording->draft_path) {
        storage_path(recording->keep_as, "%s", keep_as);
    }
    recording->running = false;
}

static void take_outcome(Recording *recording, NoticeBoard *notices)
{
    RecordingSink *named = &recording->named;
    if (named->error && *named->path) {
        notice_post(notices, "cannot record to %s: %s", named->path,
                    storage_error_text(named->error));
        named->path[0] = '\0';
        recording->named_failed = true;
    }
    RecordingSink *draft = &recording->draft;
    if (draft->error && *draft->path) {
        notice_post_once(notices, "cannot keep this game's replay in the data folder: %s",
                         storage_error_text(draft->error));
        draft->path[0] = '\0';
        if (!recording->first_due)
            recording->draft_path[0] = '\0';
    }
}

void recording_step(Recording *recording, bool may_wait, NoticeBoard *notices)
{
    bool due = recording->first_due || *recording->keep_as ||
               recording->length >= (recording->running ? RECORDER_TAKE_BYTES : 1);
    if (due && may_wait)
        worker_drain();
    if (job_is_busy(&recording->piece.job) || job_is_busy(&recording->tail.job))
        return;
    take_outcome(recording, notices);
    if (!due)
        return;

    if (recording->first_due) {
        recording->named.error = storage_path(recording->named.path, "%s", recording->named_path);
        recording->draft.error = storage_path(recording->draft.path, "%s", recording->draft_path);
        recording->named_failed |= recording->named.error != 0;
    }
    post(recording, &recording->piece);
}

bool recording_close(Recording *recording, NoticeBoard *notices)
{
    recording_step(recording, true, notices);
    worker_drain();
    take_outcome(recording, notices);
    return !recording->named_failed;
}
