// The real sound thread against an imitation card, on a clock that moves only when it sleeps.
// wrap: sound_cards_scan clock_gettime nanosleep fputs pthread_setschedparam
// wrap: snd_pcm_open snd_pcm_set_params snd_pcm_get_params snd_pcm_close
// wrap: snd_pcm_avail snd_pcm_writei snd_pcm_prepare alsa_default_is_set
#include "core/integer.h"
#include "platform/linux/alsa.h"
#include "platform/linux/alsa_stream.h"
#include "platform/linux/sound_cards.h"
#include "unit/unit.h"

#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>

enum {
    FRAMES_PER_MS = 48,
    RETRY_MS = 1100,
};

static const SoundCards pi_4 = {
    2, {{"hdmi:first", OUTPUT_PI_HDMI, 1}, {"hdmi:second", OUTPUT_PI_HDMI, 2}}};
static const SoundCards pi_3 = {2, {{"jack", OUTPUT_BUILT_IN}, {"hdmi:first", OUTPUT_PI_HDMI, 1}}};

static struct Rig {
    SoundCards cards;
    int open_error, params_error, avail_error, write_error;
    const char *refusing; // the device that gives open_error; NULL for all
    int policy;
    int write_limit, least_buffer; // frames
    bool stuck, open_hangs, has_default;

    int opens, open_now, open_mode, buffer, queued;
    int rendered, written, gaps, underruns;
    int worst_delay; // frames rendered but not yet played
    int16_t last_written;
    int message_count;
    char message[256];
    int64_t now_ms, pause_at_ms;
} rig;

static sem_t paused, resumed;
static atomic_bool closing;

// Each frame holds its own number, so that a lost or repeated one shows.
static void source(int16_t *samples, int frames)
{
    for (int i = 0; i < frames; i++)
        samples[2 * i] = samples[2 * i + 1] = (int16_t)++rig.rendered;
    rig.worst_delay = int_max(rig.worst_delay, rig.queued + frames);
}

static void pause_sound_thread(void)
{
    if (closing)
        return;
    sem_post(&paused);
    sem_wait(&resumed);
}

static void run_for(int milliseconds)
{
    rig.pause_at_ms = rig.now_ms + milliseconds;
    sem_post(&resumed);
    sem_wait(&paused);
}

// NOLINTBEGIN(bugprone-reserved-identifier,misc-unused-parameters)
void __wrap_sound_cards_scan(SoundCards *cards)
{
    *cards = rig.cards;
}

bool __wrap_alsa_default_is_set(void)
{
    return rig.has_default;
}

int __wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
    *now = (struct timespec){rig.now_ms / 1000, rig.now_ms % 1000 * 1000000};
    return 0;
}

int __wrap_nanosleep(const struct timespec *time, struct timespec *left)
{
    int milliseconds = (int)(time->tv_nsec / 1000000);
    rig.now_ms += milliseconds;
    if (rig.open_now && !rig.stuck) {
        rig.underruns += rig.queued < milliseconds * FRAMES_PER_MS;
        rig.queued = int_max(rig.queued - milliseconds * FRAMES_PER_MS, 0);
    }
    if (rig.now_ms >= rig.pause_at_ms)
        pause_sound_thread();
    return 0;
}

int __wrap_fputs(const char *text, FILE *stream)
{
    rig.message_count++;
    return snprintf(rig.message, sizeof rig.message, "%s", text);
}

int __wrap_snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    if (rig.open_hangs)
        pause_sound_thread();
    rig.opens++;
    rig.open_mode = mode;
    if (rig.open_error && (!rig.refusing || strcmp(name, rig.refusing) == 0))
        return rig.open_error;
    rig.open_now++;
    rig.queued = rig.avail_error = 0;
    *pcm = (snd_pcm_t *)&rig;
    return 0;
}

int __wrap_pthread_setschedparam(pthread_t thread, int policy, const struct sched_param *priority)
{
    rig.policy = policy;
    return EPERM;
}

int __wrap_snd_pcm_set_params(snd_pcm_t *pcm, snd_pcm_format_t format, snd_pcm_access_t access,
                              unsigned channels, unsigned rate, int resample, unsigned microseconds)
{
    rig.buffer = int_max((int)(rate / 1000 * microseconds / 1000), rig.least_buffer);
    return rig.params_error;
}

