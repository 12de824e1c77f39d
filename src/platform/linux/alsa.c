#include "platform/linux/alsa.h"

static SoundStatus known_status; // the main thread's copy

#if HEATLOCK_ALSA

#include "core/integer.h"
#include "core/ring.h"
#include "platform/clock.h"
#include "platform/linux/alsa_default.h"
#include "platform/linux/alsa_stream.h"
#include "platform/linux/sound_cards.h"
#include "platform/terminal.h"
#include "platform/thread.h"

#include <errno.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>

enum {
    ROUND_MS = ALSA_BUFFER_MS / 4,
    SCAN_MS = 1000,
    STALL_MS = 1000, // a card that takes nothing for this long is opened again
    LATE_MS = 40,
    // Opening a card can take long enough to leave a gap in the one that is playing.
    RETRY_WHILE_PLAYING_MS = 10000,
    REAL_TIME_PRIORITY = 10,
    KERNEL_ENOTSUPP = 524, // vc4's answer on a DVI screen; the C library has no name for it
};

typedef struct {
    char device[SOUND_NAME_MAX], connector[SOUND_NAME_MAX];
    uint32_t mode_sets;
} OutputChoice;

// All that the two threads share: routes go in and statuses come out.
static OutputChoice routes[4];
static SoundStatus statuses[4];
static Ring route_ring, status_ring;
static atomic_bool running;

// The main thread's.
static pthread_t thread;
static OutputChoice posted_route;

// The sound thread's, once it has started.
static struct Player {
    SoundSource *source;
    int frames_per_second;
    OutputChoice route;
    bool route_untried;
    bool has_default;
    AlsaStream stream;
    SoundStatus status, posted_status;
    SoundCards cards; // best first, as they were last tried
    int64_t next_scan_ms, next_retry_ms;
    int64_t fed_until_ms;
    char last_message[256];
} player;

static int64_t now_ms(void)
{
    return clock_nanoseconds() / NANOSECONDS_PER_MILLISECOND;
}

// A fault that lasts a month is reported once.
static void report(const char *device, const char *cause, const char *cure)
{
    char message[sizeof player.last_message];
    snprintf(message, sizeof message, "sound on %s: %s; %s", device, cause, cure);
    if (strcmp(message, player.last_message) != 0)
        terminal_complain("%s", message);
    memcpy(player.last_message, message, sizeof message);
}

static void report_failure(const char *device, int error)
{
    const char *cure = "trying again (check the cable, or set [audio] device)";
    if (error == -EBUSY)
        cure = "stop the other program, or share with [audio] device = default";
    if (error == -EACCES)
        cure = "add this user to the audio group and log in again";
    if (error == -KERNEL_ENOTSUPP)
        report(device, "this screen takes no sound", "use the jack or a USB sound card");
    else
        report(device, strerror(-error), cure);
}

static void stop_playing(void)
{
    alsa_stream_close(&player.stream);
    memset(player.status.playing_on, 0, SOUND_NAME_MAX);
}

static bool is_playing_on(const char *device)
{
    return player.stream.pcm && strcmp(device, player.status.playing_on) == 0;
}

// What is playing stops only once the new device has opened. Returns 0 or a negative errno.
static int move_to(const char *device)
{
    AlsaStream opened;
    int error = alsa_stream_open(&opened, device, player.frames_per_second);
    if (error < 0)
        return error;
    stop_playing();
    player.stream = opened;
    if (player.stream.buffer_ms > LATE_MS)
        report(device, "its buffer is over 40 ms", "a plughw: or hdmi: device may lag less");
    snprintf(player.status.playing_on, SOUND_NAME_MAX, "%s", device);
    player.fed_until_ms = now_ms();
    return 0;
}

static void play_on_named(const char *device, bool has_cards)
{
    if (is_playing_on(device))
        return;
    // Opening allocates. With no card, a named device (a sound server, say) gets one try.
    int error = has_cards || player.route_untried ? move_to(device) : 0;
    if (error)
        report_failure(device, error);
}

static int try_output(const SoundOutput *output)
{
    if (is_playing_on(output->device) || is_playing_on(output->fallback))
        return 0;
    int error = move_to(output->device);
    return error && output->fallback[0] ? move_to(output->fallback) : error;
}

// Goes down the list. Only the best output's refusal is reported.
static void play_on_best(const SoundCards *cards)
{
    player.next_retry_ms = INT64_MAX;
    for (int i = 0; i < cards->count; i++) {
        int error = try_output(&cards->outputs[i]);
        if (!error)
            return;
        if (i == 0)
            report_failure(cards->outputs[i].device, error);
        if (error != -KERNEL_ENOTSUPP)
            player.next_retry_ms = now_ms() + RETRY_WHILE_PLAYING_MS;
    }
    stop_playing();
    if (cards->count == 0 && cards->forbidden)
        report_failure("/dev/snd", -EACCES);
}

static bool same_outputs(const SoundCards *a, const SoundCards *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = strcmp(a->outputs[i].device, b->outputs[i].device) == 0;
    return same;
}

// Opening allocates, so with no card the default (a Bluetooth speaker, say) gets one try.
static void add_default(SoundCards *cards)
{
    if (!player.has_default || !(cards->count || player.route_untried || is_playing_on("default")))
        return;
    cards->count = int_min(cards->count + 1, SOUND_OUTPUTS_MAX);
    cards->outputs[cards->count - 1] = (SoundOutput){.device = "default", .kind = OUTPUT_DEFAULT};
}

