// Decides what may pair with the image, and when. bluetoothd does the rest, reconnection included.
//
// The game writes lines to standard input:
//     open            pair with the first input device found within a minute
//     nearby          the same, but only with a gamepad that is close by
//     close
//     forget ID
// and reads lines from standard output:
//     radio yes|no    whether there is an adapter; begins a fresh list of pads
//     pad ID on|off NAME
//     window SECONDS  how long it stays open; 0 when closed
//     pairing NAME, and then paired NAME or failed NAME
//
// The machine is never discoverable, and says yes only to the one device that it chose itself.
#include "bluez.h"
#include "platform/clock.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define AGENT_PATH "/heatlock/agent"

enum {
    WINDOW_MILLISECONDS = 60000,
    ATTEMPT_MILLISECONDS = 30000,
    SERVICES_MILLISECONDS = 10000, // for a device that has paired to show that it is for input
    SHUN_MILLISECONDS = 10000,     // after a failure, so that another device gets its turn
    STEADY_MILLISECONDS = 4000,    // connected, to show that a Low Energy pad still has our key
    ROUND_MILLISECONDS = 500,
    NEARBY_DBM = -70, // free space gives about this at a few metres; a wall or a body takes more
    LINE_BYTES_MAX = 128,
};

typedef struct {
    Remote remote;     // its path is empty while there is no attempt
    sd_bus_slot *call; // the request that is under way
    int64_t give_up_at;
    bool needs_gamepad;
    int64_t connected_at; // 0 while it is not connected
} Attempt;

typedef struct {
    sd_bus *bus;
    Radio radio;
    bool stale;        // bluetoothd has announced a change since `radio` was read
    bool search_stuck; // the last request to start or stop one was refused
    bool nearby_only;  // nobody asked for this search
    int64_t window_ends_at, next_round_at;
    Attempt attempt;
    char shunned[OBJECT_PATH_MAX];
    int64_t shunned_until;
    char told_pads[(REMOTES_MAX + 1) * LINE_BYTES_MAX];
    int told_seconds;
} Pairing;

static int64_t milliseconds_now(void)
{
    return clock_nanoseconds() / NANOSECONDS_PER_MILLISECOND;
}

static bool is_open(const Pairing *pairing)
{
    return milliseconds_now() < pairing->window_ends_at;
}

static bool is_attempting(const Pairing *pairing)
{
    return pairing->attempt.remote.path[0] != '\0';
}

static const Remote *find_remote(const Radio *radio, const char *path)
{
    for (int i = 0; i < radio->count; i++) {
        if (strcmp(radio->remotes[i].path, path) == 0)
            return &radio->remotes[i];
    }
    return NULL;
}

// bluetoothd asks before it lets a device pair or use a service. All its questions name the device.
static int answer_bluetoothd(sd_bus_message *question, void *context, sd_bus_error *error)
{
    const Pairing *pairing = context;
    const char *path;
    if (sd_bus_message_read(question, "o", &path) <= 0) // Cancel or Release
        return sd_bus_reply_method_return(question, "");
    if (strcmp(path, pairing->attempt.remote.path) != 0)
        return sd_bus_error_set_const(error, "org.bluez.Error.Rejected", "not being paired");
    if (sd_bus_message_is_method_call(question, NULL, "RequestPinCode"))
        return sd_bus_reply_method_return(question, "s", "0000");
    return sd_bus_reply_method_return(question, "");
}

static void register_agent(sd_bus *bus)
{
    const char *manager = "org.bluez.AgentManager1";
    sd_bus_call_method(bus, BLUEZ, "/org/bluez", manager, "RegisterAgent", NULL, NULL, "os",
                       AGENT_PATH, "NoInputNoOutput");
    sd_bus_call_method(bus, BLUEZ, "/org/bluez", manager, "RequestDefaultAgent", NULL, NULL, "o",
                       AGENT_PATH);
}

static int note_change(sd_bus_message *signal, void *context, sd_bus_error *error)
{
    (void)signal, (void)error;
    ((Pairing *)context)->stale = true;
    return 0;
}

static void call_remote(Pairing *pairing, const char *method, sd_bus_message_handler_t answered)
{
    Attempt *attempt = &pairing->attempt;
    attempt->call = sd_bus_slot_unref(attempt->call);
    sd_bus_call_method_async(pairing->bus, &attempt->call, BLUEZ, attempt->remote.path,
                             BLUEZ_DEVICE, method, answered, pairing, "");
}

// Some pads hang up after pairing and call back, so a new pairing outlives a failed connection.
static int connect_answered(sd_bus_message *answer, void *context, sd_bus_error *error)
{
    (void)error;
    Attempt *attempt = &((Pairing *)context)->attempt;
    attempt->call = sd_bus_slot_unref(attempt->call);
    // Linux connects to a Low Energy pad by itself, so there an error may only mean "under way".
    bool old_key_refused = attempt->remote.paired && attempt->remote.classic &&
                           sd_bus_message_is_method_error(answer, NULL);
    attempt->give_up_at = old_key_refused ? 0 : milliseconds_now() + SERVICES_MILLISECONDS;
    return 0;
}

