// wrap: clock_gettime clock_nanosleep hotplug_open hotplug_happened open64 close mmap64 munmap poll
// wrap: drmIsMaster drmGetCap drmIoctl drmHandleEvent drmCrtcGetSequence drmModeGetResources
// wrap: drmModeGetConnector drmModeGetProperty drmModeGetEncoder drmModeGetCrtc drmModeSetCrtc
// wrap: drmModeAddFB2 drmModeRmFB drmModeDirtyFB drmModePageFlip drmSetClientCap
// wrap: drmModeGetPlaneResources drmModeObjectGetProperties drmModeObjectSetProperty
// wrap: drmModeSetPlane drmModeSetCursor drmModeCrtcSetGamma evdev_has_events
// wrap: drmModeConnectorSetProperty
#include "platform/linux/kms/kms.h"

#include "core/random.h"
#include "platform/pacer.h"
#include "platform/worker.h"
#include "unit/display/fake_drm.h"
#include "unit/display/sample_modes.h"
#include "unit/unit.h"

#define KMS_TEST(name) cmocka_unit_test_setup_teardown(name, plug_in, unplug)
#define MILLISECONDS(count) ((count)*NANOSECONDS_PER_MILLISECOND)
#define TELEVISION_BLANKING 922509 // nanoseconds

static FakeCard *const card = &fake.cards[1];
static DisplayOptions options;
static const DisplayStatus *status;
static Surface surface;
static Damage damage;
static int64_t work;         // that a frame takes
static int64_t key_interval; // 0: nobody presses any
static FILE *real_stderr;
static char said[1024];

typedef struct {
    int ticks, frames, uneven_frames;
    int64_t input_age; // when the last frame was shown
    int keys;
    int64_t key_total, key_worst; // from each key to its vblank
    Latency latency;              // as the driver has it
} Tally;

static FakeConnector television(void)
{
    return (FakeConnector){DRM_MODE_CONNECTOR_HDMIA,
                           DRM_MODE_CONNECTED,
                           2,
                           {progressive(1366, 768, 60), progressive(640, 480, 60)}};
}

static FakeConnector composite(void)
{
    return (FakeConnector){
        DRM_MODE_CONNECTOR_Composite, DRM_MODE_UNKNOWNCONNECTION, 1, {interlaced(720, 480, 60)}};
}

// A Pi 4: card0 only renders, and the television is on card1's second socket.
static int plug_in(void **state)
{
    (void)state;
    memset(&fake, 0, sizeof fake);
    fake.now = MILLISECONDS(5003);
    fake.main_thread = pthread_self();
    fake.cards[0] = (FakeCard){.present = true, .renders_only = true};
    *card = (FakeCard){.present = true, .hertz = 60, .connectors[1] = television()};
    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    options = (DisplayOptions){0};
    status = kms_display.status();
    damage = (Damage){1, {{10, 20, 30, 40}}};
    work = MILLISECONDS(1);
    key_interval = 0;
    memset(said, 0, sizeof said);
    real_stderr = stderr;
    stderr = fmemopen(said, sizeof said, "w");
    setbuf(stderr, NULL);
    return 0;
}

// Every test also shows that probing stayed off the main thread and that nothing leaked.
static int unplug(void **state)
{
    (void)state;
    fclose(stderr);
    stderr = real_stderr;
    int slow_calls = fake.slow_calls_on_main_thread;
    kms_display.close();
    assert_int_equal(slow_calls, 0);
    assert_int_equal(fake.resources, 0);
    return 0;
}

static void answer_key(Tally *tally)
{
    int64_t latency = card->flip_done - fake.key_pressed;
    tally->keys++;
    tally->key_total += latency;
    tally->key_worst = latency > tally->key_worst ? latency : tally->key_worst;
    fake.key_pressed += key_interval;
}

