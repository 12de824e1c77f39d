#include "audio/audio.h"
#include "audio/mixer.h"
#include "audio/oscillator.h"
#include "core/integer.h"
#include "core/random.h"
#include "unit/unit.h"

#include <math.h>
#include <stdlib.h>

enum {
    FRAMES_PER_MS = AUDIO_RATE / 1000,
    TICK_MS = 16,
    AUDIBLE = 1000,
};

typedef struct {
    int left, right, peak; // the greatest samples
    int first_frame;       // that is not silent, or -1
    int cycles;            // upward zero crossings on the left
} Heard;

static Heard listen_for(int milliseconds)
{
    Heard heard = {.first_frame = -1};
    int16_t samples[2 * FRAMES_PER_MS], previous = 0;
    for (int frame = 0; frame < milliseconds * FRAMES_PER_MS; frame++) {
        if (frame % FRAMES_PER_MS == 0)
            audio_render(samples, FRAMES_PER_MS);
        const int16_t *pair = &samples[2 * (frame % FRAMES_PER_MS)];
        heard.left = int_max(heard.left, abs(pair[0]));
        heard.right = int_max(heard.right, abs(pair[1]));
        if (heard.first_frame < 0 && (pair[0] || pair[1]))
            heard.first_frame = frame;
        heard.cycles += previous < 0 && pair[0] >= 0;
        previous = pair[0];
    }
    heard.peak = int_max(heard.left, heard.right);
    return heard;
}

// Every test ends here, so every test also shows that what it played ends in exact silence.
static int fall_silent(void **state)
{
    (void)state;
    audio_tune(TUNE_NONE);
    audio_volume(100, 100);
    for (int tries = 0; listen_for(200).peak > 0; tries++)
        assert_between(tries, 0, 40);
    return 0;
}

TEST(every_effect_is_heard_at_once_and_ends)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        assert_non_null(score_sounds[sound].notes);
        audio_play(sound, AUDIO_PAN_CENTRE);
        Heard heard = listen_for(100);
        assert_between(heard.first_frame, 0, 2 * BLOCK_FRAMES);
        assert_between(heard.peak, AUDIBLE, MIXER_CEILING);
        fall_silent(NULL);
    }
}

TEST(every_tune_plays_and_lasts_45_seconds)
{
    for (int tune = TUNE_NONE + 1; tune < TUNE_COUNT; tune++) {
        const Score *score = &score_tunes[tune];
        assert_between((double)score->steps * score->step_frames / AUDIO_RATE, 45, 120);
        audio_tune(tune);
        assert_between(listen_for(300).peak, AUDIBLE, MIXER_CEILING);
        fall_silent(NULL);
    }
}

TEST(a_tune_comes_round_to_its_opening)
{
    const Score *score = &score_tunes[TUNE_ROCKS];
    audio_tune(TUNE_ROCKS);
    Heard opening = listen_for(400);
    int16_t block[2 * BLOCK_FRAMES];
    for (int frame = 400 * FRAMES_PER_MS; frame < score->steps * score->step_frames;
         frame += BLOCK_FRAMES)
        audio_render(block, BLOCK_FRAMES);
    Heard again = listen_for(400);
    assert_near(again.peak, opening.peak, opening.peak / 5.0);
    assert_near(again.cycles, opening.cycles, opening.cycles / 10.0);
}

TEST(the_test_tone_is_440_hz_on_the_left_then_on_the_right)
{
    audio_play(SOUND_TEST_TONE, AUDIO_PAN_CENTRE);
    Heard first = listen_for(500);
    listen_for(150);
    Heard second = listen_for(500);
    assert_near(first.cycles, 220, 2);
    assert_true(first.left > AUDIBLE && first.right == 0);
    assert_true(second.right > AUDIBLE && second.left == 0);
}

TEST(twelve_semitones_up_is_twice_the_frequency)
{
    audio_play_shifted(SOUND_TEST_TONE, AUDIO_PAN_CENTRE, 12);
    assert_near(listen_for(500).cycles, 440, 3);
}

TEST(an_effect_comes_from_its_side_of_the_field)
{
    audio_play(SOUND_SHOT, audio_pan(0, 480));
    Heard heard = listen_for(300);
    assert_between(heard.right, heard.left / 8.0, heard.left / 3.0);
    audio_play(SOUND_SHOT, audio_pan(FIXED(9000), FIXED(480)));
    heard = listen_for(300);
    assert_between(heard.left, heard.right / 8.0, heard.right / 3.0);
    assert_int_equal(audio_pan(240, 480), AUDIO_PAN_CENTRE);
    assert_int_equal(audio_pan(5, 0), AUDIO_PAN_CENTRE);
}

static Heard hold_drone(Drone drone, int intensity)
{
    audio_drone(drone, AUDIO_PAN_CENTRE, intensity);
    return listen_for(80);
}

TEST(a_drone_lasts_while_refreshed_and_then_fades)
{
    for (int drone = 0; drone < DRONE_COUNT; drone++) {
        for (int i = 0; i < 10; i++)
            hold_drone(drone, 100);
        assert_between(hold_drone(drone, 100).peak, AUDIBLE, MIXER_CEILING);
        listen_for(400);
        assert_int_equal(listen_for(50).peak, 0);
    }
}

TEST(the_lock_tone_rises_an_octave)
{
    int far = hold_drone(DRONE_LOCK, 0).cycles;
    assert_near(hold_drone(DRONE_LOCK, 100).cycles, 2 * far, far / 5.0);
}

