#include "audio/audio.h"

#include "audio/sequencer.h"
#include "core/integer.h"
#include "core/ring.h"

#include <string.h>

enum {
    // The field's edges stop short of the speakers, so a cabinet wired to one still hears them.
    FIELD_PAN = 70,
    SHIFT_MAX = 48, // semitones
};

typedef struct {
    bool is_drone;
    int which; // a Sound or a Drone
    int pan;
    int amount; // semitones or intensity
} Request;

// Events queue, and a full queue drops them. States do not, since a change must never be lost.
static Request requests[128];
static Ring ring;
static atomic_int chosen_tune, master_volume = 100, music_volume = 100;

static bool is_held;

void audio_hold(bool held)
{
    is_held = held;
}

static void post(bool is_drone, int which, int pan, int amount)
{
    int slot = ring_to_write(&ring, COUNT_OF(requests));
    if (slot == RING_NO_SLOT || is_held)
        return;
    requests[slot] =
        (Request){is_drone, which, int_clamp(pan, AUDIO_PAN_LEFT, AUDIO_PAN_RIGHT), amount};
    ring_written(&ring);
}

int audio_pan(int x, int width)
{
    if (width <= 0)
        return AUDIO_PAN_CENTRE;
    return (int)((int64_t)int_clamp(x, 0, width) * 2 * FIELD_PAN / width) - FIELD_PAN;
}

void audio_play(Sound sound, int pan)
{
    audio_play_shifted(sound, pan, 0);
}

void audio_play_shifted(Sound sound, int pan, int semitones)
{
    post(false, sound, pan, int_clamp(semitones, -SHIFT_MAX, SHIFT_MAX));
}

void audio_drone(Drone drone, int pan, int intensity)
{
    post(true, drone, pan, int_clamp(intensity, 0, 100));
}

void audio_tune(Tune tune)
{
    chosen_tune = tune;
}

void audio_volume(int master, int music)
{
    master_volume = int_clamp(master, 0, 100);
    music_volume = int_clamp(music, 0, 100);
}

static void take_requests(void)
{
    int slot;
    while ((slot = ring_to_read(&ring, COUNT_OF(requests))) != RING_NO_SLOT) {
        Request request = requests[slot];
        ring_read(&ring);
        if (request.is_drone)
            sequencer_drone(request.which, request.pan, request.amount);
        else
            sequencer_play(request.which, request.pan, request.amount);
    }
    sequencer_tune(chosen_tune);
}

// Squared, because equal steps of gain would all seem to happen at the quiet end.
static Fixed gain_for(int volume)
{
    return FIXED(volume * volume) / (100 * 100);
}

static void render_block(int16_t *samples)
{
    take_requests();
    Bus bus = {0};
    sequencer_mix(gain_for(music_volume), &bus);
    mixer_finish(&bus, gain_for(master_volume), samples);
}

void audio_render(int16_t *samples, int frames)
{
    static int16_t block[2 * BLOCK_FRAMES];
    static int frames_left;
    while (frames > 0) {
        if (frames_left == 0) {
            render_block(block);
            frames_left = BLOCK_FRAMES;
        }
        int count = int_min(frames, frames_left);
        memcpy(samples, &block[2 * (BLOCK_FRAMES - frames_left)], 2 * count * sizeof *samples);
        samples += 2 * count;
        frames -= count;
        frames_left -= count;
    }
}
