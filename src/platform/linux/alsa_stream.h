// One open ALSA playback device, kept topped up without ever waiting for it.
#pragma once

#include "platform/sound.h"

#if HEATLOCK_ALSA

#include <alsa/asoundlib.h>

enum {
    // All that is queued ahead of the speaker. It is what makes a shot sound late, and also how
    // long the sound thread can be kept from running before there is a gap.
    ALSA_BUFFER_MS = 32,
    ALSA_CHUNK_FRAMES = 512,
};

typedef struct {
    snd_pcm_t *pcm; // null while closed
    int buffer_ms;  // what the card granted
    int16_t chunk[2 * ALSA_CHUNK_FRAMES];
    int chunk_frames, chunk_sent;
} AlsaStream;

// Returns 0, or a negative errno with the stream left closed.
int alsa_stream_open(AlsaStream *stream, const char *device, int frames_per_second);
void alsa_stream_close(AlsaStream *stream);
// Returns how many frames the card took, or a negative errno if it has to be opened again.
int alsa_stream_feed(AlsaStream *stream, SoundSource *source);

#endif
