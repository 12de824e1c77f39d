#include "app/data/settings_file.h"

#include "app/data/folders.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <string.h>

typedef struct {
    Settings *settings;
    NoticeBoard *notices;
    const char *name;
    const char *next, *end;
    int line;
    int line_of[SETTING_COUNT]; // where this file last set each
    bool mistaken;
} Parse;

#define MISTAKE(parse, format, ...)                                                                \
    ((parse)->mistaken = true,                                                                     \
     notice_post((parse)->notices, "%s:%d: " format, (parse)->name, (parse)->line, __VA_ARGS__))

// Hands inih a line at a time, so that we know the line's number. The indent goes, because inih
// would take an indented key for more of the value above it.
static char *next_line(char *line, int capacity, void *context)
{
    Parse *parse = context;
    if (parse->next == parse->end)
        return NULL;
    const char *start = parse->next;
    const char *stop = start;
    while (stop < parse->end && *stop != '\n' && *stop != '\r')
        stop++;
    bool crlf = parse->end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n';
    parse->next = stop + (stop < parse->end) + crlf;
    parse->line++;
    while (start < stop && (*start == ' ' || *start == '\t'))
        start++;
    int length = (int)(stop - start);
    if (length >= capacity) {
        if (*start != ';' && *start != '#')
            MISTAKE(parse, "this line is too long; the most is %d bytes", capacity - 1);
        length = 0;
    }
    snprintf(line, capacity, "%.*s", length, start);
    return line;
}

// In bytes; 0 if there is none. Text pasted from a web page brings no-break spaces.
static int space_at(const char *text)
{
    return strncmp(text, "\u00a0", 2) == 0 ? 2 : isspace((unsigned char)*text) != 0;
}

// Trims spaces, then one pair of quotes.
static char *trim(char *text)
{
    while (space_at(text))
        text += space_at(text);
    if (*text == ';') // inih takes "key =;" for the start of a value
        *text = '\0';
    size_t length = 0;
    for (size_t at = 0; text[at]; at += space_at(text + at) ? space_at(text + at) : 1)
        length = space_at(text + at) ? length : at + 1;
    text[length] = '\0';
    if (length < 2 || !strchr("\"'", text[0]) || strchr(text + 1, text[0]) != text + length - 1)
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

static SettingId find_or_report(Parse *parse, const char *section_as_typed,
                                const char *key_as_typed)
{
    char section[INI_MAX_LINE], copy[INI_MAX_LINE];
    snprintf(section, sizeof section, "%s", section_as_typed);
    snprintf(copy, sizeof copy, "%s", key_as_typed);
    const char *key = trim(copy);
    SettingId id = setting_find(trim(section), key);
    SettingId elsewhere = setting_find(NULL, key);
    if (id == SETTING_COUNT && elsewhere != SETTING_COUNT)
        MISTAKE(parse, "'%s' belongs under [%s]", key, setting_table[elsewhere].section);
    else if (id == SETTING_COUNT)
        MISTAKE(parse, "unknown key '%s'; check its spelling against --print-config", key);
    return id;
}

static int take_pair(void *context, const char *section, const char *key, const char *as_typed)
{
    Parse *parse = context;
    SettingId id = find_or_report(parse, section, key);
    if (id == SETTING_COUNT)
        return true;

    char copy[INI_MAX_LINE];
    snprintf(copy, sizeof copy, "%s", as_typed);
    // inih only ends a value at " ;". In a path or a command, the other marks may be meant.
    if (setting_table[id].kind != SETTING_IS_TEXT)
        copy[strcspn(copy, "#;")] = '\0';
    const char *text = trim(copy);

    SettingValue *value = &parse->settings->file[id];
    SettingValue before = *value;
    if (!setting_parse(id, text, value)) {
        MISTAKE(parse, "%s cannot be '%s'; use %s", key, text,
                setting_expects(id, (char[SETTING_TEXT_MAX]){0}));
        return true;
    }
    if (parse->line_of[id] && strcmp(before.text, value->text) != 0)
        MISTAKE(parse, "%s is also set on line %d; remove one", key, parse->line_of[id]);
    parse->line_of[id] = parse->line;
    return true;
}

bool settings_parse(Settings *settings, NoticeBoard *notices, const char *name, const char *text,
                    size_t size)
{
    Parse parse = {
        .settings = settings, .notices = notices, .name = name, .next = text, .end = text + size};
    if (memchr(text, '\0', size)) {
        notice_post(notices, "%s:1: this is not UTF-8 text; save it again with the encoding UTF-8",
                    name);
        return false;
    }
    parse.line = ini_parse_stream(next_line, &parse, take_pair, &parse);
    if (parse.line)
        MISTAKE(&parse, "expected %s", "[section], key = value, or a comment after ; or #");
    return !parse.mistaken;
}

static SettingsOutcome load_file(Settings *settings, NoticeBoard *notices, const char *path,
                                 bool optional)
{
    char text[SETTINGS_FILE_BYTES_MAX];
    size_t size;
    int error =
        storage_read_from(path, optional ? PIPE_REFUSED : PIPE_ALLOWED, text, sizeof text, &size);
    if (!error)
        return settings_parse(settings, notices, path, text, size) ? SETTINGS_GOOD
                                                                   : SETTINGS_MISTAKEN;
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
    char usual[STORAGE_PATH_MAX];
    for (int rank = folders_settings_count() - 1; rank >= 0; rank--)
        if (folders_settings_file(rank, usual) && load_file(settings, notices, usual, true))
            outcome = SETTINGS_MISTAKEN;
    return outcome;
}

// None, unless the text would not read back the same without.
static const char *quote_for(const char *text)
{
    char copy[SETTING_TEXT_MAX];
    snprintf(copy, sizeof copy, "%s", text);
    if (strcmp(trim(copy), text) == 0)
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
        const char *quote = quote_for(text);
        fprintf(out, "%s =%s%s%s%s\n", setting->key, *text ? " " : "", quote, text, quote);
    }
}