int __wrap_snd_pcm_get_params(snd_pcm_t *pcm, snd_pcm_uframes_t *buffer, snd_pcm_uframes_t *period)
{
    *buffer = rig.buffer;
    return 0;
}

int __wrap_snd_pcm_close(snd_pcm_t *pcm)
{
    rig.open_now--;
    rig.queued = 0;
    return 0;
}

int __wrap_snd_pcm_prepare(snd_pcm_t *pcm)
{
    rig.avail_error = rig.write_error = rig.queued = 0;
    return 0;
}

snd_pcm_sframes_t __wrap_snd_pcm_avail(snd_pcm_t *pcm)
{
    return rig.avail_error ? rig.avail_error : rig.buffer - rig.queued;
}

snd_pcm_sframes_t __wrap_snd_pcm_writei(snd_pcm_t *pcm, const void *data, snd_pcm_uframes_t count)
{
    if (rig.write_error)
        return rig.write_error;
    const int16_t *samples = data;
    int taken = int_min((int)count, rig.write_limit);
    for (int i = 0; i < taken; i++) {
        rig.gaps += samples[2 * i] != (int16_t)(rig.last_written + 1);
        rig.last_written = samples[2 * i];
    }
    rig.queued += taken;
    rig.written += taken;
    return taken;
}
// NOLINTEND(bugprone-reserved-identifier,misc-unused-parameters)

static DisplayStatus screen;

static void route(const char *device, const char *connector)
{
    snprintf(screen.connector, sizeof screen.connector, "%s", connector);
    alsa_sound.route(device, &screen);
}

static int open_driver(void **state)
{
    rig = (struct Rig){.cards = pi_4, .write_limit = INT16_MAX, .has_default = *state != NULL};
    closing = false;
    sem_init(&paused, 0, 0);
    sem_init(&resumed, 0, 0);
    alsa_sound.open(source, FRAMES_PER_MS * 1000);
    sem_wait(&paused);
    route("", "HDMI-A-1");
    return 0;
}

static int close_driver(void **state)
{
    (void)state;
    closing = true;
    sem_post(&resumed);
    alsa_sound.close();
    return rig.open_now;
}

static void assert_plays_on(const char *device)
{
    run_for(RETRY_MS);
    int before = rig.written;
    run_for(200);
    assert_string_equal(alsa_sound.status()->playing_on, device);
    assert_int_equal(rig.written - before, device[0] ? 200 * FRAMES_PER_MS : 0);
    assert_int_equal(rig.open_now, device[0] != 0);
}

static void assert_said_once(const char *words)
{
    assert_int_equal(rig.message_count, 1);
    assert_non_null(strstr(rig.message, words));
}

TEST(it_plays_without_gaps_at_most_36_ms_ahead_and_opens_once)
{
    run_for(10000);
    assert_plays_on("hdmi:first");
    assert_between(rig.worst_delay, 1, 36 * FRAMES_PER_MS); // the mixer adds up to 4 ms
    assert_int_equal(rig.underruns, 0);
    assert_int_equal(rig.gaps, 0);
    assert_int_equal(rig.opens, 1);
    assert_int_equal(rig.open_mode, SND_PCM_NONBLOCK);
    assert_int_equal(rig.policy, SCHED_FIFO);
    assert_int_equal(rig.message_count, 0);
    assert_int_equal(alsa_sound.status()->output_count, 2);
    assert_string_equal(alsa_sound.status()->outputs[1], "hdmi:second");
}

TEST(it_opens_no_card_before_it_has_heard_which_is_wanted)
{
    assert_int_equal(rig.opens, 0);
    route("default", "HDMI-A-1");
    assert_plays_on("default");
    assert_int_equal(rig.opens, 1);
}

TEST(it_follows_the_screen_unless_a_device_is_named)
{
    assert_plays_on("hdmi:first");
    route("", "HDMI-A-2");
    assert_plays_on("hdmi:second");
    route("default", "HDMI-A-2");
    assert_plays_on("default");
    route("default", "HDMI-A-1");
    assert_plays_on("default");
    assert_int_equal(rig.opens, 3);
}

