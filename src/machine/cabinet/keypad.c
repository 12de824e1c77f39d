// The owner's code, on a keypad that a stick, a spinner, a finger or a keyboard can work: entering
// it at the lock, and choosing it in the service menu.
#include "machine/cabinet/lock.h"
#include "machine/cabinet/visit.h"
#include "machine/ui/ui.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    char digits[CODE_DIGITS_MAX + 1];
    int cursor;
    bool refused;
} KeypadState;

#define STATE(machine) SCREEN_STATE(KeypadState, machine)

static const char keys[] = "123456789<0>";

enum {
    KEY_COUNT = sizeof keys - 1,
    COLUMNS = 3,
    FREE_TRIES = 3,
    // Between further tries, so that four digits take days to guess. A power cut starts it again.
    WAIT_TICKS = SECONDS(60),
    // Pixels.
    KEY_WIDTH = 40,
    KEY_HEIGHT = 22,
    WORDS_HEIGHT = 4 * LINE_HEIGHT,
    DISPLAY_HEIGHT = 20,
    FOOT_HEIGHT = 2 * LINE_HEIGHT,
};

typedef enum {
    KEYPAD_NOTHING,
    KEYPAD_DONE,
    KEYPAD_LEFT,
} KeypadEvent;

static Rect key_rect(const Machine *machine, int key)
{
    Rect body = ui_page_body(machine->page);
    int top = body.y + WORDS_HEIGHT + DISPLAY_HEIGHT + 8;
    int height =
        int_min(KEY_HEIGHT, (body.y + body.height - FOOT_HEIGHT - top) * COLUMNS / KEY_COUNT);
    return (Rect){rect_centre(body).x - COLUMNS * KEY_WIDTH / 2 + key % COLUMNS * KEY_WIDTH,
                  top + key / COLUMNS * height, KEY_WIDTH, height};
}

// The key that this tick's controls press, or 0.
static char pressed_key(Machine *machine)
{
    const Controls *controls = &machine->controls;
    const UiInput *ui = &machine->input.ui;
    int *cursor = &STATE(machine)->cursor;
    for (int i = 0; machine->input.press.happened && i < ui->keystroke_count; i++) {
        int key = ui->keystrokes[i].key;
        if (ui->keystrokes[i].is_text && (isdigit(key) || key == TYPED_BACKSPACE)) {
            *cursor = KEY_COUNT - 1; // so that Enter then ends the code
            return (char)(key == TYPED_BACKSPACE ? '<' : key);
        }
    }
    int before = *cursor;
    *cursor =
        int_wrap(before + controls->across + controls->spun + controls->down * COLUMNS, KEY_COUNT);
    bool on_key = false;
    for (int key = 0; key < KEY_COUNT && (controls->pointer_moved || controls->clicked); key++) {
        if (rect_contains(key_rect(machine, key), controls->pointer)) {
            *cursor = key;
            on_key = true;
        }
    }
    if (*cursor != before)
        ui_cue(SOUND_MENU_MOVE);
    if (controls_back(controls))
        return '<';
    return (char)(controls_confirm(controls) && (on_key || !controls->clicked) ? keys[*cursor] : 0);
}

static KeypadEvent keypad_step(Machine *machine)
{
    KeypadState *keypad = STATE(machine);
    char key = pressed_key(machine);
    size_t length = strlen(keypad->digits);
    if (!key)
        return KEYPAD_NOTHING;
    ui_cue(key == '<' ? SOUND_MENU_BACK : SOUND_LETTER);
    keypad->refused = false;
    if (key == '>')
        return length ? KEYPAD_DONE : KEYPAD_NOTHING;
    if (key == '<' && !length)
        return KEYPAD_LEFT;
    if (key == '<')
        keypad->digits[length - 1] = '\0';
    else if (length < CODE_DIGITS_MAX)
        keypad->digits[length] = key;
    return KEYPAD_NOTHING;
}

static void refuse(Machine *machine)
{
    *STATE(machine) = (KeypadState){.refused = true};
    ui_cue(SOUND_EMPTY);
}

static void draw_keypad(const Machine *machine, Canvas *canvas, const char *shown)
{
    Rect first = key_rect(machine, 0);
    Rect display = {first.x, first.y - DISPLAY_HEIGHT - 4, COLUMNS * KEY_WIDTH, DISPLAY_HEIGHT};
    ui_fill(canvas, display, INK_BLACK);
    ui_outline(canvas, display, STATE(machine)->refused ? INK_DANGER : INK_FAINT);
    ui_label(canvas, display, ALIGN_CENTRE, true, INK_GOLD, shown);
    for (int key = 0; key < KEY_COUNT; key++) {
        Rect rect = key_rect(machine, key);
        bool chosen = key == STATE(machine)->cursor, is_digit = isdigit(keys[key]);
        if (chosen)
            ui_cursor_bar(canvas, rect, machine->screen_ticks);
        const char digit[] = {keys[key], '\0'};
        const char *word = keys[key] == '>' ? "OK" : *shown ? "DEL" : "BACK";
        ui_label(canvas, rect, ALIGN_CENTRE, is_digit,
                 chosen     ? INK_CHOSEN
                 : is_digit ? INK_TEXT
                            : INK_COLD,
                 is_digit ? digit : word);
    }
    // In public the digit keys are Start and the coin slots, until a key that no panel has.
    Rect last = key_rect(machine, KEY_COUNT - 2);
    if (machine->input.labels[0].kind == DEVICE_KEYBOARD && has_customers(machine))
        ui_text(canvas, (Point){rect_centre(last).x, last.y + last.height + 2}, ALIGN_CENTRE,
                INK_DIM, "TO TYPE IT, PRESS T FIRST");
}

