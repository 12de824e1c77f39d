#include "platform/linux/evdev_reader.h"

#include "platform/thread.h"

#include <errno.h>
#include <sched.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    REAL_TIME_PRIORITY = 5 // below the sound's
};

static pthread_t thread;
static pthread_mutex_t reading; // guards libevdev's reading of the watched nodes
static int epoll = -1, stop_event = -1;
static bool running;

static bool is_watched(const Node *node)
{
    return (node->caps.moves_x || node->caps.moves_y || node->caps.has_dial) &&
           !node->caps.is_multitouch;
}

// Returns true if it stopped early: with the inbox full, or at the end of a multitouch report,
// whose fingers are read from libevdev. A lost node is never read again, so the worker may close
// it.
static bool fill_inbox(Node *node)
{
    Inbox *inbox = &node->inbox;
    while (!inbox->lost) {
        int slot = ring_to_write(&inbox->ring, COUNT_OF(inbox->events));
        if (slot == RING_NO_SLOT)
            return true;
        // After SYN_DROPPED, libevdev makes up the events that lead to the device's true state.
        unsigned mode = inbox->resyncing ? LIBEVDEV_READ_FLAG_SYNC : LIBEVDEV_READ_FLAG_NORMAL;
        struct input_event event;
        int status = libevdev_next_event(node->evdev, mode, &event);
        inbox->resyncing = status == LIBEVDEV_READ_STATUS_SYNC;
        if (status == -EAGAIN && mode == LIBEVDEV_READ_FLAG_SYNC)
            continue;
        if (status < 0) {
            bool gone = status != -EAGAIN && status != -EINTR;
            inbox->watched = inbox->watched && !gone;
            inbox->lost = gone;
            return false;
        }
        bool ends_fingers =
            node->caps.is_multitouch && event.type == EV_SYN && event.code == SYN_REPORT;
        if (event.type == EV_REL && event.code < COUNT_OF(inbox->motion)) {
            inbox->motion[event.code] += event.value;
        } else if (event.type == EV_KEY || event.type == EV_ABS || ends_fingers) {
            inbox->events[slot] =
                (QueuedEvent){(uint8_t)event.type, inbox->resyncing, event.code, event.value};
            ring_written(&inbox->ring);
        }
        if (ends_fingers)
            return true;
    }
    return false;
}

static void *read_ahead(void *unused)
{
    (void)unused;
    // Refused without the privilege. A thread that mostly sleeps is woken promptly even then.
    pthread_setschedparam(pthread_self(), SCHED_FIFO,
                          &(struct sched_param){.sched_priority = REAL_TIME_PRIORITY});
    for (;;) {
        struct epoll_event ready;
        if (epoll_wait(epoll, &ready, 1, -1) < 1)
            continue;
        Node *node = ready.data.ptr;
        if (!node)
            return NULL;
        pthread_mutex_lock(&reading);
        if (node->inbox.watched)
            fill_inbox(node);
        pthread_mutex_unlock(&reading);
    }
}

void evdev_reader_start(void)
{
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_setprotocol(&attributes, PTHREAD_PRIO_INHERIT);
    pthread_mutex_init(&reading, &attributes);
    epoll = epoll_create1(EPOLL_CLOEXEC);
    stop_event = eventfd(0, EFD_CLOEXEC);
    running = epoll_ctl(epoll, EPOLL_CTL_ADD, stop_event,
                        &(struct epoll_event){.events = EPOLLIN}) == 0 &&
              thread_start(&thread, read_ahead);
}

void evdev_reader_stop(void)
{
    if (running && eventfd_write(stop_event, 1) == 0)
        pthread_join(thread, NULL);
    if (epoll >= 0)
        close(epoll);
    if (stop_event >= 0)
        close(stop_event);
    epoll = stop_event = -1;
    running = false;
}

// Edge-triggered, so that a full inbox or a lost node does not keep the thread awake.
void evdev_reader_watch(Node *node)
{
    node->inbox.watched = running && is_watched(node);
    if (node->inbox.watched)
        epoll_ctl(epoll, EPOLL_CTL_ADD, node->fd,
                  &(struct epoll_event){.events = EPOLLIN | EPOLLET, .data.ptr = node});
}

bool evdev_reader_read(Node *node)
{
    if (!running || !is_watched(node))
        return fill_inbox(node);
    if (pthread_mutex_trylock(&reading) != 0)
        return false;
    bool more = fill_inbox(node);
    pthread_mutex_unlock(&reading);
    return more;
}

bool evdev_reader_next(Node *node, QueuedEvent *event)
{
    Inbox *inbox = &node->inbox;
    int slot = ring_to_read(&inbox->ring, COUNT_OF(inbox->events));
    if (slot == RING_NO_SLOT)
        return false;
    *event = inbox->events[slot];
    ring_read(&inbox->ring);
    return true;
}

bool evdev_reader_has_events(Node *node)
{
    Inbox *inbox = &node->inbox;
    bool moved = false;
    for (int code = 0; code < COUNT_OF(inbox->motion); code++)
        moved |= inbox->motion[code] != 0;
    return moved || ring_to_read(&inbox->ring, COUNT_OF(inbox->events)) != RING_NO_SLOT;
}
