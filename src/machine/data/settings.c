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
#define MODE .kind = SETTING_IS_MODE
#define TEXT .kind = SETTING_IS_TEXT

// assets/heatlock.ini explains each of these, and a test keeps the two in step.
const Setting setting_table[SETTING_COUNT] = {
    [SETTING_CARD] = {"display", "card", NULL, "", TEXT},
    [SETTING_CONNECTOR] = {"display", "connector", NULL, "", TEXT},
    [SETTING_MODE] = {"display", "mode", "VIDEO MODE", "auto", MODE},
    [SETTING_ROTATE] = {"display", "rotate", "ROTATION", "auto",
                        CHOICE("auto", "0", "90", "180", "270")},
    [SETTING_SAFE_AREA] = {"display", "safe_area", "SAFE AREA", "100", PERCENT(80, 100, 1)},
    [SETTING_SCANLINES] = {"display", "scanlines", "SCANLINES", "no", SWITCH},
    [SETTING_PIXEL_SHAPE] = {"display", "pixel_shape", "PIXEL SHAPE", "auto",
                             CHOICE("auto", "square", "crt")},
    [SETTING_LOW_BANDWIDTH] = {"display", "low_bandwidth", NULL, "no", SWITCH},
    [SETTING_SHAKE] = {"display", "shake", "SHAKE", "yes", SWITCH},
    [SETTING_FLASHES] = {"display", "flashes", "FLASHES", "yes", SWITCH},
    [SETTING_VOLUME] = {"audio", "volume", "VOLUME", "80", PERCENT(0, 100, 5)},
    [SETTING_MUSIC] = {"audio", "music", "MUSIC", "100", PERCENT(0, 100, 10)},
    [SETTING_ATTRACT_SOUND] = {"audio", "attract_sound", "ATTRACT SOUND", "yes", SWITCH},
    [SETTING_SOUND_DEVICE] = {"audio", "device", "OUTPUT", "", TEXT},
    [SETTING_POINTER_SPEED] = {"controls", "pointer_speed", "POINTER SPEED", "100",
                               PERCENT(10, 400, 10)},
    [SETTING_SPINNER_SPEED] = {"controls", "spinner_speed", "SPINNER SPEED", "100",
                               PERCENT(10, 400, 10)},
    [SETTING_SPINNER] = {"controls", "spinner", "SPINNER", "auto",
                         CHOICE("auto", "mouse x", "mouse y", "wheel")},
    [SETTING_DEAD_ZONE] = {"controls", "dead_zone", "DEAD ZONE", "25", PERCENT(0, 80, 5)},
    [SETTING_TOUCH_CALIBRATION] = {"controls", "touch_calibration", NULL, "1 0 0 0 1 0",
                                   .kind = SETTING_IS_CALIBRATION},
    [SETTING_TWO_PLAYER_KEYS] = {"controls", "two_player_keys", "TWO-PLAYER KEYS", "mame",
                                 CHOICE("mame", "split")},
    [SETTING_RUMBLE] = {"controls", "rumble", "RUMBLE", "yes", SWITCH},
    [SETTING_PAD_SEARCH] = {"controls", "pad_search", NULL, "yes", SWITCH},
    [SETTING_DIFFICULTY] = {"game", "difficulty", "DIFFICULTY", "normal",
                            CHOICE("easy", "normal", "hard")},
    [SETTING_LIVES] = {"game", "lives", "LIVES", "3", NUMBER(1, 9)},
    [SETTING_CONTINUES] = {"game", "continues", "CONTINUES", "yes", SWITCH},
    [SETTING_HULL] = {"game", "hull", "HULL", "lance", CHOICE("lance", "ember", "frost")},
    [SETTING_ALL_HULLS] = {"game", "all_hulls", "ALL HULLS OPEN", "no", SWITCH},
    [SETTING_AUTO_FIRE] = {"game", "auto_fire", "AUTO-FIRE", "no", SWITCH},
    [SETTING_SLOW] = {"game", "slow", "SLOW SPEED", "no", SWITCH},
    [SETTING_FREE_PLAY] = {"cabinet", "free_play", "FREE PLAY", "yes", SWITCH},
    [SETTING_COINS_PER_CREDIT] = {"cabinet", "coins_per_credit", "COINS PER CREDIT", "1",
                                  NUMBER(1, 99)},
    [SETTING_COIN_1] = {"cabinet", "coin_1", "SLOT 1 COUNTS AS", "1", NUMBER(1, 99)},
    [SETTING_COIN_2] = {"cabinet", "coin_2", "SLOT 2 COUNTS AS", "1", NUMBER(1, 99)},
    [SETTING_COIN_3] = {"cabinet", "coin_3", "SLOT 3 COUNTS AS", "1", NUMBER(1, 99)},
    [SETTING_COIN_4] = {"cabinet", "coin_4", "SLOT 4 COUNTS AS", "1", NUMBER(1, 99)},
    [SETTING_GAME_PRICE] = {"cabinet", "game_price", "CREDITS A GAME", "1", NUMBER(1, 9)},
    [SETTING_CONTINUE_PRICE] = {"cabinet", "continue_price", "CREDITS A CONTINUE", "1",
                                NUMBER(0, 9)},
    [SETTING_PUBLIC] = {"cabinet", "public", "PUBLIC MACHINE", "no", SWITCH},
    [SETTING_CODE] = {"cabinet", "code", "OWNER'S CODE", "", .kind = SETTING_IS_CODE},
    [SETTING_HIDE] = {"cabinet", "hide", "CUSTOMERS' MENU", "", .kind = SETTING_IS_ENTRIES},
    [SETTING_FILTER_INITIALS] = {"cabinet", "filter_initials", "FILTER INITIALS", "yes", SWITCH},
    [SETTING_VENUE] = {"cabinet", "venue", NULL, "", TEXT, .high = 60},
    [SETTING_TIME_LIMIT] = {"cabinet", "time_limit", "TIME LIMIT", "0", MINUTES(60, 1)},
    [SETTING_OFFER_LESSON] = {"cabinet", "offer_lesson", "OFFER THE LESSON", "once",
                              CHOICE("once", "always", "never")},
    [SETTING_SLEEP_AFTER] = {"cabinet", "sleep_after", "SLEEP AFTER", "0", MINUTES(120, 5)},
    [SETTING_KIOSK] = {"cabinet", "kiosk", NULL, "no", SWITCH},
    [SETTING_CHORDS] = {"cabinet", "chords", "BUTTON CHORDS", "yes", SWITCH},
    [SETTING_POWER_OFF_COMMAND] = {"cabinet", "power_off_command", NULL, "systemctl poweroff",
                                   TEXT},
    [SETTING_COCKTAIL] = {"cabinet", "cocktail", "COCKTAIL TABLE", "no", SWITCH},
    [SETTING_START_LAMP_1] = {"cabinet", "start_lamp_1", NULL, "", TEXT},
    [SETTING_START_LAMP_2] = {"cabinet", "start_lamp_2", NULL, "", TEXT},
    [SETTING_COIN_COUNTER] = {"cabinet", "coin_counter", NULL, "", TEXT},
    [SETTING_STAGES] = {"paths", "stages", NULL, "", TEXT},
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

// Names, with commas or spaces between. -1 for an unknown name, or if every mode is named.
static int entries_of_text(const char *text)
{
    static const char gaps[] = ", \t";
    const int all_modes = (1 << MODE_COUNT) - 1;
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
    return (entries & all_modes) == all_modes ? -1 : entries;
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
    // Otherwise the menu would seem dead for the rest of this run.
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
        // A line that has gone states no wish; the file may only be unreadable for this boot.
        if (settings->menu[id].set && now->set &&
            (!then->set || strcmp(now->text, then->text) != 0)) {
            settings->menu[id].set = false;
            dropped = true;
        }
    }
    return dropped;
}