TEST(the_owners_default_comes_first_and_a_card_plays_while_it_will_not_open)
{
    rig.refusing = "default";
    rig.open_error = -ENOENT;
    assert_plays_on("hdmi:first");
    assert_said_once("sound on default");
    rig.open_error = 0;
    run_for(10000);
    assert_plays_on("default");
    route("named", "HDMI-A-1");
    assert_plays_on("named");
}

TEST(with_no_card_time_passes_and_alsa_lib_is_left_alone_until_one_comes)
{
    rig.cards.count = 0;
    run_for(60000);
    assert_int_equal(rig.opens, 0);
    assert_near(rig.rendered, 60000 * FRAMES_PER_MS, 20 * FRAMES_PER_MS);
    rig.cards = pi_4;
    assert_plays_on("hdmi:first");
}

TEST(with_no_card_a_named_device_gets_one_try)
{
    rig.cards.count = 0;
    rig.open_error = -ENOENT;
    run_for(20);
    for (int second = 0; second < 10; second++) {
        route("misspelt", "");
        run_for(1000);
    }
    assert_int_equal(rig.opens, 1);
    assert_said_once("misspelt");
}

TEST(a_busy_card_is_reported_once_and_tried_every_second)
{
    rig.open_error = -EBUSY;
    run_for(9000);
    assert_plays_on("");
    assert_between(rig.opens, 10 * pi_4.count, 11 * pi_4.count);
    assert_said_once("other program");
    rig.open_error = 0;
    assert_plays_on("hdmi:first");
}

TEST(a_television_switched_on_late_gets_sound)
{
    rig.open_error = -ENODEV;
    assert_plays_on("");
    assert_said_once("cable");
    rig.open_error = 0;
    assert_plays_on("hdmi:first");
}

TEST(a_dvi_screen_is_asked_once_and_the_jack_plays)
{
    rig.cards = pi_3;
    rig.refusing = "hdmi:first";
    rig.open_error = -524;
    run_for(60000);
    assert_plays_on("jack");
    assert_int_equal(rig.opens, 2);
    assert_said_once("takes no sound");
    rig.open_error = 0;
    screen.mode_sets++;
    route("", "HDMI-A-1");
    assert_plays_on("hdmi:first");
}

TEST(a_better_output_is_tried_again_without_a_break_in_the_sound)
{
    rig.cards = pi_3;
    rig.refusing = "hdmi:first";
    rig.open_error = -EBUSY;
    assert_plays_on("jack");
    rig.gaps = 0;
    run_for(30000);
    assert_int_equal(rig.gaps, 0);
    assert_between(rig.opens, 4, 5);
    rig.open_error = 0;
    run_for(10000);
    assert_plays_on("hdmi:first");
}

TEST(a_monitor_without_speakers_gives_way_and_a_new_screen_is_asked_afresh)
{
    rig.cards = pi_3;
    assert_plays_on("hdmi:first");
    rig.cards.outputs[1].speakerless = true;
    assert_plays_on("jack");
    screen.mode_sets++;
    route("", "HDMI-A-1");
    run_for(100);
    assert_string_equal(alsa_sound.status()->playing_on, "hdmi:first");
}

TEST(hdmi_on_a_sof_card_is_opened_by_its_other_name)
{
    rig.cards = (SoundCards){2, {{"jack"}, {"hdmi:0", OUTPUT_PC_HDMI, .fallback = "plughw:3"}}};
    rig.refusing = "hdmi:0";
    rig.open_error = -EINVAL;
    run_for(30000);
    assert_plays_on("plughw:3");
    assert_int_equal(rig.opens, 2);
    assert_int_equal(rig.message_count, 0);
}

TEST(a_change_of_video_mode_starts_the_stream_again)
{
    assert_plays_on("hdmi:first");
    screen.mode_sets++;
    route("", "HDMI-A-1");
    assert_plays_on("hdmi:first");
    assert_int_equal(rig.opens, 2);
}

TEST(a_card_that_refuses_the_format_is_closed_again)
{
    rig.params_error = -EINVAL;
    assert_plays_on("");
    assert_said_once("hdmi:first");
}