static Tally play(int milliseconds)
{
    Tally tally = {0};
    fake.key_pressed = key_interval ? fake.now + key_interval : 0;
    for (int64_t end = fake.now + MILLISECONDS(milliseconds); fake.now < end;) {
        int ticks = kms_display.wait();
        worker_drain();
        int64_t started = fake.now;
        latency_add(&tally.latency, status->latency);
        tally.ticks += ticks;
        tally.uneven_frames += ticks != 1;
        if (!kms_display.acquire(&surface))
            continue;
        if (card->hertz > 0)
            assert_ptr_not_equal(surface.pixels, fake.mapping_of[card->on_show & 255]);
        surface.pixels[surface.pitch * surface.height - 1] = 0;
        fake.now += work;
        kms_display.flip(&damage);
        tally.frames++;
        tally.input_age = card->flip_done - started;
        if (fake.key_pressed && fake.key_pressed <= started)
            answer_key(&tally);
    }
    return tally;
}

static void start(void)
{
    assert_true(kms_display.open(&options));
    play(1000);
}

static void assert_showing(const char *connector, int width)
{
    assert_true(play(200).frames > 0);
    assert_true(status->visible);
    assert_string_equal(status->connector, connector);
    assert_int_equal(status->mode.width, width);
    assert_int_equal(surface.width, width);
}

static void assert_said(const char *words)
{
    const char *found = strstr(said, words);
    if (!found || strstr(found + 1, words))
        fail_msg("expected '%s' once in: %s", words, said);
}

TEST(finds_the_screen_and_restores_the_console)
{
    start();
    assert_showing("HDMI-A-2", 1366);
    assert_int_equal(card->crtc, FIRST_CRTC + 1);
    assert_int_equal(surface.pitch, 5504);
    assert_int_equal(surface.format, PIXEL_XRGB8888);
    assert_int_equal(status->mode_count, 2);
    assert_string_equal(said, "");
    kms_display.close();
    assert_int_equal(card->on_show, CONSOLE_FRAMEBUFFER);
    fake.slow_calls_on_main_thread--;
}

TEST(a_panel_on_a_later_card_beats_composite_and_says_how_it_is_mounted)
{
    card->connectors[1] = composite();
    fake.cards[3] = (FakeCard){.present = true, .hertz = 60, .connectors[0] = television()};
    fake.cards[3].connectors[0].type = DRM_MODE_CONNECTOR_DSI;
    fake.cards[3].connectors[0].orientation = 3; // right side up
    start();
    assert_showing("DSI-1", 1366);
    assert_int_equal(status->rotation, 90);

    options.card = "/dev/dri/card1";
    kms_display.configure(&options);
    assert_showing("Composite-2", 720);
    assert_int_equal(status->rotation, 0);
}

TEST(composite_gives_way_to_a_television_switched_on_late)
{
    card->connectors[0] = composite();
    card->connectors[1].connection = DRM_MODE_DISCONNECTED;
    start();
    assert_showing("Composite-1", 720);
    assert_true(status->guessed);
    assert_said("video=HDMI-A-1:1280x720@60D");
    card->connectors[1] = television();
    fake.hotplug = true;
    assert_showing("HDMI-A-2", 1366);
    assert_false(status->guessed);
    assert_int_equal(status->mode_sets, 2);
}

TEST(a_laptop_uses_an_external_screen_while_it_has_one)
{
    card->connectors[0] = television();
    card->connectors[0].type = DRM_MODE_CONNECTOR_eDP;
    start();
    assert_showing("HDMI-A-2", 1366);
    card->connectors[1].connection = DRM_MODE_DISCONNECTED;
    fake.hotplug = true;
    assert_showing("eDP-1", 1366);
    card->connectors[1].connection = DRM_MODE_CONNECTED;
    fake.hotplug = true;
    assert_showing("HDMI-A-2", 1366);
    assert_string_equal(said, "");
}

TEST(a_named_connector_wins_and_an_empty_one_is_passed_over)
{
    card->connectors[0] = composite();
    options.connector = "composite-1";
    start();
    assert_showing("Composite-1", 720);
    assert_false(status->guessed);
    options.connector = "DP-3";
    kms_display.configure(&options);
    assert_showing("HDMI-A-2", 1366);
    assert_said("DP-3 has no screen, so the picture is on HDMI-A-2");
}

