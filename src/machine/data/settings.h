// Every setting is a row of settings.def, which drives the settings file, --print-config, saving
// and the service menu. A value comes from the first of these that has one: the customer who is at
// the machine, the command line, the service menu, the file, the table.
#pragma once

#include "game/modes/mode.h"
#include "platform/bindings.h"
#include "platform/display.h"

#include <stdbool.h>

typedef enum {
#define SETTING(id, ...) SETTING_##id,
#include "machine/data/settings.def"
#undef SETTING
    SETTING_COUNT,
} SettingId;

// Of the service menu. The first lists no setting.
typedef enum {
    PAGE_MAIN,
    PAGE_COINS,
    PAGE_AUDIT,
    PAGE_AUDIT_GAMES,
    PAGE_SCORES,
    PAGE_GAMES,
    PAGE_ENTRIES,
    PAGE_PUBLIC,
    PAGE_SOUND,
    PAGE_SCREEN,
    PAGE_MODES,
    PAGE_CONTROLS,
    PAGE_BACKUPS,
    PAGE_MESSAGES,
    PAGE_COUNT,
} PageId;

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

// The order is that of a row of settings.def.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
typedef struct {
    const char *section, *key, *default_text;
    SettingKind kind;
    int low, high, step;
    const char *choices[SETTING_CHOICES_MAX];
    PageId page;
    const char *label, *hint; // only the file can change a setting that has no label
    bool needs_price;         // it is not listed in free play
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
// `hidden` has a bit for each entry. The lesson and the Range are not games.
bool entries_leave_a_game(int hidden);
// Drops menu changes that the file has overtaken, and says whether there were any.
bool settings_drop_overtaken(Settings *settings);

// "WxH" or "WxH@HZ".
bool video_mode_parse(const char *text, VideoMode *mode);
void video_mode_format(VideoMode mode, char text[SETTING_TEXT_MAX]);
