// The controls of 3_input.c, word for word, for the later examples to start from.
#pragma once

#include "screen.h"

#include <glob.h>
#include <libevdev/libevdev.h>

enum {
    DEVICES_MAX = 32
};

typedef struct {
    struct libevdev *devices[DEVICES_MAX];
    int count;
    int x, y; // of the pointer, in screen pixels
} Controls;

// A device's name says little, and one device may have several nodes. What it can report says more.
static Controls controls_open(const Screen *screen)
{
    Controls controls = {.x = screen->width / 2, .y = screen->height / 2};
    glob_t nodes = {0};
    glob("/dev/input/event*", 0, NULL, &nodes);
    for (size_t i = 0; i < nodes.gl_pathc && controls.count < DEVICES_MAX; i++) {
        int node = open(nodes.gl_pathv[i], O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        struct libevdev *device = NULL;
        if (node >= 0 && libevdev_new_from_fd(node, &device) == 0 &&
            (libevdev_has_event_code(device, EV_KEY, KEY_ESC) ||
             libevdev_has_event_code(device, EV_REL, REL_X))) {
            printf("%s: %s\n", nodes.gl_pathv[i], libevdev_get_name(device));
            controls.devices[controls.count++] = device;
        } else {
            libevdev_free(device);
            close(node);
        }
    }
    globfree(&nodes);
    if (!controls.count)
        errx(1, "no keyboard or mouse was found; are you in the input group?");
    return controls;
}

// libevdev keeps each device's state up to date as its events are read.
static bool controls_hold(const Controls *controls, unsigned key)
{
    for (int i = 0; i < controls->count; i++)
        if (libevdev_get_event_value(controls->devices[i], EV_KEY, key))
            return true;
    return false;
}

static int clamp(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

// Reads all that has happened since the last frame. Returns false once Esc has been pressed.
static bool controls_read(Controls *controls, const Screen *screen)
{
    enum {
        ARROW_PIXELS = 4 // a frame
    };
    bool escaped = false;
    for (int i = 0; i < controls->count; i++) {
        // If the kernel's queue overflowed, the status is SYNC. The next read then skips what is
        // left of it and fetches the device's state afresh, so that no key stays stuck down.
        struct input_event event;
        while (libevdev_next_event(controls->devices[i], LIBEVDEV_READ_FLAG_NORMAL, &event) >= 0) {
            if (event.type == EV_REL && event.code == REL_X)
                controls->x += event.value;
            if (event.type == EV_REL && event.code == REL_Y)
                controls->y += event.value;
            // A tap can be over within one frame, so it is seen as an event and not as a state.
            escaped |= event.type == EV_KEY && event.code == KEY_ESC && event.value == 1;
        }
    }
    int across = controls_hold(controls, KEY_RIGHT) - controls_hold(controls, KEY_LEFT);
    int down = controls_hold(controls, KEY_DOWN) - controls_hold(controls, KEY_UP);
    controls->x = clamp(controls->x + across * ARROW_PIXELS, 0, screen->width - 1);
    controls->y = clamp(controls->y + down * ARROW_PIXELS, 0, screen->height - 1);
    return !escaped;
}
