#include "machine/data/settings.h"

#include "core/integer.h"
#include "platform/calibration.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SWITCH .kind = SETTING_IS_SWITCH, .high = 1
#define NUMBER(from, to) .kind = SETTING_IS_NUMBER, .low = (from), .high = (to), .step = 1
#define PERCENT(from, to, by) .kind = SETTING_IS_PERCENT, .low = (from), .high = (to), .step = (by)
#define CHOICE(...)                                                                                \
    .kind = SETTING_IS_CHOICE, .choices = {__VA_ARGS__},                                           \
    .high = COUNT_OF(((const char *[]){__VA_ARGS__})) - 1
#define MINUTES(to, by) .kind = SETTING_IS_MINUTES, .high = (to), .step = (by)
#define VIDEO_MODE .kind = SETTING_IS_MODE
#define TEXT .kind = SETTING_IS_TEXT
#define CODE .kind = SETTING_IS_CODE
#define ENTRIES .kind = SETTING_IS_ENTRIES
#define ON(its_page, its_label, its_hint)                                                          \
    .page = PAGE_##its_page, .label = (its_label), .hint = (its_hint)
#define SLOT_HINT "How many coins this slot's coin is worth."

const Setting setting_table[SETTING_COUNT] = {
#define SETTING(id, ...) [SETTING_##id] = {__VA_ARGS__},
#include "machine/data/settings.def"
#undef SETTING
};

// Odd words are true. The first pair is the one we print.
static const char *const switch_words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};

static int find_word(const char *text, const char *const *words, int count)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp(text, words[i]) == 0)
            return i;
    return -1;
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

// Reads digits and the spaces round them. Gives -1 for none, or for more than any setting takes.
static int take_number(const char **text)
{
    const char *digits = skip_spaces(*text);
    if (!isdigit((unsigned char)*digits))
        return -1;
    char *end;
    long number = strtol(digits, &end, 10);
    *text = skip_spaces(end);
    return number <= INT16_MAX ? (int)number : -1;
}

static bool take_mark(const char **text, char mark)
{
    bool there = tolower((unsigned char)**text) == mark;
    *text += there;
    return there;
}

bool video_mode_parse(const char *text, VideoMode *mode)
{
    *mode = (VideoMode){.width = take_number(&text)};
    mode->height = take_mark(&text, 'x') ? take_number(&text) : -1;
    if (take_mark(&text, '@') && (mode->hertz = take_number(&text)) <= 0)
        return false;
    return mode->width > 0 && mode->height > 0 && *text == '\0';
}

void video_mode_format(VideoMode mode, char text[SETTING_TEXT_MAX])
{
    int length = snprintf(text, SETTING_TEXT_MAX, "%dx%d", mode.width, mode.height);
    if (mode.hertz)
        snprintf(text + length, SETTING_TEXT_MAX - length, "@%d", mode.hertz);
}

static SettingValue value_of_text(const char *text)
{
    SettingValue value = {.set = true};
    snprintf(value.text, sizeof value.text, "%s", text);
    return value;
}

static SettingValue value_of_number(const Setting *setting, int number)
{
    SettingValue value = {.set = true};
    if (setting->kind == SETTING_IS_SWITCH)
        value = value_of_text(switch_words[number]);
    else if (setting->kind == SETTING_IS_CHOICE)
        value = value_of_text(setting->choices[number]);
    else
        snprintf(value.text, sizeof value.text, "%d", number);
    value.number = number;
    return value;
}

// -1 if the text spells none.
static int number_of_text(const Setting *setting, const char *text)
{
    if (setting->kind == SETTING_IS_SWITCH)
        return find_word(text, switch_words, COUNT_OF(switch_words)) % 2;
    if (setting->kind == SETTING_IS_CHOICE)
        return find_word(text, setting->choices, setting->high + 1);
    int number = take_number(&text);
    if (setting->kind == SETTING_IS_PERCENT)
        take_mark(&text, '%');
    return *text ? -1 : number;
}

