#include "platform/linux/evdev.h"

#include "platform/controls/panel/panel.h"
#include "platform/linux/evdev_feedback.h"
#include "platform/linux/evdev_nodes.h"
#include "platform/linux/evdev_reader.h"
#include "platform/linux/vt.h"
#include "platform/terminal.h"
#include "platform/worker.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#define PERMISSION_CURE "run 'sudo usermod -aG input $USER', then log in again"

#define FOR_EACH_NODE(node)                                                                        \
    for (Node * (node) = evdev_nodes; (node) < evdev_nodes + INPUT_DEVICES_MAX; (node)++)          \
        if ((node)->state == NODE_OPEN)

static bool kiosk, watch_only;
static bool in_front; // our console is the one on show
static int watcher = -1;
static bool scan_wanted;
static Feedback feedback;
static FILE *listing; // where devices are named as they are found, if anywhere

static void print_device(int number, const Capabilities *caps, const char *use)
{
    terminal_line(listing, EVDEV_FOLDER "/event%d \"%s\"%s%s: %s", number, caps->name,
                  *caps->location ? " at " : "", caps->location, use);
}

static void tell_refused(int number, const Capabilities *caps, int error)
{
    if (caps && listing) {
        const char *refusal = profile_make(&(DeviceProfile){0}, caps).refusal;
        print_device(number, caps, panel_unused_summary(refusal).use);
    } else if (!caps && error == EMFILE) {
        fprintf(listing ? listing : stderr,
                EVDEV_FOLDER "/event%d: not used: there are %d devices already; unplug one\n",
                number, INPUT_DEVICES_MAX);
    } else if (!caps && listing && !watch_only) {
        terminal_line(listing, EVDEV_FOLDER "/event%d: not used: %s%s", number, strerror(error),
                      error == EACCES ? "; " PERMISSION_CURE : "");
    }
}

static void scan(void *unused)
{
    (void)unused;
    // The folder comes with the first device and goes with the last, so it is watched anew each
    // time. A node is often unreadable until udev changes its attributes.
    inotify_add_watch(watcher, EVDEV_FOLDER, IN_CREATE | IN_ATTRIB | IN_MOVED_TO);
    evdev_nodes_scan(tell_refused);
}

static Job scan_job;

// Prints once all are attached, since each can change the seats of the others.
static void attach_new_nodes(void)
{
    const Node *fresh[INPUT_DEVICES_MAX];
    int count = 0;
    FOR_EACH_NODE (node) {
        if (!node->device) {
            node->device = panel_attach(&node->caps);
            evdev_reader_watch(node);
            fresh[count++] = node;
        }
    }
    for (int i = 0; listing && i < count; i++) {
        print_device(fresh[i]->number, &fresh[i]->caps, panel_summary(fresh[i]->device).use);
        panel_print_mapping(fresh[i]->device, listing);
    }
}

static bool is_down(const Node *node, int key, int twin)
{
    return control_set_has(&node->caps.held, key) || control_set_has(&node->caps.held, twin);
}

// A grab hides Ctrl+Alt+Fn from the kernel, so it falls to us. Returns n, or 0.
static int console_asked_for(const Node *node, const QueuedEvent *event)
{
    if (kiosk || event->value != PANEL_KEY_DOWN || !is_down(node, KEY_LEFTCTRL, KEY_RIGHTCTRL) ||
        !is_down(node, KEY_LEFTALT, KEY_RIGHTALT))
        return 0;
    if (event->code >= KEY_F1 && event->code <= KEY_F10)
        return event->code - KEY_F1 + 1;
    return event->code == KEY_F11 ? 11 : event->code == KEY_F12 ? 12 : 0;
}

static Fixed slot_place(const Node *node, int slot, int code)
{
    const struct input_absinfo *range = libevdev_get_abs_info(node->evdev, code);
    int value = libevdev_get_slot_value(node->evdev, slot, code);
    return axis_place(&(AxisRange){range->minimum, range->maximum, value});
}