TEST(nothing_of_a_desktop_stays_on_the_screen)
{
    card->shows_cursor = card->shows_overlay = card->crtc_is_on[0] = true;
    card->rotation = DRM_MODE_ROTATE_180;
    card->white = 40000;
    start();
    assert_false(card->shows_cursor);
    assert_false(card->shows_overlay);
    assert_false(card->crtc_is_on[0]);
    assert_true(card->crtc_is_on[1]);
    assert_int_equal(card->rotation, DRM_MODE_ROTATE_0);
    assert_int_equal(card->white, UINT16_MAX);
}

TEST(takes_the_format_that_the_card_prefers_or_accepts)
{
    const struct {
        int depth;
        bool low_bandwidth;
        uint32_t refused;
        PixelFormat expected;
    } cases[] = {
        {16, false, 0, PIXEL_RGB565},
        {24, true, 0, PIXEL_RGB565},
        {24, false, DRM_FORMAT_XRGB8888, PIXEL_RGB565},
        {24, true, DRM_FORMAT_RGB565, PIXEL_XRGB8888},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        kms_display.close();
        fake.slow_calls_on_main_thread = 0;
        card->preferred_depth = cases[i].depth;
        card->refused_format = cases[i].refused;
        options.low_bandwidth = cases[i].low_bandwidth;
        start();
        assert_int_equal(surface.format, cases[i].expected);
    }
}

TEST(short_of_memory_it_takes_a_smaller_mode)
{
    card->width_max = 800;
    start();
    assert_showing("HDMI-A-2", 640);
}

TEST(each_failure_has_its_own_message)
{
    card->width_max = 100;
    assert_false(kms_display.open(&options));
    assert_said("/dev/dri/card1: the driver refused every video mode");
    card->busy = true;
    assert_false(kms_display.open(&options));
    assert_said("/dev/dri/card1: another program");
    card->connectors[1].connection = DRM_MODE_DISCONNECTED;
    assert_false(kms_display.open(&options));
    assert_said("/dev/dri/card1: no screen is connected");
    card->forbidden = true;
    assert_false(kms_display.open(&options));
    assert_said("/dev/dri/card1: permission denied");
    card->present = false;
    assert_false(kms_display.open(&options));
    assert_said("/dev/dri/card0: this device cannot drive a screen");
    fake.cards[0].present = false;
    assert_false(kms_display.open(&options));
    assert_said("no graphics card was found");
}

TEST(a_kiosk_waits_for_a_busy_card_and_says_so_once)
{
    options.kiosk = card->busy = true;
    start();
    assert_near(play(5000).ticks, 300, 1);
    assert_false(status->visible);
    assert_said("waiting for a screen");
    card->busy = false;
    play(600);
    assert_showing("HDMI-A-2", 1366);
}

TEST(a_vblank_near_60_hz_gets_exactly_one_tick)
{
    const double rates[] = {60, 59.94, 59.75, 60.25};
    start();
    for (int i = 0; i < COUNT_OF(rates); i++) {
        card->hertz = rates[i];
        play(3000);
        Tally tally = play(30000);
        assert_near(tally.frames, 30 * rates[i], 1.5);
        assert_int_equal(tally.uneven_frames, 0);
    }
}

TEST(any_other_screen_gets_60_ticks_a_second)
{
    const double rates[] = {0, 5, 24, 30, 50, 59.5, 60.5, 75, 144};
    start();
    for (int i = 0; i < COUNT_OF(rates); i++) {
        card->hertz = rates[i];
        play(8000);
        Tally tally = play(10000);
        assert_near(tally.ticks, 600, 3.5);
        assert_near(tally.frames, rates[i] > 0 && rates[i] < 60 ? 10 * rates[i] : 600, 2);
    }
    assert_int_equal(fake.mode_sets, SURFACE_BUFFERS);
}

