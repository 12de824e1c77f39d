// Imitates a controller in the guest. The shell keeps /dev/uinput open, and passes it as stdin:
//
//     replica plug NAME PHYS BUS VENDOR PRODUCT VERSION [TYPE CODE MINIMUM MAXIMUM VALUE]...
//     replica send TIMES [TYPE CODE VALUE]...
//     replica motors
//     replica unplug
//     replica is-grabbed </dev/input/eventN
//     replica keymap [CODE LETTER]... </dev/tty0
//
// To `plug`, type 0 is a property. It prints the device's name in sysfs. `motors` takes rumble
// effects until it is killed, and prints the strong motor's strength for each that is played.
#include <errno.h>
#include <linux/kd.h>
#include <linux/keyboard.h>
#include <linux/uinput.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    EFFECTS_MAX = 8
};

static void check(long result)
{
    if (result < 0) {
        perror("replica");
        exit(2);
    }
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 0);
}

static void declare(char **words)
{
    static const unsigned long requests[EV_CNT] = {
        UI_SET_PROPBIT,           [EV_KEY] = UI_SET_KEYBIT, [EV_REL] = UI_SET_RELBIT,
        [EV_ABS] = UI_SET_ABSBIT, [EV_LED] = UI_SET_LEDBIT, [EV_FF] = UI_SET_FFBIT};
    int type = number(words[0]);
    int code = number(words[1]);
    check(ioctl(STDIN_FILENO, UI_SET_EVBIT, type));
    check(ioctl(STDIN_FILENO, requests[type], code));
    struct uinput_abs_setup axis = {
        (uint16_t)code,
        {.minimum = number(words[2]), .maximum = number(words[3]), .value = number(words[4])}};
    if (type == EV_ABS)
        check(ioctl(STDIN_FILENO, UI_ABS_SETUP, &axis));
}

static void plug(char **words)
{
    struct uinput_setup setup = {.id = {(uint16_t)number(words[2]), (uint16_t)number(words[3]),
                                        (uint16_t)number(words[4]), (uint16_t)number(words[5])}};
    snprintf(setup.name, sizeof setup.name, "%s", words[0]);
    check(ioctl(STDIN_FILENO, UI_SET_PHYS, words[1]));
    for (words += 6; *words; words += 5) {
        declare(words);
        setup.ff_effects_max += number(words[0]) == EV_FF ? EFFECTS_MAX : 0;
    }
    check(ioctl(STDIN_FILENO, UI_DEV_SETUP, &setup));
    check(ioctl(STDIN_FILENO, UI_DEV_CREATE));
    char name[32];
    check(ioctl(STDIN_FILENO, UI_GET_SYSNAME(sizeof name), name));
    puts(name);
}

static void send_events(char **words)
{
    for (int times = number(words[0]); times > 0; times--)
        for (char **word = words + 1; *word; word += 3) {
            struct input_event event = {.type = (uint16_t)number(word[0]),
                                        .code = (uint16_t)number(word[1]),
                                        .value = number(word[2])};
            check(write(STDIN_FILENO, &event, sizeof event));
        }
}

static void run_motors(void)
{
    int strengths[EFFECTS_MAX] = {0};
    for (struct input_event event; read(STDIN_FILENO, &event, sizeof event) > 0;) {
        struct uinput_ff_upload upload = {.request_id = event.value};
        struct uinput_ff_erase erase = {.request_id = event.value};
        if (event.type == EV_UINPUT && event.code == UI_FF_UPLOAD) {
            check(ioctl(STDIN_FILENO, UI_BEGIN_FF_UPLOAD, &upload));
            strengths[upload.effect.id] = upload.effect.u.rumble.strong_magnitude;
            check(ioctl(STDIN_FILENO, UI_END_FF_UPLOAD, &upload));
        } else if (event.type == EV_UINPUT) {
            check(ioctl(STDIN_FILENO, UI_BEGIN_FF_ERASE, &erase));
            check(ioctl(STDIN_FILENO, UI_END_FF_ERASE, &erase));
        } else if (event.type == EV_FF && event.code < EFFECTS_MAX) {
            dprintf(STDOUT_FILENO, "%d\n", event.value ? strengths[event.code] : 0);
        }
    }
}

static void set_letters(char **words)
{
    for (; *words; words += 2) {
        struct kbentry entry = {0, (uint8_t)number(words[0]), (uint16_t)K(KT_LETTER, *words[1])};
        check(ioctl(STDIN_FILENO, KDSKBENT, &entry));
    }
}

int main(int argc, char **argv)
{
    const char *verb = argc > 1 ? argv[1] : "";
    if (strcmp(verb, "plug") == 0)
        plug(argv + 2);
    else if (strcmp(verb, "send") == 0)
        send_events(argv + 2);
    else if (strcmp(verb, "motors") == 0)
        run_motors();
    else if (strcmp(verb, "keymap") == 0)
        set_letters(argv + 2);
    else if (strcmp(verb, "unplug") == 0)
        check(ioctl(STDIN_FILENO, UI_DEV_DESTROY));
    else if (strcmp(verb, "is-grabbed") == 0)
        return !(ioctl(STDIN_FILENO, EVIOCGRAB, 1) < 0 && errno == EBUSY);
    else
        return 2;
    return 0;
}