TEST(missing_permission_names_the_group)
{
    rig.cards = (SoundCards){.forbidden = true};
    assert_plays_on("");
    assert_said_once("audio group");
}

TEST(a_card_with_a_long_buffer_plays_with_a_warning)
{
    rig.least_buffer = 100 * FRAMES_PER_MS;
    assert_plays_on("hdmi:first");
    assert_said_once("over 40 ms");
}

TEST(a_vanished_or_suspended_card_is_opened_again)
{
    const int errors[] = {-ENODEV, -EBADFD, -EIO, -ESTRPIPE};
    for (int i = 0; i < COUNT_OF(errors); i++) {
        assert_plays_on("hdmi:first");
        rig.write_error = errors[i];
        rig.open_error = -ENODEV;
        assert_plays_on("");
        rig.write_error = rig.open_error = 0;
    }
    assert_plays_on("hdmi:first");
}

TEST(underruns_short_writes_and_eagain_lose_neither_the_card_nor_a_frame)
{
    run_for(100);
    rig.gaps = 0;
    rig.avail_error = -EPIPE;
    run_for(100);
    rig.write_error = -EPIPE;
    run_for(100);
    rig.write_error = -EAGAIN;
    run_for(100);
    rig.write_error = 0;
    rig.write_limit = 37;
    assert_plays_on("hdmi:first");
    assert_int_equal(rig.opens, 1);
    assert_int_equal(rig.gaps, 0);
}

TEST(a_card_that_stops_taking_samples_is_opened_again)
{
    run_for(100);
    rig.stuck = true;
    run_for(2500);
    assert_int_equal(rig.opens, 2);
    rig.stuck = false;
    assert_plays_on("hdmi:first");
}

TEST(frames_go_on_while_the_sound_thread_hangs_and_the_last_route_wins)
{
    rig.open_hangs = true;
    run_for(100);
    for (int frame = 0; frame < 1000; frame++) {
        route(frame % 2 ? "odd" : "even", "");
        assert_string_equal(alsa_sound.status()->playing_on, "");
    }
    rig.open_hangs = false;
    run_for(100);
    route("last", "");
    assert_plays_on("last");
}

#define WITH_DRIVER(test) cmocka_unit_test_setup_teardown(test, open_driver, close_driver)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_DRIVER(it_plays_without_gaps_at_most_36_ms_ahead_and_opens_once),
        WITH_DRIVER(it_opens_no_card_before_it_has_heard_which_is_wanted),
        WITH_DRIVER(it_follows_the_screen_unless_a_device_is_named),
        cmocka_unit_test_prestate_setup_teardown(
            the_owners_default_comes_first_and_a_card_plays_while_it_will_not_open, open_driver,
            close_driver, &rig),
        WITH_DRIVER(with_no_card_time_passes_and_alsa_lib_is_left_alone_until_one_comes),
        WITH_DRIVER(with_no_card_a_named_device_gets_one_try),
        WITH_DRIVER(a_busy_card_is_reported_once_and_tried_every_second),
        WITH_DRIVER(a_television_switched_on_late_gets_sound),
        WITH_DRIVER(a_dvi_screen_is_asked_once_and_the_jack_plays),
        WITH_DRIVER(a_better_output_is_tried_again_without_a_break_in_the_sound),
        WITH_DRIVER(a_monitor_without_speakers_gives_way_and_a_new_screen_is_asked_afresh),
        WITH_DRIVER(hdmi_on_a_sof_card_is_opened_by_its_other_name),
        WITH_DRIVER(a_change_of_video_mode_starts_the_stream_again),
        WITH_DRIVER(a_card_that_refuses_the_format_is_closed_again),
        WITH_DRIVER(missing_permission_names_the_group),
        WITH_DRIVER(a_card_with_a_long_buffer_plays_with_a_warning),
        WITH_DRIVER(a_vanished_or_suspended_card_is_opened_again),
        WITH_DRIVER(underruns_short_writes_and_eagain_lose_neither_the_card_nor_a_frame),
        WITH_DRIVER(a_card_that_stops_taking_samples_is_opened_again),
        WITH_DRIVER(frames_go_on_while_the_sound_thread_hangs_and_the_last_route_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