// libevdev keeps each finger's slot up to date, and a report ends with all of them whole.
static void take_fingers(const Node *node)
{
    for (int slot = 0; slot < libevdev_get_num_slots(node->evdev); slot++)
        panel_touch(node->device, slot,
                    libevdev_get_slot_value(node->evdev, slot, ABS_MT_TRACKING_ID) >= 0,
                    (Vec){slot_place(node, slot, ABS_MT_POSITION_X),
                          slot_place(node, slot, ABS_MT_POSITION_Y)});
}

static void take_event(const Node *node, const QueuedEvent *event)
{
    int console = event->type == EV_KEY ? console_asked_for(node, event) : 0;
    node->device->catch_up_ticks += event->made_up;
    if (event->type == EV_ABS)
        panel_axis(node->device, event->code, event->value);
    else if (!console)
        panel_key(node->device, event->code, (KeyState)event->value);
    else if (node->grabbed)
        vt_switch_to(console);
    node->device->catch_up_ticks -= event->made_up;
}

static void take_motion(Node *node)
{
    int counts[COUNT_OF(node->inbox.motion)];
    for (int code = 0; code < COUNT_OF(counts); code++)
        counts[code] = node->inbox.motion[code] ? atomic_exchange(&node->inbox.motion[code], 0) : 0;
    if (!in_front)
        return;
    if (node->device->role.motion == MOTION_SPINNER)
        counts[REL_X] += counts[REL_DIAL] + counts[REL_Z];
    panel_motion(node->device, (Point){counts[REL_X], counts[REL_Y]});
    panel_wheel(node->device, counts[REL_WHEEL]);
}

static void take_inbox(Node *node)
{
    take_motion(node);
    for (QueuedEvent event; evdev_reader_next(node, &event);) {
        if (event.type == EV_KEY && event.code < KEY_CNT)
            control_set_put(&node->caps.held, event.code, event.value);
        if (in_front && event.type == EV_SYN)
            take_fingers(node);
        else if (in_front)
            take_event(node, &event);
    }
}

// False once the device is gone.
static bool read_events(Node *node, bool readable)
{
    bool lost = false;
    for (bool more = readable || evdev_reader_has_events(node); more;) {
        more = evdev_reader_read(node);
        lost = node->inbox.lost; // before the inbox is emptied, so that nothing is left in it
        take_inbox(node);
    }
    return !lost;
}

static bool has_key_down(const Node *node)
{
    return control_set_count(&node->caps.held, 0, BTN_MISC - 1) > 0;
}

// Grabbing with a key down would keep its release from the console, where it would repeat for ever.
static void update_grab(Node *node)
{
    // Volume and power keys on a node of their own are left for the system to see too.
    DeviceRole role = node->device->role;
    bool plays = role.keyboard || role.motion != MOTION_NONE || role.stick != STICK_NONE;
    bool wanted = in_front && !watch_only && plays && panel_uses(node->device);
    if (wanted == node->grabbed || (wanted && has_key_down(node)))
        return;
    // This fails if another program has the grab, and is then tried again on the next tick.
    if (libevdev_grab(node->evdev, wanted ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB) == 0)
        node->grabbed = wanted;
}

static void take_notifications(void)
{
    _Alignas(struct inotify_event) char bytes[4096];
    ssize_t size = read(watcher, bytes, sizeof bytes);
    for (ssize_t at = 0; at < size;) {
        struct inotify_event event;
        memcpy(&event, bytes + at, sizeof event);
        const char *name = event.len ? bytes + at + sizeof event : "";
        scan_wanted |= event.mask & IN_Q_OVERFLOW || strcmp(name, "input") == 0 ||
                       strncmp(name, "event", strlen("event")) == 0;
        at += (ssize_t)(sizeof event + event.len);
    }
}

