#include "libretro/core_options.h"

#include "platform/libretro/front_end.h"

#include <string.h>

#define SCREEN_KEY "heatlock_screen"

enum {
    KEY_MAX = 48,
    DECLARATION_MAX = 200,
};

static const struct {
    const char *name;
    VideoMode mode;
} screens[] = {
    {"16:9", {480, 270, TICKS_PER_SECOND}},
    {"4:3", {320, 240, TICKS_PER_SECOND}},
    {"3:4", {240, 320, TICKS_PER_SECOND}},
    {"9:16", {270, 480, TICKS_PER_SECOND}},
};

static const struct {
    SettingId id;
    const char *title;
} offered[] = {
    {SETTING_DIFFICULTY, "Difficulty"}, {SETTING_LIVES, "Lives"},
    {SETTING_CONTINUES, "Continues"},   {SETTING_FREE_PLAY, "Free play"},
    {SETTING_MUSIC, "Music (%)"},       {SETTING_ATTRACT_SOUND, "Sound while nobody plays"},
    {SETTING_SHAKE, "Screen shake"},    {SETTING_FLASHES, "Flashes"},
    {SETTING_RUMBLE, "Rumble"},         {SETTING_DEAD_ZONE, "Stick dead zone (%)"},
    {SETTING_SPINNER, "Spinner"},       {SETTING_COCKTAIL, "Cocktail table"},
};

static const char *key_of(SettingId id, char key[KEY_MAX])
{
    snprintf(key, KEY_MAX, "heatlock_%s", setting_table[id].key);
    return key;
}

static void append(char text[DECLARATION_MAX], const char *joint, const char *value)
{
    size_t length = strlen(text);
    snprintf(text + length, DECLARATION_MAX - length, "%s%s", joint, value);
}

// "Title; default|next|...", going round from the default.
static void declare(SettingId id, const char *title, char text[DECLARATION_MAX])
{
    const Setting *setting = &setting_table[id];
    SettingValue first = {0};
    setting_parse(id, setting->default_text, &first);
    int step = int_max(setting->step, 1);
    snprintf(text, DECLARATION_MAX, "%s; %s", title, first.text);
    for (int number = first.number;;) {
        number = number + step > setting->high ? setting->low : number + step;
        if (number == first.number)
            return;
        char digits[12];
        snprintf(digits, sizeof digits, "%d", number);
        SettingValue value = {0};
        setting_parse(id, setting->kind == SETTING_IS_CHOICE ? setting->choices[number] : digits,
                      &value);
        append(text, "|", value.text);
    }
}

void core_options_declare(void)
{
    static char keys[COUNT_OF(offered)][KEY_MAX], texts[COUNT_OF(offered) + 1][DECLARATION_MAX];
    static struct retro_variable variables[COUNT_OF(offered) + 2];
    snprintf(texts[0], DECLARATION_MAX, "Screen shape");
    for (int i = 0; i < COUNT_OF(screens); i++)
        append(texts[0], i ? "|" : "; ", screens[i].name);
    variables[0] = (struct retro_variable){SCREEN_KEY, texts[0]};
    for (int i = 0; i < COUNT_OF(offered); i++) {
        declare(offered[i].id, offered[i].title, texts[i + 1]);
        variables[i + 1] = (struct retro_variable){key_of(offered[i].id, keys[i]), texts[i + 1]};
    }
    front_end.environment(RETRO_ENVIRONMENT_SET_VARIABLES, variables);
}

static const char *value_of(const char *key)
{
    struct retro_variable variable = {key};
    bool known = front_end.environment(RETRO_ENVIRONMENT_GET_VARIABLE, &variable);
    return known && variable.value ? variable.value : "";
}

void core_options_apply(Settings *settings)
{
    for (int i = 0; i < COUNT_OF(offered); i++) {
        SettingId id = offered[i].id;
        const char *text = value_of(key_of(id, (char[KEY_MAX]){0}));
        settings->flag[id].set = false;
        if (strcmp(text, setting_table[id].default_text) != 0)
            setting_parse(id, text, &settings->flag[id]);
    }
}

VideoMode core_options_screen(void)
{
    for (int i = 0; i < COUNT_OF(screens); i++)
        if (strcmp(value_of(SCREEN_KEY), screens[i].name) == 0)
            return screens[i].mode;
    return screens[0].mode;
}
