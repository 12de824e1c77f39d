// A classic Bluetooth gamepad on one of btvirt's virtual controllers: bluetooth_pad KIND
// KIND is pad, keyboard (by class), speaker (by class and services) or impostor (a pad's class, and
// no HID service).
//
// It obeys lines on standard input, and prints what happens to it.
//     pair      forget the key, and answer searches
//     key HEX   take the key that an earlier run printed
//     call      connect to the machine, as a pad does when it is switched on
//     off
//     hold N Y  these buttons, as a bit mask, and the stick this far down, from -127 to 127
#include <poll.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define BYTES(...) (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})
#define LOW_HIGH(value) (uint8_t)(value), (uint8_t)((value) >> 8)
#define HIGH_LOW(value) (uint8_t)((value) >> 8), (uint8_t)(value)
#define MACHINE 0x00, 0x00, 0x00, 0x01, 0xaa, 0x00 // btvirt's first address, low byte first

enum {
    PACKET_COMMAND = 1,
    PACKET_DATA = 2,
    PACKET_EVENT = 4,
    KEY_BYTES = 16,
    CHANNEL_SIGNALS = 1,
    FIRST_CHANNEL = 0x40, // ours are numbered from here, by service
    SERVICE_SDP = 0x01,
    SERVICE_HID_CONTROL = 0x11,
    SERVICE_HID_REPORTS = 0x13,
};

// HCI commands and events, and L2CAP signals, as the core specification numbers them.
enum {
    CREATE_CONNECTION = 0x0405,
    DISCONNECT = 0x0406,
    ACCEPT_CONNECTION = 0x0409,
    LINK_KEY_REPLY = 0x040b,
    NO_LINK_KEY = 0x040c,
    AUTHENTICATE = 0x0411,
    ENCRYPT = 0x0413,
    IO_CAPABILITY_REPLY = 0x042b,
    CONFIRM = 0x042c,
    WRITE_NAME = 0x0c13,
    WRITE_SCAN = 0x0c1a,
    WRITE_CLASS = 0x0c24,
    WRITE_SIMPLE_PAIRING = 0x0c56,

    CONNECTED = 0x03,
    CONNECTION_REQUESTED = 0x04,
    DISCONNECTED = 0x05,
    AUTHENTICATED = 0x06,
    ENCRYPTED = 0x08,
    LINK_KEY_WANTED = 0x17,
    NEW_LINK_KEY = 0x18,
    IO_CAPABILITY_WANTED = 0x31,
    CONFIRMATION_WANTED = 0x33,

    OPEN = 0x02,
    OPENED = 0x03,
    CONFIGURE = 0x04,
    CONFIGURED = 0x05,
    CLOSE = 0x06,
    CLOSED = 0x07,
    ASK_FEATURES = 0x0a,
    FEATURES = 0x0b,
};

// clang-format off
static const uint8_t hid_record[] = {
    0x09, 0x00, 0x00, 0x0a, 0x00, 0x01, 0x00, 0x00,             // handle
    0x09, 0x00, 0x01, 0x35, 3, 0x19, 0x11, 0x24,                // class: HID
    0x09, 0x00, 0x04, 0x35, 13, 0x35, 6, 0x19, 0x01, 0x00,      // over L2CAP
        0x09, 0x00, SERVICE_HID_CONTROL, 0x35, 3, 0x19, 0x00, 0x11,
    0x09, 0x02, 0x05, 0x28, 1,                                  // it reconnects by itself
    0x09, 0x02, 0x06, 0x35, 42, 0x35, 40, 0x08, 0x22, 0x25, 36, // report descriptor:
        0x05, 0x01, 0x09, 0x05, 0xa1, 0x01,                     // a gamepad
        0x09, 0x30, 0x09, 0x31, 0x15, 0x81, 0x25, 0x7f, 0x75, 8, 0x95, 2, 0x81, 0x02, // X, Y
        0x05, 0x09, 0x19, 1, 0x29, 16, 0x14, 0x25, 1, 0x75, 1, 0x95, 16, 0x81, 0x02,  // buttons
        0xc0,
};
// clang-format on

static struct {
    int controller;
    bool has_hid, has_key, calling;
    uint8_t key[KEY_BYTES];
    uint16_t link;
    uint16_t far_channels[SERVICE_HID_REPORTS + 1];
} pad;

static void send_parts(const uint8_t *head, size_t head_size, const uint8_t *body, size_t size)
{
    uint8_t packet[512];
    memcpy(packet, head, head_size);
    memcpy(packet + head_size, body, size);
    if (write(pad.controller, packet, head_size + size) < 0)
        exit(EXIT_FAILURE);
}

