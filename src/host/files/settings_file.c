#include "host/files/settings_file.h"

#include "core/integer.h"
#include "core/words.h"
#include "host/files/folders.h"
#include "platform/controls/actions/binding_rules.h"
#include "platform/terminal.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

enum {
    LINE_BYTES_MAX = 199 // but a comment may be any length
};

typedef struct {
    Settings *settings;
    NoticeBoard *notices;
    const char *name;
    int line;
    char section[LINE_BYTES_MAX + 1];
    int line_of[SETTING_COUNT]; // where this file last set each
    int first_binding;          // of this file
    bool mistaken;
} Parse;

#define MISTAKE(parse, format, ...)                                                                \
    ((parse)->mistaken = true,                                                                     \
     notice_post((parse)->notices, "%s:%d: " format, (parse)->name, (parse)->line, __VA_ARGS__))

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// In bytes; 0 if there is none. Text pasted from a web page brings no-break spaces.
static int space_at(const char *text)
{
    return starts_with(text, NO_BREAK_SPACE) ? 2 : isspace((unsigned char)*text) != 0;
}

static char *trim(char *text)
{
    while (space_at(text))
        text += space_at(text);
    size_t length = 0;
    for (size_t at = 0; text[at]; at += space_at(text + at) ? space_at(text + at) : 1)
        length = space_at(text + at) ? length : at + 1;
    text[length] = '\0';
    return text;
}

// Past the quoted words that start here, if any do.
static char *skip_quoted(char *at)
{
    char *close = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    return close ? close + 1 : at;
}

// In a path or a command only a ; after a space, and outside quotes, starts a comment.
static void cut_comment(char *text, bool is_text)
{
    bool word_starts = true;
    for (char *at = text; *at;) {
        if (is_text ? word_starts && *at == ';' : *at == ';' || *at == '#') {
            *at = '\0';
            return;
        }
        char *after = word_starts ? skip_quoted(at) : at;
        word_starts = space_at(at);
        at = after > at ? after : at + (word_starts ? space_at(at) : 1);
    }
}

// What a word processor makes of what was typed, if the text starts with such a thing.
static const char *typography_at(const char *text)
{
    static const char *const quotes[] = {"\u201c", "\u201d", "\u201e", "\u2018", "\u2019"};
    for (int i = 0; i < COUNT_OF(quotes); i++)
        if (starts_with(text, quotes[i]))
            return "a curly quote; type a straight one";
    if (starts_with(text, "\u2013") || starts_with(text, "\u2014"))
        return "a long dash; type - or --";
    return starts_with(text, NO_BREAK_SPACE) ? "a no-break space; type an ordinary one" : NULL;
}

// Finds the value in what follows a key's "=", less its comment and one pair of quotes. Returns
// what is wrong with it, or NULL.
static const char *find_value(SettingId id, char *typed, const char **value)
{
    cut_comment(typed, setting_table[id].kind == SETTING_IS_TEXT);
    char *text = trim(typed);
    char *after = skip_quoted(text);
    if (after == text && (*text == '"' || *text == '\''))
        return "a quote that is not closed";
    const char *problem = typography_at(text);
    if (after > text && !*after) {
        after[-1] = '\0';
        text++;
    }
    // A file's name may hold anything, but a shell would choke on these, and only at power-off.
    for (char *at = text; id == SETTING_POWER_OFF_COMMAND && *at && !problem;
         at = skip_quoted(at) > at ? skip_quoted(at) : at + 1)
        problem = typography_at(at);
    *value = text;
    return problem;
}

static SettingId find_or_report(Parse *parse, char *key)
{
    if (*key && !*skip_quoted(key)) {
        key[strlen(key) - 1] = '\0';
        key++;
    }
    SettingId id = setting_find(parse->section, key);
    SettingId elsewhere = setting_find(NULL, key);
    if (id == SETTING_COUNT && elsewhere != SETTING_COUNT)
        MISTAKE(parse, "'%s' belongs under [%s]", key, setting_table[elsewhere].section);
    else if (id == SETTING_COUNT && (!strncasecmp(key, "p1_", 3) || !strncasecmp(key, "p2_", 3)))
        MISTAKE(parse, "'%s' belongs under [bindings]", key);
    else if (id == SETTING_COUNT)
        MISTAKE(parse, "unknown key '%s'; check its spelling against --print-config", key);
    return id;
}

static void take_binding(Parse *parse, const char *key, char *controls)
{
    char problem[BINDING_PROBLEM_MAX];
    controls[strcspn(controls, "#;")] = '\0';
    if (!binding_rules_add(&parse->settings->bindings, parse->first_binding, key, controls,
                           problem))
        MISTAKE(parse, "%s", problem);
}

static void take_setting(Parse *parse, char *typed_key, char *typed_value)
{
    SettingId id = find_or_report(parse, typed_key);
    if (id == SETTING_COUNT)
        return;
    const char *key = setting_table[id].key;
    const char *text;
    const char *problem = find_value(id, typed_value, &text);
    if (problem) {
        MISTAKE(parse, "%s has %s", key, problem);
        return;
    }

    SettingValue *value = &parse->settings->file[id];
    SettingValue before = *value;
    if (!setting_parse(id, text, value)) {
        MISTAKE(parse, "%s cannot be '%s'; use %s", key, text,
                setting_expects(id, (char[SETTING_TEXT_MAX]){0}));
        return;
    }
    if (parse->line_of[id] && strcmp(before.text, value->text) != 0)
        MISTAKE(parse, "%s is also set on line %d; remove one", key, parse->line_of[id]);
    parse->line_of[id] = parse->line;
}