TEST(the_music_volume_spares_effects_and_the_master_spares_nothing)
{
    audio_volume(100, 0);
    audio_tune(TUNE_BOSS);
    assert_int_equal(listen_for(200).peak, 0);
    audio_play(SOUND_TEST_TONE, AUDIO_PAN_CENTRE);
    int full = listen_for(100).peak;
    assert_between(full, AUDIBLE, MIXER_CEILING);
    audio_volume(50, 0);
    listen_for(10);
    assert_near(listen_for(100).peak, full / 4.0, 20);
    audio_volume(-7, 1000);
    listen_for(10);
    assert_int_equal(listen_for(100).peak, 0);
}

TEST(one_effect_many_times_in_a_tick_is_no_louder)
{
    audio_play(SOUND_BEAT_LOW, AUDIO_PAN_CENTRE);
    int once = listen_for(400).peak;
    for (int i = 0; i < 10; i++)
        audio_play(SOUND_BEAT_LOW, AUDIO_PAN_CENTRE);
    assert_int_equal(listen_for(400).peak, once);
}

TEST(with_nobody_rendering_requests_are_dropped_but_the_tune_is_kept)
{
    for (int i = 0; i < 100000; i++)
        audio_play(SOUND_MENU_MOVE, AUDIO_PAN_CENTRE);
    audio_tune(TUNE_BOSS);
    listen_for(500);
    assert_between(listen_for(200).peak, AUDIBLE, MIXER_CEILING);
}

TEST(everything_at_once_on_one_side_reaches_the_ceiling_and_no_further)
{
    Random random = random_seeded(1);
    audio_tune(TUNE_BOSS);
    int peak = 0;
    for (int tick = 0; tick < 150; tick++) {
        for (int sound = 0; sound < SOUND_COUNT; sound++)
            audio_play_shifted(sound, -500, tick < 100 ? 0 : random_between(&random, -99, 99));
        for (int drone = 0; drone < DRONE_COUNT; drone++)
            audio_drone(drone, -500, random_between(&random, -50, 150));
        peak = int_max(peak, listen_for(TICK_MS).peak);
    }
    assert_between(peak, MIXER_CEILING * 0.95, MIXER_CEILING);
}

// A clipper would also stay under the ceiling, but it would flatten the tops.
TEST(the_limiter_keeps_the_shape_of_a_sudden_wave_twenty_times_too_loud)
{
    int16_t samples[2 * BLOCK_FRAMES];
    for (int block = 0; block < 3; block++) {
        Bus bus = {0};
        for (int i = 0; i < BLOCK_FRAMES; i++)
            bus.sums[SEND_LEFT][i] = (int)(20 * MIXER_CEILING * sin(2 * M_PI * i / BLOCK_FRAMES));
        mixer_finish(&bus, FIXED_ONE, samples);
        for (int i = 0; block > 0 && i < BLOCK_FRAMES; i++)
            assert_near(samples[2 * i], MIXER_CEILING * sin(2 * M_PI * i / BLOCK_FRAMES), 30);
    }
}

TEST(every_tonal_wave_is_in_tune_and_centred_on_zero)
{
    for (int wave = WAVE_PULSE; wave <= WAVE_SINE; wave++) {
        for (int key = 33; key <= 105; key += 18) {
            Oscillator oscillator = {0};
            Patch patch = {.wave = (int16_t)wave, .duty = 20};
            int16_t block[BLOCK_FRAMES], previous = 0;
            double cycles = 0, sum = 0;
            for (int frame = 0; frame < AUDIO_RATE; frame += BLOCK_FRAMES) {
                oscillator_run(&oscillator, &patch, FIXED(key), 0, block);
                for (int i = 0; i < BLOCK_FRAMES; previous = block[i++]) {
                    cycles += previous < 0 && block[i] >= 0;
                    sum += block[i];
                }
            }
            assert_near(cycles, 440 * exp2((key - 69) / 12.0), 1.5);
            assert_near(sum / AUDIO_RATE, 0, SAMPLE_ONE / 100.0);
        }
    }
}

#define THEN_SILENCE(test) cmocka_unit_test_teardown(test, fall_silent)

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEN_SILENCE(every_effect_is_heard_at_once_and_ends),
        THEN_SILENCE(every_tune_plays_and_lasts_45_seconds),
        THEN_SILENCE(a_tune_comes_round_to_its_opening),
        THEN_SILENCE(the_test_tone_is_440_hz_on_the_left_then_on_the_right),
        THEN_SILENCE(twelve_semitones_up_is_twice_the_frequency),
        THEN_SILENCE(an_effect_comes_from_its_side_of_the_field),
        THEN_SILENCE(a_drone_lasts_while_refreshed_and_then_fades),
        THEN_SILENCE(the_lock_tone_rises_an_octave),
        THEN_SILENCE(the_music_volume_spares_effects_and_the_master_spares_nothing),
        THEN_SILENCE(one_effect_many_times_in_a_tick_is_no_louder),
        THEN_SILENCE(with_nobody_rendering_requests_are_dropped_but_the_tune_is_kept),
        THEN_SILENCE(everything_at_once_on_one_side_reaches_the_ceiling_and_no_further),
        THEN_SILENCE(the_limiter_keeps_the_shape_of_a_sudden_wave_twenty_times_too_loud),
        THEN_SILENCE(every_tonal_wave_is_in_tune_and_centred_on_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