static void command(int code, const uint8_t *body, size_t size)
{
    send_parts(BYTES(PACKET_COMMAND, LOW_HIGH(code), (uint8_t)size), body, size);
}

static void send_on(int channel, const uint8_t *body, size_t size)
{
    send_parts(BYTES(PACKET_DATA, LOW_HIGH(pad.link), LOW_HIGH(size + 4), LOW_HIGH(size),
                     LOW_HIGH(channel)),
               body, size);
}

static void send_signal(uint8_t code, uint8_t id, const uint8_t *body, size_t size)
{
    uint8_t signal[32] = {code, id, LOW_HIGH(size)};
    memcpy(signal + 4, body, size);
    send_on(CHANNEL_SIGNALS, signal, size + 4);
}

static uint16_t word_at(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static void open_channel(int service)
{
    send_signal(OPEN, (uint8_t)service,
                BYTES(LOW_HIGH(service), LOW_HIGH(FIRST_CHANNEL + service)));
}

static void configure(int service, uint16_t far_channel)
{
    pad.far_channels[service] = far_channel;
    send_signal(CONFIGURE, (uint8_t)(0x80 | service), BYTES(LOW_HIGH(far_channel), 0, 0));
}

static void take_signal(uint8_t code, uint8_t id, const uint8_t *body)
{
    uint16_t first = word_at(body), second = word_at(body + 2);
    if (code == ASK_FEATURES) {
        send_signal(FEATURES, id, BYTES(LOW_HIGH(first), 1, 0)); // not supported
    } else if (code == OPEN && first <= SERVICE_HID_REPORTS) {
        send_signal(OPENED, id,
                    BYTES(LOW_HIGH(FIRST_CHANNEL + first), LOW_HIGH(second), 0, 0, 0, 0));
        configure(first, second);
    } else if (code == OPENED && word_at(body + 4) == 0) {
        configure(second - FIRST_CHANNEL, first);
    } else if (code == OPENED && word_at(body + 4) > 1) { // 1 is "wait"
        puts("refused");
    } else if (code == CONFIGURE) {
        int service = first - FIRST_CHANNEL;
        send_signal(CONFIGURED, id, BYTES(LOW_HIGH(pad.far_channels[service]), 0, 0, 0, 0));
        if (service == SERVICE_HID_CONTROL && pad.calling)
            open_channel(SERVICE_HID_REPORTS);
        if (service == SERVICE_HID_REPORTS)
            puts("playing");
    } else if (code == CLOSE) {
        send_signal(CLOSED, id, body, 4);
    }
}

// Every request is a search with attributes. The record answers one for L2CAP or for HID.
static void answer_sdp(const uint8_t *request)
{
    int wanted = request[8] << 8 | request[9];
    size_t record = pad.has_hid && (wanted == 0x0100 || wanted == 0x1124) ? sizeof hid_record : 0;
    size_t records = record ? record + 2 : 0;
    uint8_t answer[256] = {
        0x07, request[1],      request[2], HIGH_LOW(records + 5), HIGH_LOW(records + 2),
        0x35, (uint8_t)records};
    if (record) {
        memcpy(answer + 9, BYTES(0x35, sizeof hid_record));
        memcpy(answer + 11, hid_record, record);
    }
    send_on(pad.far_channels[SERVICE_SDP], answer, records + 10);
}

static void give_key(void)
{
    uint8_t reply[6 + KEY_BYTES] = {MACHINE};
    memcpy(reply + 6, pad.key, KEY_BYTES);
    command(pad.has_key ? LINK_KEY_REPLY : NO_LINK_KEY, reply, pad.has_key ? sizeof reply : 6);
}

static void keep_key(const uint8_t *key)
{
    pad.has_key = true;
    memcpy(pad.key, key, KEY_BYTES);
    printf("key ");
    for (int i = 0; i < KEY_BYTES; i++)
        printf("%02x", key[i]);
    puts("");
}

static void take_event(uint8_t code, const uint8_t *body)
{
    bool failed = body[0] != 0;
    if (code == CONNECTION_REQUESTED) {
        pad.calling = false;
        puts("called");
        command(ACCEPT_CONNECTION, BYTES(MACHINE, 1));
    } else if ((code == CONNECTED || code == AUTHENTICATED) && failed) {
        puts("refused");
    } else if (code == CONNECTED) {
        pad.link = word_at(body + 1);
        if (pad.calling)
            command(AUTHENTICATE, BYTES(LOW_HIGH(pad.link)));
    } else if (code == AUTHENTICATED && pad.calling) {
        command(ENCRYPT, BYTES(LOW_HIGH(pad.link), 1));
    } else if (code == ENCRYPTED && pad.calling) {
        sleep(1); // Linux refuses channels until it has read the size of the key
        open_channel(SERVICE_HID_CONTROL);
    } else if (code == LINK_KEY_WANTED) {
        give_key();
    } else if (code == IO_CAPABILITY_WANTED) {
        command(IO_CAPABILITY_REPLY, BYTES(MACHINE, 3, 0, 2)); // no input or output; bonding
    } else if (code == CONFIRMATION_WANTED) {
        command(CONFIRM, BYTES(MACHINE));
    } else if (code == NEW_LINK_KEY) {
        keep_key(body + 6);
    } else if (code == DISCONNECTED) {
        puts("disconnected");
    }
}

static void receive(uint8_t *bytes, size_t size)
{
    if (size && recv(pad.controller, bytes, size, MSG_WAITALL) != (ssize_t)size)
        exit(EXIT_FAILURE);
}

static void take_packet(void)
{
    static uint8_t body[UINT16_MAX];
    uint8_t head[5];
    receive(head, 3);
    if (head[0] == PACKET_EVENT) {
        receive(body, head[2]);
        take_event(head[1], body);
        return;
    }
    receive(head + 3, 2);
    receive(body, word_at(head + 3));
    if (word_at(body + 2) == CHANNEL_SIGNALS)
        take_signal(body[4], body[5], body + 8);
    else if (word_at(body + 2) == FIRST_CHANNEL + SERVICE_SDP)
        answer_sdp(body + 4);
}

static void obey(const char *line)
{
    if (strcmp(line, "pair\n") == 0) {
        pad.has_key = false;
        command(WRITE_SCAN, BYTES(3));
    } else if (strncmp(line, "key ", 4) == 0) {
        pad.has_key = true;
        for (int i = 0; i < KEY_BYTES; i++)
            pad.key[i] = (uint8_t)strtol((char[]){line[4 + 2 * i], line[5 + 2 * i], 0}, NULL, 16);
    } else if (strcmp(line, "call\n") == 0) {
        pad.calling = true;
        command(CREATE_CONNECTION, BYTES(MACHINE, 0x18, 0xcc, 1, 0, 0, 0, 1));
    } else if (strcmp(line, "off\n") == 0) {
        command(WRITE_SCAN, BYTES(0));
        command(DISCONNECT, BYTES(LOW_HIGH(pad.link), 0x13));
    } else if (strncmp(line, "hold ", 5) == 0) {
        char *rest;
        long buttons = strtol(line + 5, &rest, 0);
        uint8_t down = (uint8_t)strtol(rest, NULL, 0);
        send_on(pad.far_channels[SERVICE_HID_REPORTS], BYTES(0xa1, 0, down, LOW_HIGH(buttons)));
    }
}

int main(int count, char *arguments[])
{
    const struct sockaddr_un address = {AF_UNIX, "/tmp/bt-server-bredr"};
    pad.controller = socket(AF_UNIX, SOCK_STREAM, 0);
    if (count != 2 || connect(pad.controller, (const struct sockaddr *)&address, sizeof address))
        return EXIT_FAILURE;
    setvbuf(stdin, NULL, _IONBF, 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool is_keyboard = strcmp(arguments[1], "keyboard") == 0;
    pad.has_hid = is_keyboard || strcmp(arguments[1], "pad") == 0;
    bool is_speaker = strcmp(arguments[1], "speaker") == 0;
    char name[248] = "";
    snprintf(name, sizeof name, "Emulated %s", arguments[1]);
    command(WRITE_NAME, (const uint8_t *)name, sizeof name);
    command(WRITE_CLASS, BYTES(is_speaker    ? 0x14
                               : is_keyboard ? 0x40
                                             : 0x08,
                               is_speaker ? 0x04 : 0x25, 0));
    command(WRITE_SIMPLE_PAIRING, BYTES(1));

    for (char line[64];;) {
        struct pollfd sources[] = {{STDIN_FILENO, POLLIN}, {pad.controller, POLLIN}};
        poll(sources, 2, -1);
        if (sources[1].revents)
            take_packet();
        else if (fgets(line, sizeof line, stdin))
            obey(line);
        else
            return EXIT_SUCCESS;
    }
}