// Asks after the watcher and then each attached node. Returns how many that makes.
static int poll_all(struct pollfd *waiting, Node **nodes)
{
    waiting[0] = (struct pollfd){.fd = watcher, .events = POLLIN};
    int count = 1;
    FOR_EACH_NODE (node) {
        if (!node->device)
            continue;
        nodes[count] = node;
        waiting[count++] = (struct pollfd){.fd = node->fd, .events = POLLIN};
    }
    poll(waiting, (nfds_t)count, 0);
    return count;
}

bool evdev_has_events(void)
{
    struct pollfd waiting[1 + INPUT_DEVICES_MAX];
    Node *nodes[COUNT_OF(waiting)];
    for (int i = poll_all(waiting, nodes) - 1; i > 0; i--)
        if (waiting[i].revents || evdev_reader_has_events(nodes[i]))
            return true;
    return false;
}

// One system call when nothing has happened.
static void read_all(void)
{
    struct pollfd waiting[1 + INPUT_DEVICES_MAX];
    Node *nodes[COUNT_OF(waiting)];
    int count = poll_all(waiting, nodes);
    if (waiting[0].revents)
        take_notifications();
    for (int i = 1; i < count; i++) {
        if (read_events(nodes[i], waiting[i].revents)) {
            update_grab(nodes[i]);
            evdev_feedback_node(nodes[i], &feedback);
            continue;
        }
        panel_detach(nodes[i]->device);
        nodes[i]->state = NODE_GONE;
        scan_wanted = true;
    }
}

static void evdev_poll(Input *input)
{
    bool was_in_front = in_front;
    in_front = vt_is_active();
    if (in_front != was_in_front)
        panel_release_all();
    attach_new_nodes();
    read_all();
    evdev_feedback_named_leds(&feedback);
    if (scan_wanted && worker_post(&scan_job, scan, NULL))
        scan_wanted = false;
    panel_poll(input);
}

static void evdev_configure(const InputOptions *options)
{
    kiosk = options->kiosk;
    feedback = options->feedback;
    panel_configure(options);
}

static bool evdev_open(const InputOptions *options)
{
    NodeCount nodes = evdev_nodes_count();
    if (nodes.denied) {
        fprintf(stderr,
                "heatlock: permission denied for %d of the %d input devices in " EVDEV_FOLDER
                "; " PERMISSION_CURE "\n",
                nodes.denied, nodes.present);
        if (nodes.denied == nodes.present && !options->kiosk)
            return false;
    } else if (!nodes.present) {
        fputs("heatlock: no input devices in " EVDEV_FOLDER " yet; plug in a keyboard or a pad, "
              "or run 'sudo modprobe evdev'\n",
              stderr);
    }
    watcher = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (watcher < 0 || inotify_add_watch(watcher, "/dev", IN_CREATE) < 0)
        terminal_complain("controls plugged in later will not be seen (%s); raise the "
                          "fs.inotify limits with sysctl",
                          strerror(errno));
    evdev_configure(options);
    watch_only = options->watch_only;
    listing = watch_only ? stderr : NULL;
    in_front = true;
    Keymap keymap = vt_keymap();
    panel_set_keymap(&keymap);
    evdev_reader_start();
    scan_wanted = !worker_post(&scan_job, scan, NULL);
    return true;
}

static void evdev_close(void)
{
    worker_drain();
    evdev_reader_stop();
    evdev_feedback_close();
    evdev_nodes_close();
    panel_clear();
    if (watcher >= 0)
        close(watcher);
    watcher = -1;
}

static void evdev_list(FILE *out)
{
    if (!evdev_nodes_count().present)
        fputs("no input devices in " EVDEV_FOLDER "\n", out);
    listing = out;
    evdev_nodes_scan(tell_refused);
    attach_new_nodes();
    evdev_close();
}

const InputDriver evdev_input = {
    .open = evdev_open,
    .close = evdev_close,
    .configure = evdev_configure,
    .poll = evdev_poll,
    .list = evdev_list,
};