static void draw_page(const Machine *machine, Canvas *canvas, const char *title, const char *words)
{
    Rect body = ui_page(canvas, machine->page, title);
    ui_paragraph(canvas, (Rect){body.x, body.y + 2, body.width, WORDS_HEIGHT},
                 STATE(machine)->refused ? INK_HOT : INK_TEXT, words);
    if (*machine->menu.back_key)
        menu_draw_back(
            canvas, (Rect){body.x, body.y + body.height - LINE_HEIGHT + 3, body.width, LINE_HEIGHT},
            INK_DIM, *STATE(machine)->digits ? "DELETE" : "BACK", machine->menu.back_key);
}

static void enter(Machine *machine)
{
    *STATE(machine) = (KeypadState){0};
}

static const char *code(const Machine *machine)
{
    return settings_text(&machine->saved.settings, SETTING_CODE);
}

// Seconds until the next try, or 0.
static int seconds_to_wait(const Machine *machine)
{
    if (machine->saved.audit.counts[COUNTER_WRONG_CODES] < FREE_TRIES)
        return 0;
    int since_start = machine->ticks < WAIT_TICKS ? WAIT_TICKS - (int)machine->ticks : 0;
    return (int_max(machine->cabinet.code_wait_ticks, since_start) + TICKS_PER_SECOND - 1) /
           TICKS_PER_SECOND;
}

static Route enter_code_step(Machine *machine)
{
    if (!*code(machine) || seconds_to_wait(machine))
        return controls_back(&machine->controls) || controls_confirm(&machine->controls)
                   ? GO(SCREEN_TITLE)
                   : STAY;
    KeypadEvent event = keypad_step(machine);
    if (event != KEYPAD_DONE)
        return event == KEYPAD_LEFT ? GO(SCREEN_TITLE) : STAY;
    if (strcmp(STATE(machine)->digits, code(machine)) == 0)
        return lock_open(machine, machine->route.task);
    audit_add(&machine->saved.audit, COUNTER_WRONG_CODES, 1);
    machine_save_now(machine);
    machine->cabinet.code_wait_ticks = WAIT_TICKS;
    refuse(machine);
    return STAY;
}

static void enter_code_draw(const Machine *machine, Canvas *canvas)
{
    char words[2 * MENU_TEXT_MAX];
    if (!*code(machine))
        snprintf(words, sizeof words,
                 "This machine has no code yet. Press its service button, or write a code in "
                 "heatlock.ini.");
    else if (seconds_to_wait(machine))
        snprintf(words, sizeof words, "Too many wrong codes. Try again in %d s.",
                 seconds_to_wait(machine));
    else
        snprintf(words, sizeof words, "%s",
                 STATE(machine)->refused ? "That is not the code."
                                         : "Enter the owner's code, or press the service button.");
    draw_page(machine, canvas, "LOCKED", words);
    static const char stars[CODE_DIGITS_MAX + 1] = "********";
    if (*code(machine) && !seconds_to_wait(machine))
        draw_keypad(machine, canvas, stars + CODE_DIGITS_MAX - strlen(STATE(machine)->digits));
    else
        ui_text(canvas, rect_centre(key_rect(machine, KEY_COUNT - 2)), ALIGN_CENTRE, INK_DIM,
                "%s GOES BACK", control_name(machine, 0, ACTION_FIRE));
}

const Screen enter_code_screen = {
    .name = "enter_code",
    .part = PART_MENU,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = 30,
    .enter = enter,
    .step = enter_code_step,
    .draw = enter_code_draw,
};

// Such as 1111, 1234 or 9876, which a passer-by tries first.
static bool is_a_run(const char *digits)
{
    int step = digits[1] - digits[0];
    for (int i = 2; digits[i]; i++)
        if (digits[i] - digits[i - 1] != step)
            return false;
    return step >= -1 && step <= 1;
}

// The setting that asked for a code changes only once there is one.
static Route choose_code_step(Machine *machine)
{
    KeypadEvent event = keypad_step(machine);
    if (event != KEYPAD_DONE)
        return event == KEYPAD_LEFT ? GO(SCREEN_SERVICE) : STAY;
    const char *digits = STATE(machine)->digits;
    if (strlen(digits) < CODE_DIGITS_MIN || is_a_run(digits)) {
        refuse(machine);
        return STAY;
    }
    settings_change(&machine->saved.settings, SETTING_CODE, digits);
    if (machine->route.setting != SETTING_CODE)
        settings_step(&machine->saved.settings, machine->route.setting, 1);
    machine_save_now(machine);
    notice_tell_news(&machine->notices, lock_is_on(machine)
                                            ? "the code is set, and the machine is locked"
                                            : "the code is set");
    return GO(SCREEN_SERVICE);
}

static void choose_code_draw(const Machine *machine, Canvas *canvas)
{
    draw_page(machine, canvas, "CHOOSE A CODE",
              STATE(machine)->refused
                  ? "That is too easy to guess. Use 4 to 8 digits, and not a run such as 1234."
                  : "It will open this menu. Use 4 to 8 digits, and write them down.");
    draw_keypad(machine, canvas, STATE(machine)->digits);
}

const Screen choose_code_screen = {
    .name = "choose_code",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = 120,
    .enter = enter,
    .step = choose_code_step,
    .draw = choose_code_draw,
};