const char *menu_entry_name(int entry)
{
    static const char *const names[] = {"stages", "difficulty", "hangar", "practice", "scores"};
    _Static_assert(MODE_COUNT + COUNT_OF(names) == ENTRY_COUNT, "each has a name");
    return entry < MODE_COUNT ? modes[entry].name : names[entry - MODE_COUNT];
}

static SettingValue value_of_entries(int entries)
{
    SettingValue value = {.set = true, .number = entries};
    for (int entry = 0, at = 0; entry < ENTRY_COUNT; entry++)
        if (entries >> entry & 1)
            at += snprintf(value.text + at, sizeof value.text - at, "%s%s", at ? ", " : "",
                           menu_entry_name(entry));
    return value;
}

bool entries_leave_a_game(int hidden)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (!modes[mode].practice && !(hidden >> mode & 1))
            return true;
    return false;
}

// Names, with commas or spaces between. -1 for an unknown name, or if every game is named.
static int entries_of_text(const char *text)
{
    static const char gaps[] = ", \t";
    int entries = 0;
    for (text += strspn(text, gaps); *text; text += strspn(text, gaps)) {
        size_t length = strcspn(text, gaps);
        int entry = 0;
        while (entry < ENTRY_COUNT && (strlen(menu_entry_name(entry)) != length ||
                                       strncasecmp(text, menu_entry_name(entry), length) != 0))
            entry++;
        if (entry == ENTRY_COUNT)
            return -1;
        entries |= 1 << entry;
        text += length;
    }
    return entries_leave_a_game(entries) ? entries : -1;
}

static bool is_text_of(const Setting *setting, const char *text)
{
    int letters = 0;
    for (const char *at = text; *at; at++)
        letters += (*at & 0xC0) != 0x80; // the later bytes of a UTF-8 letter
    if (setting->kind == SETTING_IS_TEXT)
        return !setting->high || letters <= setting->high;
    return !letters || (letters >= CODE_DIGITS_MIN && letters <= CODE_DIGITS_MAX &&
                        !text[strspn(text, "0123456789")]);
}

bool setting_parse(SettingId id, const char *text, SettingValue *value)
{
    const Setting *setting = &setting_table[id];
    if (strlen(text) >= SETTING_TEXT_MAX)
        return false;
    if (setting->kind == SETTING_IS_TEXT || setting->kind == SETTING_IS_CODE) {
        if (!is_text_of(setting, text))
            return false;
        *value = value_of_text(text);
        return true;
    }
    if (setting->kind == SETTING_IS_ENTRIES) {
        int entries = entries_of_text(text);
        if (entries >= 0)
            *value = value_of_entries(entries);
        return entries >= 0;
    }
    if (setting->kind == SETTING_IS_CALIBRATION) {
        Calibration calibration;
        if (!calibration_parse(text, &calibration))
            return false;
        *value = value_of_text("");
        calibration_format(&calibration, value->text);
        return true;
    }
    if (setting->kind == SETTING_IS_MODE) {
        VideoMode mode;
        bool automatic = strcasecmp(text, setting->default_text) == 0;
        if (!automatic && !video_mode_parse(text, &mode))
            return false;
        *value = value_of_text(setting->default_text);
        if (!automatic)
            video_mode_format(mode, value->text);
        return true;
    }
    int number = number_of_text(setting, text);
    if (number < setting->low || number > setting->high)
        return false;
    *value = value_of_number(setting, number);
    return true;
}

