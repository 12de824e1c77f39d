// Takes the console, lends it when the user switches terminals, and gives it back however the
// program ends. Esc ends it, and C crashes it. Chapter 4 explains it: docs/tutorial/4-console.md.
#include "controls.h"

#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>

// Signal handlers see only what is global.
static int terminal = -1;
static volatile sig_atomic_t quit_asked, release_asked, is_away;

// Plain system calls only, since a crash calls this from its signal handler.
static void console_give_back(void)
{
    // NOLINTBEGIN(bugprone-signal-handler): POSIX does not list ioctl as safe, but on Linux it is
    ioctl(terminal, KDSETMODE, KD_TEXT);
    ioctl(terminal, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
    // NOLINTEND(bugprone-signal-handler)
    tcflush(terminal, TCIFLUSH); // or the shell would get all that was typed
}

static void on_signal(int number)
{
    if (number == SIGUSR1)
        release_asked = true;
    else if (number == SIGUSR2)
        is_away = false;
    else
        quit_asked = true;
}

static void on_crash(int number)
{
    console_give_back();
    signal(number, SIG_DFL);
    raise(number);
}

static void console_take(void)
{
    // Over ssh the terminal is no console, and there is nothing to take.
    terminal = open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (ioctl(terminal, VT_GETMODE, &(struct vt_mode){0}) != 0)
        warnx("this is not a virtual terminal, so the console is left alone");

    // Every way out must give it back, or the user is left with a screen that shows no text.
    atexit(console_give_back);
    signal(SIGSEGV, on_crash);
    signal(SIGABRT, on_crash);
    const int handled[] = {SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2};
    for (size_t i = 0; i < sizeof handled / sizeof *handled; i++)
        signal(handled[i], on_signal);
    signal(SIGTSTP, SIG_IGN); // a stopped program could not answer the kernel

    // In graphics mode the kernel switches terminals only if a process has agreed to be asked.
    ioctl(terminal, VT_SETMODE,
          &(struct vt_mode){.mode = VT_PROCESS, .relsig = SIGUSR1, .acqsig = SIGUSR2});
    ioctl(terminal, KDSETMODE, KD_GRAPHICS);
}

// Once a frame. If the user has pressed Ctrl+Alt+F2, this lends the screen and waits for it back.
// Returns false once a signal has asked the program to end.
static bool console_keep(Screen *screen, Controls *controls)
{
    if (!release_asked)
        return !quit_asked;
    release_asked = false;
    is_away = true;
    drmDropMaster(screen->card);
    ioctl(terminal, VT_RELDISP, 1);
    while (is_away && !quit_asked) {
        usleep(50000);
        controls_read(controls, screen); // what is typed there is not meant for this program
    }
    if (quit_asked)
        return false;
    ioctl(terminal, VT_RELDISP, VT_ACKACQ);
    if (drmSetMaster(screen->card) != 0)
        err(1, "cannot have the screen back");
    screen_set_mode(screen);
    return true;
}

int main(void)
{
    Screen screen = screen_open();
    Controls controls = controls_open(&screen);
    console_take();
    while (console_keep(&screen, &controls) && controls_read(&controls, &screen)) {
        if (controls_hold(&controls, KEY_C))
            abort();
        screen_fill(&screen, 0, 0, screen.width, screen.height, 0x104020);
        screen_fill(&screen, controls.x - 40, controls.y - 4, 80, 8, 0xffffff);
        screen_fill(&screen, controls.x - 4, controls.y - 40, 8, 80, 0xffffff);
        screen_flip(&screen);
    }
    return 0;
}
