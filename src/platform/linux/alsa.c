#include "platform/linux/alsa.h"

static SoundStatus known_status; // the main thread's copy

#if HEATLOCK_ALSA

#include "core/integer.h"
#include "core/ring.h"
#include "platform/clock.h"
#include "platform/linux/alsa_stream.h"
#include "platform/linux/sound_cards.h"
#include "platform/thread.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    ROUND_MS = ALSA_BUFFER_MS / 4,
    SCAN_MS = 1000,
    STALL_MS = 1000, // a card that takes nothing for this long is opened again
    LATE_MS = 40,
};

typedef struct {
    char device[SOUND_NAME_MAX], connector[SOUND_NAME_MAX];
} Route;

// All that the two threads share: routes go in and statuses come out.
static Route routes[4];
static SoundStatus statuses[4];
static Ring route_ring, status_ring;
static atomic_bool running;

// The main thread's.
static pthread_t thread;
static Route posted_route;

// The sound thread's, once it has started.
static struct Player {
    SoundSource *source;
    int frames_per_second;
    Route route;
    bool route_untried;
    AlsaStream stream;
    SoundStatus status, posted_status;
    int64_t next_scan_ms;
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
    snprintf(message, sizeof message, "heatlock: sound on %s: %s; %s\n", device, cause, cure);
    if (strcmp(message, player.last_message) != 0)
        fputs(message, stderr);
    memcpy(player.last_message, message, sizeof message);
}

static void report_failure(const char *device, int error)
{
    const char *cure = "trying again every second (check the cable, or set [audio] device)";
    if (error == -EBUSY)
        cure = "stop the other program, or share with [audio] device = default";
    if (error == -EACCES)
        cure = "add this user to the audio group and log in again";
    report(device, strerror(-error), cure);
}

static void stop_playing(void)
{
    alsa_stream_close(&player.stream);
    memset(player.status.playing_on, 0, SOUND_NAME_MAX);
}

static void start_playing(const char *device)
{
    int error = alsa_stream_open(&player.stream, device, player.frames_per_second);
    if (error < 0) {
        report_failure(device, error);
        return;
    }
    if (player.stream.buffer_ms > LATE_MS)
        report(device, "its buffer is over 40 ms", "a plughw: or hdmi: device may lag less");
    snprintf(player.status.playing_on, SOUND_NAME_MAX, "%s", device);
    player.fed_until_ms = now_ms();
}

static void choose_output(void)
{
    SoundCards cards;
    sound_cards_scan(&cards);
    player.status.output_count = cards.count;
    for (int i = 0; i < cards.count; i++)
        memcpy(player.status.outputs[i], cards.outputs[i].device, SOUND_NAME_MAX);

    const Route *route = &player.route;
    const char *device =
        route->device[0] ? route->device : sound_cards_choose(&cards, route->connector);
    if (strcmp(device, player.status.playing_on) != 0) {
        stop_playing();
        // Opening allocates. With no card, a named device (a sound server, say) gets one try.
        if (device[0] && (cards.count > 0 || player.route_untried))
            start_playing(device);
    }
    if (!device[0] && cards.forbidden)
        report_failure("/dev/snd", -EACCES);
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
    player.next_scan_ms = player.fed_until_ms = now_ms();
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
    posted_route = (Route){0};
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

static void alsa_route(const char *device, const char *connector)
{
    Route route = {0};
    snprintf(route.device, sizeof route.device, "%s", device);
    snprintf(route.connector, sizeof route.connector, "%s", connector);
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

static void alsa_route(const char *device, const char *connector)
{
    (void)device, (void)connector;
}

static const SoundStatus *alsa_status(void)
{
    return &known_status;
}

#endif

const SoundDriver alsa_sound = {alsa_open, alsa_close, alsa_route, alsa_status};
