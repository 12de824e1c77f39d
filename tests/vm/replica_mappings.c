// Checks our reading of pad mappings against SDL2's, in the guest. For each mapping it makes a pad
// through uinput, works every control, and compares where each of us says that the control is.
//
//     replica_mappings built-in|file LINES EVERY
//
// With "file" both are given LINES to read; otherwise they are the built-in ones, which only SDL
// is given, since some are newer than its own.
// It tries every EVERYth mapping, prints a line for each difference, and then the totals.
#include "platform/controls/mappings/mappings.h"
#include "platform/linux/evdev_nodes.h"
#include "platform/storage.h"

#include <SDL.h>
#include <fcntl.h>
#include <libevdev/libevdev-uinput.h>
#include <unistd.h>

enum {
    AXIS_END = 1000,
    PUSHED = 20000, // of SDL's 32767; a trigger on a whole axis is halfway at rest
};

typedef struct {
    struct libevdev *evdev;
    struct libevdev_uinput *uinput;
    SDL_GameController *controller;
} Replica;

static void require(bool good, const char *what)
{
    if (!good) {
        fprintf(stderr, "replica_mappings: cannot %s: %s\n", what, SDL_GetError());
        exit(2);
    }
}

// One more than the highest index after `letter`. This does not use the reader under test.
static int count_of(const char *line, char letter)
{
    int count = 0;
    for (const char *at = strchr(line, ':'); at; at = strchr(at + 1, ':')) {
        const char *source = at + 1 + strspn(at + 1, "+-");
        if (*source == letter && strchr(",~.", source[1 + strspn(source + 1, "0123456789")]))
            count = int_max(count, 1 + (int)strtol(source + 1, NULL, 10));
    }
    return count;
}

static void identify(struct libevdev *evdev, const char *line)
{
    SDL_JoystickGUID guid = SDL_JoystickGetGUIDFromString(line);
    const char *crc_field = strstr(line, ",crc:");
    long crc = crc_field ? strtol(crc_field + 5, NULL, 16) : pad_guid_word(guid.data, GUID_CRC);
    char start[13] = "Pad", name[INPUT_NAME_MAX];
    libevdev_set_id_bustype(evdev, pad_guid_word(guid.data, 0));
    if (pad_guid_word(guid.data, GUID_VENDOR + 2) || pad_guid_word(guid.data, GUID_PRODUCT + 2)) {
        memcpy(start, guid.data + GUID_VENDOR, sizeof start - 1);
    } else {
        libevdev_set_id_vendor(evdev, pad_guid_word(guid.data, GUID_VENDOR));
        libevdev_set_id_product(evdev, pad_guid_word(guid.data, GUID_PRODUCT));
        libevdev_set_id_version(evdev, pad_guid_word(guid.data, GUID_VERSION));
    }
    // A mapping keeps only the CRC of the name that it is for, so find a name with that CRC.
    snprintf(name, sizeof name, "%s", start);
    for (int tries = 0; crc && SDL_crc16(0, name, strlen(name)) != crc; tries++)
        snprintf(name, sizeof name, "%s_%x", start, tries);
    libevdev_set_name(evdev, name);
}

// `variety` picks which codes are skipped, so that the numbering has gaps and wraps to get right.
static void equip(struct libevdev *evdev, const char *line, int variety)
{
    int buttons = int_max(count_of(line, 'b'), 2);
    int code = variety & 1 ? BTN_SOUTH : BTN_TRIGGER;
    if (variety & 2 && buttons > 2) {
        libevdev_enable_event_code(evdev, EV_KEY, KEY_MENU, NULL);
        buttons--;
    }
    for (int i = 0; i < buttons; i++) {
        libevdev_enable_event_code(evdev, EV_KEY, code, NULL);
        code += 1 + (i == 1 + variety % 7);
        code = code > BTN_THUMBR && code < BTN_TRIGGER_HAPPY ? BTN_TRIGGER_HAPPY : code;
        code = code > BTN_TRIGGER_HAPPY40 ? KEY_ESC : code;
    }
    int axes = int_clamp(count_of(line, 'a'), 2, ABS_HAT0X - 1);
    int hats = count_of(line, 'h');
    const struct input_absinfo stick = {.minimum = -AXIS_END, .maximum = AXIS_END, .flat = 1};
    for (int i = 0; i < axes; i++) {
        int axis = i + (i >= 2 && axes < 10 ? variety % 3 : 0);
        bool on_hat = i >= 2 && i == axes - 1 && hats <= 1 && variety & 4;
        libevdev_enable_event_code(evdev, EV_ABS, on_hat ? ABS_HAT2X : axis, &stick);
    }
    for (int axis = 0; axis < 2 * int_min(hats, 4); axis++)
        libevdev_enable_event_code(evdev, EV_ABS, ABS_HAT0X + axis,
                                   &(struct input_absinfo){.minimum = -1, .maximum = 1});
}

