// Save states, and what a libretro front end builds on them: rewind, run-ahead and netplay.
//
// The machine can go back in time, but the disk and the loudspeaker cannot. So this holds effects
// back from frames that may be undone, and keeps what the player has earned when a state is loaded.
#pragma once

#include "host/host.h"
#include "host/states/save_state.h"

// Why the front end is saving or loading.
typedef enum {
    FOR_PLAYER,         // a save slot, or rewind
    FOR_RUN_AHEAD,      // the frames between a save and the load that follows it are guesses
    FOR_SECOND_PROGRAM, // which runs ahead, while this one plays for real
    FOR_NETPLAY,
} StatePurpose;

// Before the host starts.
void timeline_enable(Host *host);
// Once a frame, in place of loop_advance.
void timeline_advance(Host *host);
// Before the host closes.
void timeline_close(Host *host);

bool timeline_save(Host *host, StatePurpose purpose, uint8_t bytes[SAVE_STATE_BYTES]);
// False if the state is refused. A notice then says why, and nothing else has changed.
bool timeline_load(Host *host, StatePurpose purpose, const uint8_t *bytes, size_t size);

// For effects.c: takes the machine's recording up to a mark. The last piece of a tick has none.
void timeline_record_and_save(Host *host, ByteReader piece, const RecordingMark *mark);