static int pair_answered(sd_bus_message *answer, void *context, sd_bus_error *error)
{
    (void)error;
    Pairing *pairing = context;
    if (sd_bus_message_is_method_error(answer, NULL)) {
        fprintf(stderr, "pairing: %s\n", sd_bus_message_get_error(answer)->message);
        pairing->attempt.give_up_at = 0;
    } else {
        call_remote(pairing, "Connect", connect_answered);
    }
    return 0;
}

// A pad that is paired already, and answers a search without connecting, has usually thrown its key
// away. If so the attempt fails, it is forgotten, and is found anew.
static bool wants_pairing(const Pairing *pairing, const Remote *remote)
{
    if (strcmp(remote->path, pairing->shunned) == 0 && milliseconds_now() < pairing->shunned_until)
        return false;
    if (pairing->nearby_only && (!remote->claims_gamepad || remote->strength < NEARBY_DBM))
        return false;
    return remote->answering && (!remote->paired || !remote->connected);
}

static void begin_attempt(Pairing *pairing)
{
    for (int i = 0; i < pairing->radio.count; i++) {
        const Remote *remote = &pairing->radio.remotes[i];
        if (!wants_pairing(pairing, remote))
            continue;
        pairing->attempt = (Attempt){.remote = *remote,
                                     .give_up_at = milliseconds_now() + ATTEMPT_MILLISECONDS,
                                     .needs_gamepad = pairing->nearby_only};
        printf("pairing %s\n", remote->name);
        if (remote->paired)
            call_remote(pairing, "Connect", connect_answered);
        else
            call_remote(pairing, "Pair", pair_answered);
        return;
    }
}

// A Low Energy pad without our key connects all the same, and is dropped a moment later.
static bool has_kept_its_key(Attempt *attempt, const Remote *remote)
{
    if (!attempt->remote.paired || attempt->remote.classic)
        return true;
    if (!remote || !remote->connected)
        attempt->connected_at = 0;
    else if (!attempt->connected_at)
        attempt->connected_at = milliseconds_now();
    return attempt->connected_at &&
           milliseconds_now() - attempt->connected_at >= STEADY_MILLISECONDS;
}

static void follow_attempt(Pairing *pairing)
{
    Attempt *attempt = &pairing->attempt;
    const Remote *remote = find_remote(&pairing->radio, attempt->remote.path);
    bool timed_out = milliseconds_now() >= attempt->give_up_at;
    bool accepted = !timed_out && !attempt->call && remote && remote->paired && remote->offers_hid;
    // Once connected, a device may describe itself anew.
    accepted = accepted && (remote->claims_gamepad || !attempt->needs_gamepad);
    accepted = has_kept_its_key(attempt, remote) && accepted;
    if (accepted && !remote->trusted) {
        bluez_set(pairing->bus, remote->path, BLUEZ_DEVICE, "Trusted", true);
        attempt->give_up_at = milliseconds_now() + SERVICES_MILLISECONDS;
        return;
    }
    if (accepted) {
        printf("paired %s\n", remote->name);
        pairing->window_ends_at = 0;
    } else if (timed_out) {
        bluez_remove(pairing->bus, &attempt->remote);
        printf("failed %s\n", attempt->remote.name);
        memcpy(pairing->shunned, attempt->remote.path, sizeof pairing->shunned);
        pairing->shunned_until =
            attempt->remote.paired ? 0 : milliseconds_now() + SHUN_MILLISECONDS;
    } else {
        return;
    }
    sd_bus_slot_unref(attempt->call);
    *attempt = (Attempt){0};
    pairing->stale = true; // one more round, to stop the search
}

// Only a finished attempt makes a device trusted, so these are what a power cut left half done.
static void drop_untrusted(const Pairing *pairing)
{
    for (int i = 0; i < pairing->radio.count; i++) {
        const Remote *remote = &pairing->radio.remotes[i];
        if (remote->paired && !remote->trusted)
            bluez_remove(pairing->bus, remote);
    }
}

static void tell_game(Pairing *pairing)
{
    const Radio *radio = &pairing->radio;
    char pads[sizeof pairing->told_pads];
    int length = snprintf(pads, sizeof pads, "radio %s\n", radio->adapter.powered ? "yes" : "no");
    for (const Remote *remote = radio->remotes; remote < radio->remotes + radio->count; remote++) {
        if (remote->trusted)
            length += snprintf(pads + length, sizeof pads - length, "pad %s %s %s\n", remote->path,
                               remote->connected ? "on" : "off", remote->name);
    }
    if (strcmp(pads, pairing->told_pads) != 0) {
        // bluetoothd writes its files after it has answered, and has by now. The plug may be
        // pulled as soon as the screen shows the change.
        sync();
        fputs(pads, stdout);
    }
    memcpy(pairing->told_pads, pads, length + 1);

    int64_t left = pairing->window_ends_at - milliseconds_now();
    int seconds = left > 0 ? (int)((left + 999) / 1000) : 0;
    if (seconds != pairing->told_seconds)
        printf("window %d\n", seconds);
    pairing->told_seconds = seconds;
    fflush(stdout);
}

