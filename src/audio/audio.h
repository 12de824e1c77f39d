// Everything that the game can say to the loudspeakers.
//
// The game thread posts requests and never waits; the sound thread takes them in audio_render.
// If nobody renders, as in a headless run, the queue fills and further requests are dropped.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    AUDIO_RATE = 48000, // frames a second: what every HDMI sink accepts
    AUDIO_PAN_LEFT = -100,
    AUDIO_PAN_CENTRE = 0,
    AUDIO_PAN_RIGHT = 100,
};

// Each is the effect of the same name, in lower case, in assets/sounds.
typedef enum {
    SOUND_SHOT,
    SOUND_RED_SHOT,
    SOUND_HOSTILE_SHOT,
    SOUND_MISSILE,
    SOUND_PAINT,
    SOUND_SALVO,
    SOUND_SEEKER,
    SOUND_FLARE,
    SOUND_EMPTY,
    SOUND_LOCK_STOLEN,
    SOUND_RED_IN,
    SOUND_RED_OUT,
    SOUND_CRITICAL,
    SOUND_VENT,
    SOUND_OVERHEAT,
    SOUND_HIT,
    SOUND_ARMOUR,
    SOUND_BLAST_SMALL,
    SOUND_BLAST_MEDIUM,
    SOUND_BLAST_LARGE,
    SOUND_BLAST_BOSS,
    SOUND_SHATTER,
    SOUND_DEATH,
    SOUND_SHIELD,
    SOUND_RESPAWN,
    SOUND_HYPERSPACE,
    SOUND_WARNING,
    SOUND_SIREN,
    SOUND_PICKUP,
    SOUND_GEM,
    SOUND_GRAZE,
    SOUND_LURE,
    SOUND_CHAIN,
    SOUND_CHAIN_END,
    SOUND_TALLY,
    SOUND_EXTRA_LIFE,
    SOUND_WAVE_CLEAR,
    SOUND_BEAT_HIGH,
    SOUND_BEAT_LOW,
    SOUND_GAME_OVER,
    SOUND_COIN,
    SOUND_START,
    SOUND_MENU_MOVE,
    SOUND_MENU_CONFIRM,
    SOUND_MENU_BACK,
    SOUND_LETTER,
    SOUND_COUNTDOWN,
    SOUND_TEST_TONE, // left, then right
    SOUND_COUNT,
} Sound;

// Each is the file of the same name, in lower case, in assets/music.
typedef enum {
    TUNE_NONE,
    TUNE_TITLE,
    TUNE_ROCKS,
    TUNE_RAID_1, // TUNE_RAID_1 + the stage's Backdrop
    TUNE_RAID_2,
    TUNE_RAID_3,
    TUNE_RAID_4,
    TUNE_RAID_5,
    TUNE_EVADE,
    TUNE_DUEL,
    TUNE_BOSS,
    TUNE_FINALE, // a game's last boss
    TUNE_ENDING,
    TUNE_HIGH_SCORE,
    TUNE_COUNT,
} Tune;

// Sounds that last as long as their cause.
typedef enum {
    DRONE_THRUST_P1, // DRONE_THRUST_P1 + player
    DRONE_THRUST_P2,
    DRONE_LOCK,   // higher and more urgent as the missile closes in
    DRONE_SAUCER, // 0 for the large saucer, 100 for the small
    DRONE_HEAT,   // rises through the red band
    DRONE_COUNT,
} Drone;

// The pan of something at `x` on a field `width` wide, in any one unit.
int audio_pan(int x, int width);

void audio_play(Sound sound, int pan);
void audio_play_shifted(Sound sound, int pan, int semitones);

// Call on every tick that it should sound, with `intensity` from 0 to 100. Left alone for a
// tenth of a second, a drone fades, so pausing or leaving a game needs no cleaning up.
void audio_drone(Drone drone, int pan, int intensity);

// While held, sounds and drones are dropped: for frames that are run twice, or that may be undone.
void audio_hold(bool held);

// These two cost nothing when nothing changes, so they can be called on every tick.
// A new tune starts from its beginning and loops; TUNE_NONE stops the music.
void audio_tune(Tune tune);
// Both from 0 to 100, which they are until set. The master volume applies to the music too.
void audio_volume(int master, int music);

// The SoundSource: fills `frames` left and right pairs at AUDIO_RATE. Sound thread only.
void audio_render(int16_t *samples, int frames);
