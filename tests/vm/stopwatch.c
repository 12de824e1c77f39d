// Times the game from outside, as a camera would. It presses a key of its own, and at each vblank
// looks into the card's video memory:
//
//     stopwatch KEY PRESSES VIDEO_MEMORY PITCH X Y WIDTH HEIGHT COLOUR COMMAND...
//
// It runs the command, and from a second later until that ends prints "key TIME" for each press and
// "vblank TIME COUNT" for each refresh. COUNT is the rectangle's pixels of that XRGB8888 colour.
// Times are the kernel's, in microseconds.
#include <fcntl.h>
#include <linux/uinput.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <xf86drm.h>

enum {
    MILLION = 1000000,
    WARM_UP_MICROSECONDS = MILLION,
    // Each press comes this much later than the last, which spreads them evenly over a refresh and
    // over the pattern of ticks and refreshes at every rate tested.
    PRESS_MICROSECONDS = 144158,
    HOLD_MICROSECONDS = 50000,
};

static long check(long result)
{
    if (result < 0) {
        perror("stopwatch");
        exit(2);
    }
    return result;
}

static long now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * MILLION + time.tv_nsec / 1000;
}

static int plug_keyboard(void)
{
    int keyboard = (int)check(open("/dev/uinput", O_WRONLY | O_CLOEXEC));
    check(ioctl(keyboard, UI_SET_EVBIT, EV_KEY));
    for (int key = KEY_ESC; key <= KEY_DELETE; key++)
        check(ioctl(keyboard, UI_SET_KEYBIT, key));
    check(ioctl(keyboard, UI_DEV_SETUP, &(struct uinput_setup){{BUS_USB}, "Stopwatch keyboard"}));
    check(ioctl(keyboard, UI_DEV_CREATE));
    return keyboard;
}

// uinput passes a recent time on, so the one returned is the event's evdev timestamp.
static long send_key(int keyboard, int key, int down)
{
    long time = now();
    const struct timeval stamp = {time / MILLION, time % MILLION};
    const struct input_event events[] = {{stamp, EV_KEY, (uint16_t)key, down},
                                         {stamp, EV_SYN, SYN_REPORT, 0}};
    check(write(keyboard, events, sizeof events));
    return time;
}

static void sleep_until(long time)
{
    const struct timespec until = {time / MILLION, time % MILLION * 1000};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

static void press_keys(int keyboard, int key, long presses, long from)
{
    for (long at = from; presses-- > 0; at += PRESS_MICROSECONDS) {
        sleep_until(at);
        dprintf(STDOUT_FILENO, "key %ld\n", send_key(keyboard, key, 1));
        sleep_until(at + HOLD_MICROSECONDS);
        send_key(keyboard, key, 0);
    }
}

typedef struct {
    long pitch, x, y, width, height, colour;
} Patch;

static int count_in(const uint32_t *screen, const Patch *patch)
{
    int count = 0;
    for (long y = patch->y; y < patch->y + patch->height; y++)
        for (long x = patch->x; x < patch->x + patch->width; x++)
            count += (screen[y * patch->pitch / 4 + x] & 0xffffff) == patch->colour;
    return count;
}

static void watch(int card, const char *memory, const Patch *patch, long from)
{
    const uint32_t *screen = mmap(NULL, (patch->y + patch->height) * patch->pitch, PROT_READ,
                                  MAP_SHARED, (int)check(open(memory, O_RDONLY)), 0);
    check(screen == MAP_FAILED ? -1 : 0);
    sleep_until(from);
    for (;;) {
        drmVBlank vblank = {.request = {DRM_VBLANK_RELATIVE, 1}};
        if (drmWaitVBlank(card, &vblank) != 0) // the game is giving the screen back
            exit(0);
        dprintf(STDOUT_FILENO, "vblank %ld %d\n",
                vblank.reply.tval_sec * MILLION + vblank.reply.tval_usec, count_in(screen, patch));
    }
}

static long number(const char *text)
{
    return strtol(text, NULL, 0);
}

int main(int argc, char **argv)
{
    if (argc < 11)
        return 2;
    const Patch patch = {number(argv[4]), number(argv[5]), number(argv[6]),
                         number(argv[7]), number(argv[8]), number(argv[9])};
    int keyboard = plug_keyboard();
    int card = (int)check(open("/dev/dri/card0", O_RDWR | O_CLOEXEC));
    check(drmDropMaster(card));
    pid_t game = (pid_t)check(fork());
    if (!game)
        check(execvp(argv[10], argv + 10));

    // Ahead of the game and the driver, so that it sees the screen as the vblank found it.
    check(sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){.sched_priority = 50}));
    long from = now() + WARM_UP_MICROSECONDS;
    pid_t eye = (pid_t)check(fork());
    if (!eye)
        watch(card, argv[3], &patch, from);
    pid_t finger = (pid_t)check(fork());
    if (!finger) {
        press_keys(keyboard, (int)number(argv[1]), number(argv[2]), from + PRESS_MICROSECONDS);
        return 0;
    }
    int status;
    check(waitpid(game, &status, 0));
    kill(eye, SIGKILL);
    kill(finger, SIGKILL);
    return status != 0;
}