// If the controller is once late to stop a search, Linux stays in mid-stop and never starts
// another, while bluetoothd says that it is searching. Switching off clears that. It also drops
// every pad, so it waits until a search is wanted.
static void tend_search(Pairing *pairing)
{
    const Adapter *adapter = &pairing->radio.adapter;
    if (pairing->search_stuck && is_open(pairing) && !is_attempting(pairing)) {
        fputs("pairing: the search is stuck; switching Bluetooth off and on\n", stderr);
        bluez_set(pairing->bus, adapter->path, BLUEZ_ADAPTER, "Powered", false);
        bluez_set(pairing->bus, adapter->path, BLUEZ_ADAPTER, "Powered", true);
        pairing->search_stuck = false;
    } else if (adapter->discovering != is_open(pairing)) {
        pairing->search_stuck = !bluez_discover(pairing->bus, adapter, is_open(pairing));
    }
}

static void run_round(Pairing *pairing)
{
    const Adapter *adapter = &pairing->radio.adapter;
    bool had_adapter = adapter->powered;
    pairing->stale = false;
    bluez_read(pairing->bus, &pairing->radio);
    if (adapter->path[0] && !adapter->powered)
        bluez_set(pairing->bus, adapter->path, BLUEZ_ADAPTER, "Powered", true);
    if (adapter->powered && !had_adapter)
        register_agent(pairing->bus);

    bool pairable = is_open(pairing) || is_attempting(pairing);
    if (adapter->powered && adapter->pairable != pairable)
        bluez_set(pairing->bus, adapter->path, BLUEZ_ADAPTER, "Pairable", pairable);
    if (adapter->powered)
        tend_search(pairing);

    if (is_attempting(pairing)) {
        follow_attempt(pairing);
    } else {
        drop_untrusted(pairing);
        if (is_open(pairing) && adapter->discovering)
            begin_attempt(pairing);
    }
    tell_game(pairing);
}

static void obey(Pairing *pairing, const char *line)
{
    const char forget[] = "forget ";
    bool nearby = strcmp(line, "nearby") == 0;
    if (nearby || strcmp(line, "open") == 0) {
        pairing->nearby_only = nearby;
        // Asked again, it starts afresh: only a stop shows that a search is stuck.
        if (is_open(pairing) && pairing->radio.adapter.discovering && !is_attempting(pairing))
            pairing->search_stuck = !bluez_discover(pairing->bus, &pairing->radio.adapter, false);
        pairing->window_ends_at = milliseconds_now() + WINDOW_MILLISECONDS;
    } else if (strcmp(line, "close") == 0) {
        pairing->window_ends_at = 0;
    } else if (strncmp(line, forget, strlen(forget)) == 0) {
        const Remote *remote = find_remote(&pairing->radio, line + strlen(forget));
        if (remote)
            bluez_remove(pairing->bus, remote);
    }
    pairing->stale = true;
}

int main(void)
{
    static Pairing pairing = {.stale = true};
    if (sd_bus_open_system(&pairing.bus) < 0) {
        fputs("pairing: D-Bus is not running\n", stderr);
        return EXIT_FAILURE;
    }
    sd_bus_add_object(pairing.bus, NULL, AGENT_PATH, answer_bluetoothd, &pairing);
    sd_bus_add_match(pairing.bus, NULL, "type='signal'", note_change, &pairing);
    setvbuf(stdin, NULL, _IONBF, 0); // or poll would not see a second line

    for (;;) {
        int handled;
        while ((handled = sd_bus_process(pairing.bus, NULL)) > 0)
            continue;
        if (handled < 0)
            return EXIT_FAILURE;
        bool busy = pairing.stale || pairing.told_seconds || is_attempting(&pairing);
        if (busy && milliseconds_now() >= pairing.next_round_at) {
            run_round(&pairing);
            pairing.next_round_at = milliseconds_now() + ROUND_MILLISECONDS;
            continue;
        }
        struct pollfd sources[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                                   {.fd = sd_bus_get_fd(pairing.bus), .events = POLLIN}};
        poll(sources, 2, busy ? ROUND_MILLISECONDS : -1);
        char line[LINE_BYTES_MAX];
        if (!sources[0].revents)
            continue;
        if (!fgets(line, sizeof line, stdin))
            return EXIT_SUCCESS;
        line[strcspn(line, "\n")] = '\0';
        obey(&pairing, line);
    }
}