TEST(light_frames_start_late_and_heavy_ones_early)
{
    start();
    Tally light = play(20000);
    assert_between(light.input_age, MILLISECONDS(3), MILLISECONDS(5));
    assert_int_equal(status->missed_flips, 0);
    work = MILLISECONDS(14);
    assert_near(play(10000).ticks, 600, 1);
    assert_int_equal(status->missed_flips, 1);
}

TEST(a_key_is_shown_within_a_refresh_on_average_and_two_at_worst)
{
    const double rates[] = {24, 50, 59.94, 60, 75, 100};
    start();
    for (int i = 0; i < COUNT_OF(rates); i++) {
        kms_display.close();
        fake.slow_calls_on_main_thread = 0;
        card->hertz = rates[i];
        key_interval = 144158000; // in step with none of them
        start();
        uint32_t missed = status->missed_flips;
        Tally tally = play(60000);
        assert_near(tally.ticks, 3600, 5);
        assert_int_equal(status->missed_flips, missed);
        int64_t mean = tally.key_total / tally.keys;
        assert_between(mean, 0.5e9 / rates[i], 1e9 / rates[i]);
        assert_between(tally.key_worst, 1e9 / rates[i], 2e9 / rates[i]);
        assert_near(latency_mean(tally.latency), mean / 1e3, 200);
        assert_between(tally.latency.worst - tally.key_worst / 1e3, -1, 2000);
    }
}

TEST(a_stream_of_keys_does_not_speed_the_game_up)
{
    card->hertz = 144;
    key_interval = 1;
    start();
    assert_near(play(10000).ticks, 600, 1);
}

TEST(a_screen_with_no_vblank_claims_no_latency)
{
    card->hertz = 0;
    start();
    assert_int_equal(play(1000).latency.span, 0);
}

static void play_heavy_frame(int milliseconds)
{
    work = MILLISECONDS(milliseconds);
    play(1);
    work = MILLISECONDS(1);
}

TEST(room_is_kept_for_a_new_scene_until_none_has_come_for_minutes)
{
    assert_true(kms_display.open(&options));
    play_heavy_frame(5);
    for (int scene = 0; scene < 10; scene++) {
        assert_between(latency_mean(play(30000).latency), 0, TICK_NANOSECONDS / 1e3);
        play_heavy_frame(5);
    }
    assert_between(play(300000).input_age, MILLISECONDS(3), MILLISECONDS(4) + TELEVISION_BLANKING);
    assert_int_equal(status->missed_flips, 0);
}

TEST(one_heavy_frame_costs_under_half_a_refresh_but_a_habit_of_them_is_allowed_for)
{
    start();
    play_heavy_frame(11);
    assert_between(play(100).input_age, MILLISECONDS(3), TICK_NANOSECONDS / 2.0);
    assert_int_equal(status->missed_flips, 1);
    for (int i = 0; i < 200; i++) {
        play_heavy_frame(11);
        play(2000);
    }
    assert_between(status->missed_flips, 2, 200 * 120 / 500.0);
}

TEST(a_slow_board_with_uneven_frames_misses_next_to_nothing)
{
    Random random = random_seeded(1);
    card->flip_work = MILLISECONDS(1);
    start();
    for (int frame = 0; frame < 20000; frame++) {
        int tenths = random_chance(&random, 1) ? 130 : random_between(&random, 40, 70);
        work = MILLISECONDS(tenths) / 10;
        play(1);
    }
    assert_between(status->missed_flips, 0, 20000 / 1000.0);
}

TEST(a_driver_that_is_slow_to_flip_is_given_longer)
{
    start();
    for (int milliseconds = 4; milliseconds <= 14; milliseconds += 5) {
        card->flip_work = MILLISECONDS(milliseconds);
        play(2000);
        uint32_t missed = status->missed_flips;
        Tally tally = play(200000);
        assert_between(status->missed_flips - missed, 0, tally.frames / 1000.0);
        assert_between(tally.input_age, card->flip_work, card->flip_work + MILLISECONDS(3));
    }
}

