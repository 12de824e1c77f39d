#include "platform/linux/evdev_feedback.h"

#include "platform/controls/panel/panel.h"
#include "platform/storage.h"
#include "platform/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define LEDS_FOLDER "/sys/class/leds"

// By the kernel's LED_* codes.
static const char *const keyboard_leds[] = {"num lock", "caps lock", "scroll lock"};

static struct {
    char name[INPUT_NAME_MAX];
    bool lit, complained;
} named_leds[LAMP_COUNT];

void evdev_feedback_prepare(Node *node)
{
    for (Rumble rumble = RUMBLE_NONE; rumble < RUMBLE_COUNT; rumble++) {
        struct ff_effect effect = {
            .type = FF_RUMBLE,
            .id = -1,
            .replay.length = RUMBLE_MILLISECONDS_MAX,
            .u.rumble = {rumble_motors(rumble).strong, rumble_motors(rumble).weak},
        };
        bool made = rumble != RUMBLE_NONE &&
                    libevdev_has_event_code(node->evdev, EV_FF, FF_RUMBLE) &&
                    ioctl(node->fd, EVIOCSFF, &effect) == 0;
        node->effects[rumble] = made ? effect.id : -1;
    }
}

static bool send_event(const Node *node, int type, int code, int value)
{
    struct input_event events[] = {{.type = (uint16_t)type, .code = (uint16_t)code, .value = value},
                                   {.type = EV_SYN}};
    return code >= 0 && write(node->fd, events, sizeof events) > 0;
}

// -1 if that is not the name of one.
static int keyboard_led(const char *name)
{
    for (int led = 0; name && led < COUNT_OF(keyboard_leds); led++)
        if (strcasecmp(name, keyboard_leds[led]) == 0)
            return led;
    return -1;
}

void evdev_feedback_node(Node *node, const Feedback *feedback)
{
    Rumble rumble = node->grabbed ? panel_rumble(node->device) : RUMBLE_NONE;
    if (rumble != node->rumble) {
        send_event(node, EV_FF, node->effects[node->rumble], 0);
        send_event(node, EV_FF, node->effects[rumble], 1);
        node->rumble = rumble;
    }
    // Without the grab the LEDs are the console's, and it sets them afresh when one ends.
    for (Lamp lamp = 0; lamp < LAMP_COUNT; lamp++) {
        int led = node->grabbed ? keyboard_led(feedback->leds[lamp]) : -1;
        int wanted = led < 0 ? 0 : 1 + 2 * led + feedback->lit[lamp];
        if (wanted != node->lamps[lamp] && led >= 0 &&
            libevdev_has_event_code(node->evdev, EV_LED, led))
            send_event(node, EV_LED, led, feedback->lit[lamp]);
        node->lamps[lamp] = wanted;
    }
}

// Opened each time, as a board of LEDs may be plugged in late. It is done here and now because a
// coin counter's pulse could not wait behind a save.
static void light_named_led(Lamp lamp, bool lit)
{
    const char *name = named_leds[lamp].name;
    const char *brightness = lit ? "255" : "0"; // the kernel clamps it
    char path[STORAGE_PATH_MAX];
    named_leds[lamp].lit = lit;
    if (!*name || storage_path(path, LEDS_FOLDER "/%s/brightness", name))
        return;
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if ((file < 0 || write(file, brightness, strlen(brightness)) < 0) &&
        !named_leds[lamp].complained) {
        named_leds[lamp].complained = true;
        terminal_complain("cannot light %s: %s; name num lock, caps lock, scroll lock or "
                          "an LED in " LEDS_FOLDER " that this user may write",
                          path, strerror(errno));
    }
    if (file >= 0)
        close(file);
}

void evdev_feedback_named_leds(const Feedback *feedback)
{
    for (Lamp lamp = 0; lamp < LAMP_COUNT; lamp++) {
        const char *name = feedback->leds[lamp];
        name = name && keyboard_led(name) < 0 ? name : "";
        bool renamed = strncmp(name, named_leds[lamp].name, INPUT_NAME_MAX - 1) != 0;
        if (renamed) {
            light_named_led(lamp, false);
            snprintf(named_leds[lamp].name, INPUT_NAME_MAX, "%s", name);
            named_leds[lamp].complained = false;
        }
        if (renamed || feedback->lit[lamp] != named_leds[lamp].lit)
            light_named_led(lamp, feedback->lit[lamp]);
    }
}

void evdev_feedback_close(void)
{
    evdev_feedback_named_leds(&(Feedback){0});
}