static void choose_output(void)
{
    SoundCards cards;
    sound_cards_scan(&cards);
    add_default(&cards);
    player.status.output_count = cards.count;
    for (int i = 0; i < cards.count; i++) {
        memcpy(player.status.outputs[i], cards.outputs[i].device, SOUND_NAME_MAX);
        // vc4 asks the screen only as it is opened, so what it knows may be of the last screen.
        if (player.route_untried && cards.outputs[i].kind == OUTPUT_PI_HDMI)
            cards.outputs[i].speakerless = false;
    }
    sound_cards_rank(&cards, player.route.connector);

    if (player.route.device[0])
        play_on_named(player.route.device, cards.count > 0);
    else if (!player.stream.pcm || player.route_untried || now_ms() >= player.next_retry_ms ||
             !same_outputs(&cards, &player.cards))
        play_on_best(&cards);
    player.cards = cards;
    player.route_untried = false;
}

static void feed_card(int64_t now)
{
    int result = alsa_stream_feed(&player.stream, player.source);
    if (result > 0)
        player.fed_until_ms = now;
    else if (result == 0 && now - player.fed_until_ms > STALL_MS)
        result = -ETIMEDOUT;
    if (result < 0) {
        report_failure(player.status.playing_on, result);
        stop_playing();
    }
}

// Time passes for the music too, and old effects do not burst out when a card arrives.
static void feed_nobody(int64_t now)
{
    int16_t unheard[2 * ALSA_CHUNK_FRAMES];
    int64_t elapsed = now - player.fed_until_ms;
    int frames = (int)(elapsed < STALL_MS ? elapsed : STALL_MS) * player.frames_per_second / 1000;
    for (; frames > 0; frames -= ALSA_CHUNK_FRAMES)
        player.source(unheard, int_min(frames, ALSA_CHUNK_FRAMES));
    player.fed_until_ms = now;
}

static void take_routes(void)
{
    int slot;
    while ((slot = ring_to_read(&route_ring, COUNT_OF(routes))) != RING_NO_SLOT) {
        // vc4 works out its sound clock from the video mode only as a stream starts.
        // A device that was named may hold the card that is wanted now.
        if (routes[slot].mode_sets != player.route.mode_sets ||
            strcmp(routes[slot].device, player.route.device) != 0)
            stop_playing();
        player.route = routes[slot];
        player.route_untried = true;
        ring_read(&route_ring);
    }
}

static void post_status(void)
{
    int slot = ring_to_write(&status_ring, COUNT_OF(statuses));
    if (slot == RING_NO_SLOT ||
        memcmp(&player.status, &player.posted_status, sizeof player.status) == 0)
        return;
    statuses[slot] = player.posted_status = player.status;
    ring_written(&status_ring);
}

static void *play(void *unused)
{
    (void)unused;
    // Refused without the privilege, and then a busy machine may leave gaps.
    pthread_setschedparam(pthread_self(), SCHED_FIFO,
                          &(struct sched_param){.sched_priority = REAL_TIME_PRIORITY});
    player.has_default = alsa_default_is_set();
    player.fed_until_ms = now_ms();
    // The first route is on its way, and a card opened without it would be opened again.
    player.next_scan_ms = now_ms() + SCAN_MS;
    while (running) {
        take_routes();
        if (player.route_untried || now_ms() >= player.next_scan_ms) {
            choose_output();
            player.next_scan_ms = now_ms() + SCAN_MS;
        }
        if (player.stream.pcm)
            feed_card(now_ms());
        else
            feed_nobody(now_ms());
        post_status();
        nanosleep(&(struct timespec){.tv_nsec = ROUND_MS * NANOSECONDS_PER_MILLISECOND}, NULL);
    }
    stop_playing();
    return NULL;
}

static void alsa_open(SoundSource *source, int frames_per_second)
{
    player = (struct Player){.source = source, .frames_per_second = frames_per_second};
    running = true;
    if (!thread_start(&thread, play)) {
        running = false;
        fputs("heatlock: no sound, as its thread would not start; check ulimit -u\n", stderr);
    }
}

static void alsa_close(void)
{
    if (atomic_exchange(&running, false))
        pthread_join(thread, NULL);
    route_ring = status_ring = (Ring){0};
    posted_route = (OutputChoice){0};
    known_status = (SoundStatus){0};
}

static const SoundStatus *alsa_status(void)
{
    int slot;
    while ((slot = ring_to_read(&status_ring, COUNT_OF(statuses))) != RING_NO_SLOT) {
        known_status = statuses[slot];
        ring_read(&status_ring);
    }
    return &known_status;
}

static void alsa_route(const char *device, const DisplayStatus *screen)
{
    OutputChoice route = {.mode_sets = screen->mode_sets};
    snprintf(route.device, sizeof route.device, "%s", device);
    snprintf(route.connector, sizeof route.connector, "%s", screen->connector);
    int slot = ring_to_write(&route_ring, COUNT_OF(routes));
    if (slot == RING_NO_SLOT || memcmp(&route, &posted_route, sizeof route) == 0)
        return;
    routes[slot] = posted_route = route;
    ring_written(&route_ring);
}

#else

static void alsa_open(SoundSource *source, int frames_per_second)
{
    (void)source, (void)frames_per_second;
}

static void alsa_close(void)
{
}

static void alsa_route(const char *device, const DisplayStatus *screen)
{
    (void)device, (void)screen;
}

static const SoundStatus *alsa_status(void)
{
    return &known_status;
}

#endif

const SoundDriver alsa_sound = {alsa_open, alsa_close, alsa_route, alsa_status};
