// The bytes of a save state. save_state.c gives the format.
//
// A state has two parts. The image is the machine as it lies in memory, which is quick and exact
// but is only good for the release that made it. The game is a replay of the game so far, from
// which any later release can rebuild it.
#pragma once

#include "machine/play/gameplay.h"

enum {
    SAVE_STATE_BYTES = 1000 * 1000
};

// A save state that has been checked. The readers point into its bytes.
typedef struct {
    GameNotes notes;
    ByteReader replay; // empty if no game was running, or if it had grown too long

    bool has_image; // that this build can load
    uint32_t identity, ticks;
    uint32_t recorded_bytes; // of the game's recording so far, which is the start of `replay`
    ByteReader panel, image;
} SaveState;

// `recorded` is all that the machine's recorder has given for the running game; its `data` is NULL
// if that has been lost. Clears the parts of the machine that are not in use. False if it does not
// fit.
bool save_state_write(uint8_t bytes[SAVE_STATE_BYTES], Machine *machine, ByteReader recorded);
// Returns what is wrong with it, to follow "the save state", or NULL.
const char *save_state_open(SaveState *state, const uint8_t *bytes, size_t size);
// The machine's notices are left as they are.
void save_state_load_image(const SaveState *state, Machine *machine);
