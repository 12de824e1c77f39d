// Plays one effect, drone or tune through the game's synthesiser, as raw samples on stdout.
// With no name, it lists them.
#include "audio/score.h"

#include <stdio.h>
#include <string.h>

enum {
    TICK_FRAMES = AUDIO_RATE / 60,
    DRONE_TICKS = 200,
    TAIL_TICKS = 60,
};

static const char *wanted;

static void write_ticks(int count)
{
    int16_t samples[2 * TICK_FRAMES];
    while (count-- > 0) {
        audio_render(samples, TICK_FRAMES);
        fwrite(samples, sizeof samples, 1, stdout);
    }
}

static int find(const Score *scores, int count)
{
    for (int i = 0; i < count; i++) {
        if (scores[i].name && !wanted)
            puts(scores[i].name);
        else if (scores[i].name && strcmp(scores[i].name, wanted) == 0)
            return i;
    }
    return -1;
}

static int ticks_in(const Score *score)
{
    return score->steps * score->step_frames / TICK_FRAMES;
}

int main(int argc, char **argv)
{
    wanted = argc > 1 ? argv[1] : NULL;
    int sound = find(score_sounds, SOUND_COUNT);
    int drone = find(score_drones, DRONE_COUNT);
    int tune = find(score_tunes, TUNE_COUNT);
    if (!wanted)
        return 0;
    if (sound >= 0) {
        audio_play(sound, AUDIO_PAN_CENTRE);
        write_ticks(ticks_in(&score_sounds[sound]));
    } else if (drone >= 0) {
        for (int tick = 0; tick < DRONE_TICKS; tick++) {
            audio_drone(drone, AUDIO_PAN_CENTRE, 100 * tick / DRONE_TICKS);
            write_ticks(1);
        }
    } else if (tune >= 0) {
        audio_tune(tune);
        write_ticks(ticks_in(&score_tunes[tune]));
    } else {
        fprintf(stderr, "listen: no sound is called '%s'; give no name for a list\n", wanted);
        return 2;
    }
    write_ticks(TAIL_TICKS);
    return 0;
}
