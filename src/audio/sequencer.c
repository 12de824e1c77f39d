#include "audio/sequencer.h"

#include "audio/voice.h"
#include "core/integer.h"

enum {
    MUSIC_PERCENT = 60, // even at full volume, a single shot must stand out from the tune
    MUSIC_VOICES = 12,
    EFFECT_VOICES = 14,
    // Ten copies of an effect at once would only be one copy, ten times as loud.
    REPEAT_GAP_FRAMES = AUDIO_RATE * 25 / 1000,
    DRONE_HOLD_BLOCKS = 100 / BLOCK_MS,
};

// A place in a score. Zeroed, it plays nothing.
typedef struct {
    const Score *score;
    int frame;     // since the beginning
    int next_note; // an index
    int last_step; // on which the note before it began
    int pan, semitones;
} Playhead;

static Playhead music, effects[SOUND_COUNT];
static Voice music_voices[MUSIC_VOICES], effect_voices[EFFECT_VOICES], drone_voices[DRONE_COUNT];

static bool has_notes_left(const Playhead *head)
{
    return head->score && head->next_note < head->score->note_count;
}

static int length_in_frames(const Score *score)
{
    return score->steps * score->step_frames;
}

static void start_due_notes(Playhead *head, Voice *voices, int voice_count)
{
    const Score *score = head->score;
    for (; has_notes_left(head); head->next_note++) {
        const Note *note = &score->notes[head->next_note];
        if ((head->last_step + note->wait) * score->step_frames > head->frame)
            break;
        head->last_step += note->wait;
        voice_start(voice_quietest(voices, voice_count), &score_patches[note->patch],
                    note->key + head->semitones, head->pan,
                    note->length * score->step_frames / BLOCK_FRAMES);
    }
    head->frame += BLOCK_FRAMES;
}

void sequencer_play(Sound sound, int pan, int semitones)
{
    Playhead *head = &effects[sound];
    if (!head->score || head->frame >= REPEAT_GAP_FRAMES)
        *head = (Playhead){.score = &score_sounds[sound], .pan = pan, .semitones = semitones};
}

static int blend(int calm, int intense, int intensity)
{
    return calm + int_percent(intense - calm, intensity);
}

void sequencer_drone(Drone drone, int pan, int intensity)
{
    const Note *calm = &score_drones[drone].notes[0], *intense = calm + 1;
    const Patch *patch = &score_patches[calm->patch];
    Voice *voice = &drone_voices[drone];
    if (!voice->patch)
        voice_start(voice, patch, calm->key, pan, 0);
    // Caught while fading, it swells again from where it is.
    voice->attacking = voice->attacking || voice->held_blocks == 0;
    voice->held_blocks = DRONE_HOLD_BLOCKS;
    voice->pan = pan;
    voice->pitch = blend(FIXED(calm->key), FIXED(intense->key), intensity);
    voice->wobble = blend(patch->wobble, score_patches[intense->patch].wobble, intensity);
}

void sequencer_tune(Tune tune)
{
    if (music.score == &score_tunes[tune])
        return;
    music = (Playhead){.score = &score_tunes[tune]};
    for (int i = 0; i < MUSIC_VOICES; i++)
        music_voices[i].held_blocks = 0;
}

static void step_music(void)
{
    if (!music.score || music.score->note_count == 0)
        return;
    // The overshoot is kept, so that the beat does not slip at the loop.
    int overshoot = music.frame - length_in_frames(music.score);
    if (overshoot >= 0)
        music = (Playhead){.score = music.score, .frame = overshoot};
    start_due_notes(&music, music_voices, MUSIC_VOICES);
}

static void step_effects(void)
{
    for (Playhead *head = effects; head < effects + SOUND_COUNT; head++) {
        if (has_notes_left(head) || (head->score && head->frame < REPEAT_GAP_FRAMES))
            start_due_notes(head, effect_voices, EFFECT_VOICES);
    }
}

static void mix_voices(Voice *voices, int count, Fixed gain, Bus *bus)
{
    for (int i = 0; i < count; i++)
        voice_mix(&voices[i], gain, bus);
}

void sequencer_mix(Fixed music_gain, Bus *bus)
{
    step_music();
    step_effects();
    mix_voices(music_voices, MUSIC_VOICES, int_percent(music_gain, MUSIC_PERCENT), bus);
    mix_voices(effect_voices, EFFECT_VOICES, FIXED_ONE, bus);
    mix_voices(drone_voices, DRONE_COUNT, FIXED_ONE, bus);
}
