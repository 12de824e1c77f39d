// Streams the game being played to disk through the worker, a few kilobytes at a time: to the file
// of --record, and to a draft in the data folder in case the game earns a place in a table.
#pragma once

#include "game/replay/replay.h"
#include "host/notice.h"
#include "platform/storage.h"
#include "platform/worker.h"

typedef struct {
    char path[STORAGE_PATH_MAX]; // empty if not in use
    int error;                   // once it has failed it is left alone
} RecordingSink;

// The worker's while its job is busy.
typedef struct {
    Job job;
    RecordingSink *named, *draft;
    char keep_as[STORAGE_PATH_MAX];
    bool first;
    size_t length;
    uint8_t bytes[RECORDER_BUFFER_BYTES];
} RecordingPiece;

typedef struct {
    // What the next pieces will be. The paths are empty if not in use.
    size_t length;
    uint8_t bytes[RECORDER_BUFFER_BYTES];
    bool overflowed; // the disk did not keep up, and the recording is useless
    const char *named_path;
    char draft_path[STORAGE_PATH_MAX], keep_as[STORAGE_PATH_MAX];
    bool running, first_due, named_failed;

    RecordingSink named, draft; // the worker's while it has either piece
    RecordingPiece piece;
    RecordingPiece tail; // of a game that the next followed at once
} Recording;

// Either path may be NULL. `named_path` must outlive the recording.
void recording_start(Recording *recording, const char *named_path, const char *draft_path);
void recording_add(Recording *recording, const uint8_t *bytes, size_t size);
// The draft, if there is a good one, is moved to `keep_as`.
void recording_finish(Recording *recording, const char *keep_as, NoticeBoard *notices);

// Once a frame. Without pacing, frames would outrun the disk, so `may_wait` lets it catch up.
void recording_step(Recording *recording, bool may_wait, NoticeBoard *notices);
// Waits for the disk. False if the file of --record could not be written.
bool recording_close(Recording *recording, NoticeBoard *notices);