// A bit for each of `pad_positions` that SDL sees pressed once the event is in.
static uint32_t sdl_sees(const Replica *replica, int type, int code, int value)
{
    libevdev_uinput_write_event(replica->uinput, type, code, value);
    libevdev_uinput_write_event(replica->uinput, EV_SYN, SYN_REPORT, 0);
    SDL_GameControllerUpdate();
    uint32_t pressed = 0;
    for (int i = 0; i < PAD_POSITION_COUNT; i++) {
        const char *name = pad_positions[i].name;
        SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name);
        int lean = SDL_GameControllerGetAxis(replica->controller, axis) * (*name == '-' ? -1 : 1);
        bool down = axis == SDL_CONTROLLER_AXIS_INVALID
                        ? SDL_GameControllerGetButton(replica->controller,
                                                      SDL_GameControllerGetButtonFromString(name))
                        : lean > PUSHED;
        pressed |= (uint32_t)down << i;
    }
    return pressed;
}

// A hat's mask with several bits, such as dpdown:h0.7. SDL takes it at its word; we go by the hat.
static bool has_slip(const char *line, const char *position)
{
    char field[32];
    snprintf(field, sizeof field, ",%s:h0.", position);
    const char *at = strstr(line, field);
    long mask = at ? strtol(at + strlen(field), NULL, 10) : 0;
    return mask & (mask - 1);
}

static bool agree(const char *line, const PadLayout *layout, int control, uint32_t theirs)
{
    bool same = true;
    for (int i = 0; i < PAD_POSITION_COUNT; i++) {
        if (!has_slip(line, pad_positions[i].name) &&
            (layout->controls[i] == control) != (theirs >> i & 1)) {
            printf("differs: %.60s: control %d is %s only to %s\n", line, control,
                   pad_positions[i].name, theirs >> i & 1 ? "SDL" : "us");
            same = false;
        }
    }
    return same;
}

static bool compare(const Replica *replica, const char *line, const Capabilities *caps,
                    const PadLayout *layout)
{
    bool same = true;
    for (int code = 0; code < KEY_CNT; code++) {
        if (!caps_has_key(caps, code))
            continue;
        uint32_t down = sdl_sees(replica, EV_KEY, code, 1);
        same &= agree(line, layout, code, down & ~sdl_sees(replica, EV_KEY, code, 0));
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (!caps_has_axis(caps, axis))
            continue;
        uint32_t low = sdl_sees(replica, EV_ABS, axis, caps->axes[axis].minimum);
        uint32_t high = sdl_sees(replica, EV_ABS, axis, caps->axes[axis].maximum);
        sdl_sees(replica, EV_ABS, axis, 0);
        same &= agree(line, layout, CONTROL_LOW(axis), low & ~high);
        same &= agree(line, layout, CONTROL_HIGH(axis), high & ~low);
    }
    return same;
}

// As the game would find it.
static void describe(const Replica *replica, Capabilities *caps)
{
    struct libevdev *seen;
    int node = open(libevdev_uinput_get_devnode(replica->uinput), O_RDONLY | O_NONBLOCK);
    require(libevdev_new_from_fd(node, &seen) == 0, "open the replica");
    evdev_describe(seen, caps);
    libevdev_free(seen);
    close(node);
}

typedef enum {
    SAME,
    DIFFERENT,
    ENCODER,  // on purpose, we leave it unmapped
    SHADOWED, // SDL 2.26 lets lines for any name and for a particular name overwrite each other
    UNSEEN,   // SDL does not take the replica for a pad, or it cannot have the line's id
} Verdict;

