#include "app/data/recording.h"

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
    RecordingSink *draft = &piece->draft;
    if (piece->first)
        draft->error = storage_make_parents(draft->path);
    write_to(&piece->named, piece);
    write_to(draft, piece);
    if (!*piece->keep_as || draft->error)
        return;
    draft->error = storage_make_parents(piece->keep_as);
    if (!draft->error)
        draft->error = storage_commit(draft->path, piece->keep_as);
    draft->path[0] = '\0';
}

void recording_start(Recording *recording, const Setup *setup, const char *named_path,
                     const char *draft_path)
{
    recording->named_path = named_path ? named_path : "";
    storage_path(recording->draft_path, "%s", draft_path ? draft_path : "");
    recording->running = recording->first_due = named_path || draft_path;
    recording->keep_as[0] = '\0';
    if (recording->running)
        recorder_start(&recording->recorder, setup);
    else
        recorder_taken(&recording->recorder);
}

void recording_add(Recording *recording, const World *world, const Command commands[PLAYER_COUNT])
{
    if (recording->running)
        recorder_add(&recording->recorder, world, commands);
}

void recording_finish(Recording *recording, const World *world, NoticeBoard *notices)
{
    if (!recording->running)
        return;
    recording->running = false;
    recorder_finish(&recording->recorder, world);
    if (recording->recorder.overflowed && *recording->named_path) {
        notice_post(notices, "the disk was too slow to record %s; name a file on another",
                    recording->named_path);
        recording->named_failed = true;
    }
}

bool recording_keep(Recording *recording, const char *path)
{
    return *recording->draft_path && !recording->recorder.overflowed &&
           storage_path(recording->keep_as, "%s", path) == 0;
}

// A failed draft is not announced: the same disk is about to refuse the scores, and that is.
static void take_outcome(Recording *recording, NoticeBoard *notices)
{
    RecordingSink *named = &recording->piece.named;
    if (named->error && *named->path) {
        notice_post(notices, "cannot record to %s: %s", named->path,
                    storage_error_text(named->error));
        named->path[0] = '\0';
        recording->named_failed = true;
    }
    if (recording->piece.draft.error && !recording->first_due)
        recording->draft_path[0] = '\0';
}

void recording_step(Recording *recording, bool may_wait, NoticeBoard *notices)
{
    Recorder *recorder = &recording->recorder;
    bool due = recording->first_due || *recording->keep_as ||
               recorder->length >= (recording->running ? RECORDER_TAKE_BYTES : 1);
    if (due && may_wait)
        worker_drain();
    if (job_is_busy(&recording->job))
        return;
    take_outcome(recording, notices);
    if (!due)
        return;

    RecordingPiece *piece = &recording->piece;
    piece->first = recording->first_due;
    if (piece->first) {
        piece->named.error = storage_path(piece->named.path, "%s", recording->named_path);
        piece->draft.error = storage_path(piece->draft.path, "%s", recording->draft_path);
        recording->named_failed |= piece->named.error != 0;
    }
    memcpy(piece->keep_as, recording->keep_as, sizeof piece->keep_as);
    memcpy(piece->bytes, recorder->bytes, recorder->length);
    piece->length = recorder->length;
    recorder_taken(recorder);
    recording->first_due = false;
    recording->keep_as[0] = '\0';
    worker_post(&recording->job, write_piece, piece);
}

bool recording_close(Recording *recording, NoticeBoard *notices)
{
    recording_step(recording, true, notices);
    worker_drain();
    take_outcome(recording, notices);
    return !recording->named_failed;
}