// A pair or a comment may follow a [section] on its line.
static void take_line(Parse *parse, const char *start, size_t length)
{
    char copy[LINE_BYTES_MAX + 1];
    snprintf(copy, sizeof copy, "%.*s", (int)length, start);
    char *text = trim(copy);
    for (char *bracket; *text == '[' && (bracket = strchr(text, ']')); text = trim(bracket + 1)) {
        *bracket = '\0';
        snprintf(parse->section, sizeof parse->section, "%s", trim(text + 1));
    }
    char *mark = *text == '[' ? NULL : strpbrk(text, "=:");
    if (*text == ';' || *text == '#' || (!*text && length <= LINE_BYTES_MAX))
        return;
    if (length > LINE_BYTES_MAX) {
        MISTAKE(parse, "this line is too long; the most is %d bytes", LINE_BYTES_MAX);
    } else if (!mark) {
        MISTAKE(parse, "expected [section], key = value, or a comment after ; or #, not '%s'",
                text);
    } else {
        *mark = '\0';
        if (strcasecmp(parse->section, "bindings") == 0)
            take_binding(parse, trim(text), mark + 1);
        else
            take_setting(parse, trim(text), mark + 1);
    }
}

static bool parse_text(Parse *parse, const char *text, size_t size)
{
    parse->first_binding = parse->settings->bindings.count;
    parse->line = 1;
    if (memchr(text, '\0', size)) {
        MISTAKE(parse, "this is not UTF-8 text; %s", "save it again with the encoding UTF-8");
        return false;
    }
    for (Words rest = {text, (int)size}; rest.length > 0; parse->line++) {
        Words line = words_next_line(&rest);
        // An indent does not count towards the line's length.
        int at = 0;
        while (at + 1 < line.length && space_at(line.start + at))
            at += (int)space_at(line.start + at);
        take_line(parse, line.start + at, (size_t)(line.length - at));
    }
    return !parse->mistaken;
}

bool settings_parse(Settings *settings, NoticeBoard *notices, const char *name, const char *text,
                    size_t size)
{
    return parse_text(&(Parse){.settings = settings, .notices = notices, .name = name}, text, size);
}

// Only a warning: the folder may be on a stick that is not plugged in today.
static void check_stages_folder(const Parse *parse)
{
    char folder[STORAGE_PATH_MAX];
    folders_expand(parse->settings->file[SETTING_STAGES].text, folder);
    int error = parse->line_of[SETTING_STAGES] && *folder ? storage_check_folder(folder) : 0;
    if (error)
        notice_post(parse->notices, "%s:%d: cannot use the stages folder %s: %s", parse->name,
                    parse->line_of[SETTING_STAGES], folder, storage_error_text(error));
}

static SettingsOutcome load_file(Settings *settings, NoticeBoard *notices, const char *path,
                                 bool optional)
{
    char text[SETTINGS_FILE_BYTES_MAX];
    size_t size;
    int error =
        storage_read_from(path, optional ? PIPE_REFUSED : PIPE_ALLOWED, text, sizeof text, &size);
    if (!error) {
        Parse parse = {.settings = settings, .notices = notices, .name = path};
        bool good = parse_text(&parse, text, size);
        check_stages_folder(&parse);
        return good ? SETTINGS_GOOD : SETTINGS_MISTAKEN;
    }
    if (optional && (error == ENOENT || error == ENOTDIR))
        return SETTINGS_GOOD;
    if (error == EFBIG)
        notice_post(notices, "%s: a settings file holds at most %d bytes", path,
                    SETTINGS_FILE_BYTES_MAX);
    else
        notice_post(notices, "%s: cannot read the settings: %s", path, storage_error_text(error));
    return SETTINGS_UNREADABLE;
}

SettingsOutcome settings_load(Settings *settings, NoticeBoard *notices, const char *path)
{
    if (path)
        return load_file(settings, notices, path, false);
    SettingsOutcome outcome = SETTINGS_GOOD;
    char default_path[STORAGE_PATH_MAX];
    for (int rank = folders_settings_count() - 1; rank >= 0; rank--) {
        if (!folders_settings_file(rank, default_path))
            continue;
        folders_find_owners_file(default_path, notices);
        if (load_file(settings, notices, default_path, true))
            outcome = SETTINGS_MISTAKEN;
    }
    return outcome;
}

// None, unless the text would not read back the same without.
static const char *quote_for(SettingId id, const char *text)
{
    char copy[SETTING_TEXT_MAX];
    snprintf(copy, sizeof copy, "%s", text);
    const char *read_back;
    if (!find_value(id, copy, &read_back) && strcmp(read_back, text) == 0)
        return "";
    return strchr(text, '"') ? "'" : "\"";
}

void settings_print(const Settings *settings, FILE *out)
{
    fputs("; Heatlock's settings in force. heatlock.ini explains each one.\n", out);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const Setting *setting = &setting_table[id];
        if (id == 0 || strcmp(setting->section, setting_table[id - 1].section) != 0)
            fprintf(out, "\n[%s]\n", setting->section);
        const char *text = settings_text(settings, id);
        const char *quote = quote_for(id, text);
        terminal_line(out, "%s =%s%s%s%s", setting->key, *text ? " " : "", quote, text, quote);
    }
    if (settings->bindings.count)
        fputs("\n[bindings]\n", out);
    binding_rules_print(&settings->bindings, out);
}
