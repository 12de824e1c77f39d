// Every setting is a row of one table, which drives the settings file, --print-config, saving and
// the service menu. A value comes from the first of these that has one: the customer who is at the
// machine, the command line, the service menu, the file, the table.
#pragma once

#include "game/modes/mode.h"
#include "platform/bindings.h"
#include "platform/display.h"

#include <stdbool.h>

typedef enum {
    SETTING_CARD,
    SETTING_CONNECTOR,
    SETTING_MODE,
    SETTING_ROTATE,
    SETTING_SAFE_AREA,
    SETTING_SCANLINES,
    SETTING_PIXEL_SHAPE,
    SETTING_LOW_BANDWIDTH,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_VOLUME,
    SETTING_MUSIC,
    SETTING_ATTRACT_SOUND,
    SETTING_SOUND_DEVICE,
    SETTING_POINTER_SPEED,
    SETTING_SPINNER_SPEED,
    SETTING_SPINNER,
    SETTING_DEAD_ZONE,
    SETTING_TOUCH_CALIBRATION,
    SETTING_TWO_PLAYER_KEYS,
    SETTING_RUMBLE,
    SETTING_PAD_SEARCH,
    SETTING_DIFFICULTY,
    SETTING_LIVES,
    SETTING_CONTINUES,
    SETTING_HULL,
    SETTING_ALL_HULLS,
    SETTING_AUTO_FIRE,
    SETTING_SLOW,
    SETTING_FREE_PLAY,
    SETTING_COINS_PER_CREDIT,
    SETTING_COIN_1, // these four are in the order of the slots
    SETTING_COIN_2,
    SETTING_COIN_3,
    SETTING_COIN_4,
    SETTING_GAME_PRICE,
    SETTING_CONTINUE_PRICE,
    SETTING_PUBLIC,
    SETTING_CODE,
    SETTING_HIDE,
    SETTING_FILTER_INITIALS,
    SETTING_VENUE,
    SETTING_TIME_LIMIT,
    SETTING_OFFER_LESSON,
    SETTING_SLEEP_AFTER,
    SETTING_KIOSK,
    SETTING_CHORDS,
    SETTING_POWER_OFF_COMMAND,
    SETTING_COCKTAIL,
    SETTING_START_LAMP_1, // these three are in Lamp's order
    SETTING_START_LAMP_2,
    SETTING_COIN_COUNTER,
    SETTING_STAGES,
    SETTING_COUNT,
} SettingId;

typedef enum {
    SETTING_IS_SWITCH, // its number is 0 or 1
    SETTING_IS_NUMBER,
    SETTING_IS_PERCENT,
    SETTING_IS_CHOICE, // its number is the choice's index
    SETTING_IS_MODE,
    SETTING_IS_CALIBRATION,
    SETTING_IS_TEXT,    // of at most `high` letters, if that is not 0
    SETTING_IS_MINUTES, // 0 is never
    SETTING_IS_CODE,
    SETTING_IS_ENTRIES, // its number has a bit for each ModeId and MenuEntry that is listed
} SettingKind;

// What the customers' menu has besides the modes, whose numbers these follow.
typedef enum {
    ENTRY_STAGES = MODE_COUNT,
    ENTRY_DIFFICULTY,
    ENTRY_HANGAR,
    ENTRY_PRACTICE,
    ENTRY_SCORES,
    ENTRY_COUNT,
} MenuEntry;

typedef enum {
    LESSON_ONCE,
    LESSON_ALWAYS,
    LESSON_NEVER,
} LessonOffer;

enum {
    SETTING_TEXT_MAX = 160,
    SETTING_CHOICES_MAX = 5,
    CODE_DIGITS_MIN = 4,
    CODE_DIGITS_MAX = 8,
};

typedef struct {
    const char *section, *key;
    const char *label; // in the service menu
    const char *default_text;
    SettingKind kind;
    int low, high, step;
    const char *choices[SETTING_CHOICES_MAX];
} Setting;

extern const Setting setting_table[SETTING_COUNT];

typedef struct {
    bool set;
    int number;
    char text[SETTING_TEXT_MAX]; // the one spelling that we print and compare
} SettingValue;

typedef struct {
    SettingValue visit[SETTING_COUNT];
    SettingValue flag[SETTING_COUNT];
    SettingValue menu[SETTING_COUNT];
    SettingValue file[SETTING_COUNT];
    SettingValue defaults[SETTING_COUNT];
    // What the file said when the menu overrode it. A Pi has no clock to tell which change came
    // later, but if the file says something else now, the file's did.
    SettingValue overridden[SETTING_COUNT];
    BindingRules bindings; // the files' [bindings]
} Settings;

// False if `text` is not a value of this setting; `value` is then as it was.
bool setting_parse(SettingId id, const char *text, SettingValue *value);
// What `setting_parse` takes, for a message: "a number from 1 to 9". It may use `buffer`.
const char *setting_expects(SettingId id, char buffer[SETTING_TEXT_MAX]);
// Any letter case. A NULL section matches all. SETTING_COUNT if there is none.
SettingId setting_find(const char *section, const char *key);

void settings_start(Settings *settings);
int settings_number(const Settings *settings, SettingId id);
const char *settings_text(const Settings *settings, SettingId id);
VideoMode settings_mode(const Settings *settings);

// Changes from the service menu. Stepping goes round for switches and choices.
void settings_change(Settings *settings, SettingId id, const char *text);
void settings_step(Settings *settings, SettingId id, int direction);
// What that would give.
SettingValue settings_stepped(const Settings *settings, SettingId id, int direction);
// Hides an entry of the customers' menu, or shows it again. The last mode cannot be hidden.
void settings_toggle_entry(Settings *settings, int entry);
// Of a ModeId or a MenuEntry, as the settings file has it.
const char *menu_entry_name(int entry);
// Drops menu changes that the file has overtaken, and says whether there were any.
bool settings_drop_overtaken(Settings *settings);

// "WxH" or "WxH@HZ".
bool video_mode_parse(const char *text, VideoMode *mode);
void video_mode_format(VideoMode mode, char text[SETTING_TEXT_MAX]);