TEST(slow_frames_are_made_up_but_a_long_stall_is_not)
{
    start();
    work = MILLISECONDS(20);
    assert_near(play(10000).ticks, 600, 2);
    assert_near(status->missed_flips, 300, 2);
    fake.now += MILLISECONDS(60000);
    assert_int_equal(kms_display.wait(), PACER_CATCH_UP_TICKS);
}

TEST(an_uploading_driver_is_sent_only_what_changed)
{
    card->hertz = 0;
    card->takes_dirty = true;
    start();
    assert_int_equal(card->flips, 0);
    assert_ptr_equal(surface.pixels, fake.mapping_of[card->on_show]);
    assert_int_equal(card->clip_count, 1);
    assert_memory_equal(&card->first_clip, (&(drmModeClip){10, 20, 40, 60}), sizeof(drmModeClip));

    card->flip_error = ENOMEM;
    play(30);
    card->flip_error = card->uploads = damage.count = 0;
    play(500);
    assert_int_equal(card->uploads, 1); // everything, once, and then nothing for a still picture
    assert_int_equal(card->clip_count, 0);
}

TEST(a_card_with_a_vblank_flips_even_if_it_takes_dirty_rectangles)
{
    card->takes_dirty = true;
    start();
    assert_near(card->flips, 60, 2);
}

TEST(a_refused_flip_is_tried_again_and_a_dead_crtc_is_set_again)
{
    start();
    uint32_t epoch = surface.epoch;
    card->flip_error = EBUSY;
    play(50);
    card->flip_error = 0;
    assert_near(play(1000).frames, 60, 1);
    assert_int_equal(surface.epoch, epoch);

    card->flip_error = EBUSY;
    play(1000);
    assert_int_equal(card->flip_error, 0);
    assert_int_not_equal(surface.epoch, epoch);
}

static void set_asleep(bool asleep)
{
    options.asleep = asleep;
    kms_display.configure(&options);
}

TEST(a_sleeping_screen_is_off_while_ticks_go_on_and_wakes_at_once)
{
    start();
    int probes = fake.probes;
    set_asleep(true);
    fake.hotplug = true;
    Tally night = play(10000);
    assert_true(card->in_standby && status->visible);
    assert_near(night.ticks, 600, 2);
    assert_int_equal(night.frames, 0);
    assert_int_equal(fake.probes, probes);

    set_asleep(false);
    assert_true(play(40).frames > 0);
    assert_false(card->in_standby);
    assert_int_equal(status->missed_flips, 0);
}

TEST(a_screen_with_no_standby_goes_on_taking_frames)
{
    card->refuses_standby = true;
    start();
    set_asleep(true);
    assert_near(play(1000).frames, 60, 2);
    assert_int_equal(fake.mode_sets, SURFACE_BUFFERS + 1);
}

TEST(a_flip_is_asked_for_before_the_blanking_begins)
{
    card->connectors[1] = composite();
    card->flip_work = MILLISECONDS(2) + 1428571;
    start();
    assert_true(status->interlaced_television);
    play(300000);
    assert_int_equal(status->missed_flips, 0);
}

TEST(a_lost_flip_event_times_out)
{
    start();
    card->loses_events = true;
    assert_near(play(1500).ticks, 90, 4);
    assert_near(play(1000).frames, 60, 1);
}

TEST(probes_only_on_hotplug_and_keeps_an_unchanged_screen)
{
    start();
    fake.probes = 0;
    play(10000);
    assert_int_equal(fake.probes, 0);
    fake.hotplug = true;
    assert_near(play(1000).frames, 60, 1);
    assert_int_equal(fake.probes, 1);
    assert_int_equal(fake.mode_sets, SURFACE_BUFFERS);
}

TEST(follows_a_screen_to_another_socket)
{
    start();
    card->connectors[1].connection = DRM_MODE_DISCONNECTED;
    fake.hotplug = true;
    assert_near(play(1000).ticks, 60, 1);
    assert_false(status->visible);
    card->connectors[0] = television();
    fake.hotplug = true;
    assert_showing("HDMI-A-1", 1366);
}

