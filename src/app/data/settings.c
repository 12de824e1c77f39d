#include "app/data/settings.h"

#include "core/integer.h"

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
    [SETTING_TWO_PLAYER_KEYS] = {"controls", "two_player_keys", "TWO-PLAYER KEYS", "mame",
                                 CHOICE("mame", "split")},
    [SETTING_RUMBLE] = {"controls", "rumble", "RUMBLE", "yes", SWITCH},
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
                                  NUMBER(1, 9)},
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

bool setting_parse(SettingId id, const char *text, SettingValue *value)
{
    const Setting *setting = &setting_table[id];
    if (strlen(text) >= SETTING_TEXT_MAX)
        return false;
    if (setting->kind == SETTING_IS_TEXT) {
        *value = value_of_text(text);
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
    case SETTING_IS_MODE:
        return "auto, or a mode such as 1280x720 or 1280x720@60";
    case SETTING_IS_TEXT:
        snprintf(buffer, SETTING_TEXT_MAX, "at most %d bytes", SETTING_TEXT_MAX - 1);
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

void settings_step(Settings *settings, SettingId id, int direction)
{
    const Setting *setting = &setting_table[id];
    int number = settings_number(settings, id);
    number = setting->step
                 ? int_clamp(number + direction * setting->step, setting->low, setting->high)
                 : int_wrap(number + direction, setting->high + 1);
    SettingValue value = value_of_number(setting, number);
    settings_change(settings, id, value.text);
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