const char *setting_expects(SettingId id, char buffer[SETTING_TEXT_MAX])
{
    const Setting *setting = &setting_table[id];
    switch (setting->kind) {
    case SETTING_IS_SWITCH:
        return "yes or no";
    case SETTING_IS_CALIBRATION:
        return "a matrix of six numbers from -8 to 8, such as 0 1 0 -1 0 1";
    case SETTING_IS_MODE:
        return "auto, or a mode such as 1280x720 or 1280x720@60";
    case SETTING_IS_TEXT:
        snprintf(buffer, SETTING_TEXT_MAX,
                 setting->high ? "at most %d letters" : "at most %d bytes",
                 setting->high ? setting->high : SETTING_TEXT_MAX - 1);
        break;
    case SETTING_IS_CODE:
        return "4 to 8 digits";
    case SETTING_IS_ENTRIES:
        snprintf(buffer, SETTING_TEXT_MAX, "any of %.120s, but leave a game",
                 value_of_entries((1 << ENTRY_COUNT) - 1).text);
        break;
    case SETTING_IS_MINUTES:
        snprintf(buffer, SETTING_TEXT_MAX, "a number of minutes up to %d, or 0 for never",
                 setting->high);
        break;
    case SETTING_IS_CHOICE:
        for (int i = 0, at = 0; i <= setting->high; i++) {
            const char *joint = i == setting->high ? " or " : ", ";
            at += snprintf(buffer + at, SETTING_TEXT_MAX - at, "%s%s", i ? joint : "",
                           setting->choices[i]);
        }
        break;
    case SETTING_IS_NUMBER:
    case SETTING_IS_PERCENT:
        snprintf(buffer, SETTING_TEXT_MAX, "a whole number from %d to %d", setting->low,
                 setting->high);
        break;
    }
    return buffer;
}

SettingId setting_find(const char *section, const char *key)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if ((!section || strcasecmp(section, setting_table[id].section) == 0) &&
            strcasecmp(key, setting_table[id].key) == 0)
            return id;
    return SETTING_COUNT;
}

void settings_start(Settings *settings)
{
    memset(settings, 0, sizeof *settings);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        setting_parse(id, setting_table[id].default_text, &settings->defaults[id]);
}

static const SettingValue *in_force(const Settings *settings, SettingId id)
{
    if (settings->visit[id].set)
        return &settings->visit[id];
    if (settings->flag[id].set)
        return &settings->flag[id];
    if (settings->menu[id].set)
        return &settings->menu[id];
    return settings->file[id].set ? &settings->file[id] : &settings->defaults[id];
}

int settings_number(const Settings *settings, SettingId id)
{
    return in_force(settings, id)->number;
}

const char *settings_text(const Settings *settings, SettingId id)
{
    return in_force(settings, id)->text;
}

VideoMode settings_mode(const Settings *settings)
{
    VideoMode mode;
    return video_mode_parse(settings_text(settings, SETTING_MODE), &mode) ? mode : (VideoMode){0};
}

void settings_change(Settings *settings, SettingId id, const char *text)
{
    if (!setting_parse(id, text, &settings->menu[id]))
        return;
    settings->overridden[id] = settings->file[id];
    // A flag outranks the menu, so it is dropped, or the change would seem to do nothing.
    settings->flag[id].set = false;
}

SettingValue settings_stepped(const Settings *settings, SettingId id, int direction)
{
    const Setting *setting = &setting_table[id];
    int number = settings_number(settings, id);
    number = setting->step
                 ? int_clamp(number + direction * setting->step, setting->low, setting->high)
                 : int_wrap(number + direction, setting->high + 1);
    return value_of_number(setting, number);
}

void settings_step(Settings *settings, SettingId id, int direction)
{
    SettingValue value = settings_stepped(settings, id, direction);
    settings_change(settings, id, value.text);
}

void settings_toggle_entry(Settings *settings, int entry)
{
    SettingValue value = value_of_entries(settings_number(settings, SETTING_HIDE) ^ 1 << entry);
    settings_change(settings, SETTING_HIDE, value.text);
}

bool settings_drop_overtaken(Settings *settings)
{
    bool dropped = false;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingValue *now = &settings->file[id];
        const SettingValue *then = &settings->overridden[id];
        // A missing line overtakes nothing, since the file may only be unreadable for this boot.
        if (settings->menu[id].set && now->set &&
            (!then->set || strcmp(now->text, then->text) != 0)) {
            settings->menu[id].set = false;
            dropped = true;
        }
    }
    return dropped;
}