TEST(a_swapped_screen_or_a_bad_link_gets_its_mode_set)
{
    start();
    card->connectors[1].modes[0] = progressive(1920, 1080, 60);
    fake.hotplug = true;
    assert_showing("HDMI-A-2", 1920);
    card->connectors[1].link_status = DRM_MODE_LINK_STATUS_BAD;
    fake.hotplug = true;
    play(200);
    assert_int_equal(card->connectors[1].link_status, DRM_MODE_LINK_STATUS_GOOD);
}

TEST(a_replaced_card_is_noticed_even_without_an_event)
{
    start();
    fake.cards[2] = (FakeCard){.present = true, .connectors[0] = television()};
    card->present = false;
    assert_showing("HDMI-A-1", 1366);
}

TEST(changes_mode_on_request_and_only_then)
{
    start();
    kms_display.configure(&options);
    play(200);
    assert_int_equal(fake.mode_sets, SURFACE_BUFFERS);
    options.mode = (VideoMode){640, 480, 60};
    kms_display.configure(&options);
    assert_showing("HDMI-A-2", 640);
    options.mode = (VideoMode){800, 600, 0};
    kms_display.configure(&options);
    assert_showing("HDMI-A-2", 1366);
    assert_said("cannot show 800x600, so it shows 1366x768@60");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KMS_TEST(finds_the_screen_and_restores_the_console),
        KMS_TEST(a_panel_on_a_later_card_beats_composite_and_says_how_it_is_mounted),
        KMS_TEST(composite_gives_way_to_a_television_switched_on_late),
        KMS_TEST(a_laptop_uses_an_external_screen_while_it_has_one),
        KMS_TEST(a_named_connector_wins_and_an_empty_one_is_passed_over),
        KMS_TEST(nothing_of_a_desktop_stays_on_the_screen),
        KMS_TEST(takes_the_format_that_the_card_prefers_or_accepts),
        KMS_TEST(short_of_memory_it_takes_a_smaller_mode),
        KMS_TEST(each_failure_has_its_own_message),
        KMS_TEST(a_kiosk_waits_for_a_busy_card_and_says_so_once),
        KMS_TEST(a_vblank_near_60_hz_gets_exactly_one_tick),
        KMS_TEST(any_other_screen_gets_60_ticks_a_second),
        KMS_TEST(light_frames_start_late_and_heavy_ones_early),
        KMS_TEST(a_key_is_shown_within_a_refresh_on_average_and_two_at_worst),
        KMS_TEST(a_stream_of_keys_does_not_speed_the_game_up),
        KMS_TEST(a_screen_with_no_vblank_claims_no_latency),
        KMS_TEST(room_is_kept_for_a_new_scene_until_none_has_come_for_minutes),
        KMS_TEST(one_heavy_frame_costs_under_half_a_refresh_but_a_habit_of_them_is_allowed_for),
        KMS_TEST(a_slow_board_with_uneven_frames_misses_next_to_nothing),
        KMS_TEST(a_driver_that_is_slow_to_flip_is_given_longer),
        KMS_TEST(slow_frames_are_made_up_but_a_long_stall_is_not),
        KMS_TEST(an_uploading_driver_is_sent_only_what_changed),
        KMS_TEST(a_card_with_a_vblank_flips_even_if_it_takes_dirty_rectangles),
        KMS_TEST(a_refused_flip_is_tried_again_and_a_dead_crtc_is_set_again),
        KMS_TEST(a_sleeping_screen_is_off_while_ticks_go_on_and_wakes_at_once),
        KMS_TEST(a_screen_with_no_standby_goes_on_taking_frames),
        KMS_TEST(a_flip_is_asked_for_before_the_blanking_begins),
        KMS_TEST(a_lost_flip_event_times_out),
        KMS_TEST(probes_only_on_hotplug_and_keeps_an_unchanged_screen),
        KMS_TEST(follows_a_screen_to_another_socket),
        KMS_TEST(a_swapped_screen_or_a_bad_link_gets_its_mode_set),
        KMS_TEST(a_replaced_card_is_noticed_even_without_an_event),
        KMS_TEST(changes_mode_on_request_and_only_then),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