static bool is_shadowed(SDL_GameController *controller, const char *line)
{
    char name[MAPPING_LINE_MAX];
    snprintf(name, sizeof name, ",%s,", SDL_GameControllerName(controller));
    char *used = SDL_GameControllerMapping(controller);
    bool shadowed = strstr(line, ",crc:") ? !strstr(line, name) : strstr(used, ",crc:") != NULL;
    SDL_free(used);
    return shadowed;
}

static Verdict try_mapping(const char *line, int variety)
{
    Replica replica = {libevdev_new()};
    identify(replica.evdev, line);
    equip(replica.evdev, line, variety);
    require(libevdev_uinput_create_from_device(replica.evdev, LIBEVDEV_UINPUT_OPEN_MANAGED,
                                               &replica.uinput) == 0,
            "use /dev/uinput");
    Capabilities caps;
    DeviceProfile profile;
    describe(&replica, &caps);
    profile_make(&profile, &caps);
    SDL_GameControllerUpdate(); // the node is there by now, and SDL has been told by inotify
    replica.controller = SDL_GameControllerOpen(0);

    Verdict verdict = quirk_is_encoder(&caps) ? ENCODER : UNSEEN;
    SDL_JoystickGUID wanted = SDL_JoystickGetGUIDFromString(line);
    if (memcmp(caps.guid + GUID_VENDOR, wanted.data + GUID_VENDOR, GUID_BYTES - GUID_VENDOR) != 0) {
        SDL_GameControllerClose(replica.controller); // the id is mistyped, or filed under another
        replica.controller = NULL;
    }
    if (replica.controller && verdict != ENCODER && is_shadowed(replica.controller, line))
        verdict = SHADOWED;
    else if (replica.controller && verdict != ENCODER)
        verdict = compare(&replica, line, &caps, &profile.layout) ? SAME : DIFFERENT;
    if (verdict >= SHADOWED)
        printf("%s: %.60s\n", verdict == UNSEEN ? "unseen" : "overwritten in SDL", line);
    SDL_GameControllerClose(replica.controller);
    libevdev_uinput_destroy(replica.uinput);
    libevdev_free(replica.evdev);
    SDL_GameControllerUpdate();
    return verdict;
}

static void print_problem(void *path, int line, const char *problem)
{
    printf("differs: %s:%d: %s\n", (const char *)path, line, problem);
}

int main(int argc, char **argv)
{
    require(argc == 4, "run without built-in|file LINES EVERY");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    SDL_setenv("SDL_JOYSTICK_DISABLE_UDEV", "1", true);
    require(SDL_Init(SDL_INIT_GAMECONTROLLER) == 0, "start SDL");
    SDL_JoystickEventState(SDL_IGNORE);
    if (strcmp(argv[1], "file") == 0) {
        Mapping text = {0};
        require(!storage_load(argv[2], PIPE_REFUSED, &text) &&
                    SDL_GameControllerAddMappingsFromFile(argv[2]) >= 0,
                "read the mappings");
        pad_mappings_add(text.bytes, text.size, ORIGIN_FILE, print_problem, argv[2]);
    }

    FILE *lines = fopen(argv[2], "r");
    require(lines, "read the mappings");
    int every = int_max((int)strtol(argv[3], NULL, 10), 1);
    int found = 0, totals[UNSEEN + 1] = {0};
    for (char line[MAPPING_LINE_MAX];
         strcmp(argv[1], "file") != 0 && fgets(line, sizeof line, lines);)
        SDL_GameControllerAddMapping(line);
    rewind(lines);
    for (char line[MAPPING_LINE_MAX]; fgets(line, sizeof line, lines);) {
        const char *platform = strstr(line, "platform:");
        if (strspn(line, "0123456789abcdef") == 2 * (size_t)GUID_BYTES &&
            !strstr(line, "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS") &&
            (!platform || strstr(platform, "Linux")) && found++ % every == 0)
            totals[try_mapping(line, found / every)]++;
    }
    fclose(lines);
    printf("%d same, %d different, %d encoders, %d overwritten, %d unseen\n", totals[SAME],
           totals[DIFFERENT], totals[ENCODER], totals[SHADOWED], totals[UNSEEN]);
    return totals[DIFFERENT] > 0;
}
