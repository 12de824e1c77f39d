#include "platform/linux/vt.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/keyboard.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

enum {
    RELEASE_SIGNAL = SIGUSR1,
    ACQUIRE_SIGNAL = SIGUSR2,
    OPEN_FLAGS = O_RDWR | O_NOCTTY | O_CLOEXEC,
};

static int terminal = -1;
static char own_path[24];
static atomic_bool switch_requested, away;

static void note_switch(int signal_number)
{
    if (signal_number == RELEASE_SIGNAL)
        switch_requested = true;
    else
        away = false;
}

// A logout hangs the terminal up, and every descriptor of it then fails with EIO.
static void control(unsigned long request, uintptr_t argument)
{
    if (terminal < 0 || ioctl(terminal, request, argument) == 0 || errno != EIO)
        return;
    close(terminal);
    terminal = open(own_path, OPEN_FLAGS);
    ioctl(terminal, request, argument);
}

// Returns the terminal's number, or 0 if `path` leads elsewhere, as to ssh or a serial port.
static int open_terminal(const char *path)
{
    unsigned device;
    int candidate = open(path, OPEN_FLAGS);
    if (candidate < 0)
        return 0;
    if (ioctl(candidate, TIOCGDEV, &device) != 0 || major(device) != TTY_MAJOR ||
        minor(device) > MAX_NR_CONSOLES) {
        close(candidate);
        return 0;
    }
    terminal = candidate;
    snprintf(own_path, sizeof own_path, "/dev/tty%u", minor(device));
    return (int)minor(device);
}

void vt_take(void)
{
    if (terminal >= 0)
        return;
    int number = open_terminal("/dev/tty");
    if (!number)
        number = open_terminal("/dev/tty0");
    if (!number)
        return;

    const struct sigaction action = {.sa_handler = note_switch, .sa_flags = SA_RESTART};
    sigaction(RELEASE_SIGNAL, &action, NULL);
    sigaction(ACQUIRE_SIGNAL, &action, NULL);
    // A game stopped by job control could not answer the kernel, and the console would be stuck.
    signal(SIGTSTP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);

    // In graphics mode the kernel refuses all switching, unless a process takes charge of it.
    struct vt_mode mode = {.mode = VT_PROCESS, .relsig = RELEASE_SIGNAL, .acqsig = ACQUIRE_SIGNAL};
    control(VT_SETMODE, (uintptr_t)&mode);
    control(KDSETMODE, KD_GRAPHICS);
    vt_switch_to(number);
}

void vt_give_back(void)
{
    const struct vt_mode automatic = {.mode = VT_AUTO};
    control(KDSETMODE, KD_TEXT);
    control(VT_SETMODE, (uintptr_t)&automatic);
    control(TCFLSH, TCIFLUSH); // keys that came before a keyboard was grabbed
    if (terminal >= 0)
        close(terminal);
    terminal = -1;
    switch_requested = away = false;
}

static bool read_keymap(const char *path, Keymap *keymap)
{
    static const uint8_t tables[KEYMAP_LEVELS] = {0, 1 << KG_SHIFT, 1 << KG_ALTGR};
    int console = open(path, OPEN_FLAGS);
    if (console < 0)
        return false;
    bool good = true;
    for (int level = 0; level < KEYMAP_LEVELS; level++) {
        for (int key = 0; good && key < KEYMAP_KEYS; key++) {
            struct kbentry entry = {.kb_table = tables[level], .kb_index = (uint8_t)key};
            good = ioctl(console, KDGKBENT, &entry) == 0;
            // A character may also be given by its Unicode number, with the top four bits flipped.
            int type = KTYP(entry.kb_value);
            if (type == KT_LATIN || type == KT_LETTER || type == KTYP(0xf000))
                keymap->characters[level][key] = keymap_printable(KVAL(entry.kb_value));
        }
    }
    close(console);
    return good;
}

Keymap vt_keymap(void)
{
    Keymap keymap = {0};
    if (!read_keymap("/dev/tty", &keymap))
        read_keymap("/dev/tty0", &keymap);
    return keymap;
}

bool vt_switch_is_requested(void)
{
    return switch_requested;
}

void vt_answer_switch(bool allow)
{
    switch_requested = false;
    away = allow;
    control(VT_RELDISP, allow);
}

bool vt_is_active(void)
{
    return !away;
}

void vt_switch_to(int number)
{
    control(VT_ACTIVATE, number);
}
