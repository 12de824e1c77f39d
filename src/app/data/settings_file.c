#include "app/data/settings_file.h"

#include "app/data/folders.h"
#include "core/integer.h"
#include "platform/controls/binding_rules.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\u00a0"

typedef struct {
    Settings *settings;
    NoticeBoard *notices;
    const char *name;
    const char *next, *end;
    int line;
    char text[INI_MAX_LINE];    // of that line
    int capacity;               // of inih's buffer for it
    bool mid_line;              // `next` is just past a [section]
    bool pair_due;              // the line is no blank, comment or section, and has given no pair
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

// Takes one line, or a [section] from the front of one, without its indent or its ending.
static int take_line(Parse *parse, const char **text)
{
    const char *start = parse->next;
    const char *stop = start;
    while (stop < parse->end && *stop != '\n' && *stop != '\r')
        stop++;
    while (start < stop && (stop - start > 1 || *start != *NO_BREAK_SPACE) && space_at(start))
        start += space_at(start);
    const char *bracket = start < stop && *start == '[' ? memchr(start, ']', stop - start) : NULL;
    parse->line += !parse->mid_line;
    parse->mid_line = bracket;
    bool crlf = parse->end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n';
    parse->next = bracket ? bracket + 1 : stop + (stop < parse->end) + crlf;
    *text = start;
    return (int)((bracket ? bracket + 1 : stop) - start);
}

// Hands inih a line at a time, so that we know the line's number. By itself inih would take an
// indented key for more of the value above, drop whatever follows a [section], and tell of the
// first bad line only.
static char *next_line(char *line, int capacity, void *context)
{
    Parse *parse = context;
    // After a line that fills its buffer, inih 59 asks for the rest in a small one, and discards
    // all that it gets until a newline.
    if (capacity < parse->capacity) {
        snprintf(line, capacity, "\n");
        return line;
    }
    parse->capacity = capacity;
    if (parse->pair_due)
        MISTAKE(parse, "expected [section], key = value, or a comment after ; or #, not '%s'",
                parse->text);
    parse->pair_due = false;
    if (parse->next == parse->end)
        return NULL;
    const char *start;
    int length = take_line(parse, &start);
    if (length > 0 && (*start == ';' || *start == '#'))
        length = 0;
    if (length >= capacity) {
        MISTAKE(parse, "this line is too long; the most is %d bytes", capacity - 1);
        length = 0;
    }
    parse->pair_due = length > 0 && !parse->mid_line;
    snprintf(parse->text, sizeof parse->text, "%.*s", length, start);
    snprintf(line, capacity, "%s", parse->text);
    return line;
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

static SettingId find_or_report(Parse *parse, const char *section_as_typed,
                                const char *key_as_typed)
{
    char section[INI_MAX_LINE], copy[INI_MAX_LINE];
    snprintf(section, sizeof section, "%s", section_as_typed);
    snprintf(copy, sizeof copy, "%s", key_as_typed);
    char *key = trim(copy);
    if (*key && !*skip_quoted(key)) {
        key[strlen(key) - 1] = '\0';
        key++;
    }
    SettingId id = setting_find(trim(section), key);
    SettingId elsewhere = setting_find(NULL, key);
    if (id == SETTING_COUNT && elsewhere != SETTING_COUNT)
        MISTAKE(parse, "'%s' belongs under [%s]", key, setting_table[elsewhere].section);
    else if (id == SETTING_COUNT && (!strncasecmp(key, "p1_", 3) || !strncasecmp(key, "p2_", 3)))
        MISTAKE(parse, "'%s' belongs under [bindings]", key);
    else if (id == SETTING_COUNT)
        MISTAKE(parse, "unknown key '%s'; check its spelling against --print-config", key);
    return id;
}

// False if this is another section.
static bool take_binding(Parse *parse, const char *section, const char *key, const char *controls)
{
    char copies[3][INI_MAX_LINE], problem[BINDING_PROBLEM_MAX];
    snprintf(copies[0], INI_MAX_LINE, "%s", section);
    snprintf(copies[1], INI_MAX_LINE, "%s", key);
    snprintf(copies[2], INI_MAX_LINE, "%.*s", (int)strcspn(controls, "#;"), controls);
    if (strcasecmp(trim(copies[0]), "bindings") != 0)
        return false;
    if (!binding_rules_add(&parse->settings->bindings, parse->first_binding, trim(copies[1]),
                           copies[2], problem))
        MISTAKE(parse, "%s", problem);
    return true;
}

static int take_pair(void *context, const char *section, const char *key, const char *cut_short)
{
    (void)cut_short; // inih ends a value at " ;", in quotes or not
    Parse *parse = context;
    parse->pair_due = false;
    if (take_binding(parse, section, key, strpbrk(parse->text, "=:") + 1))
        return true;
    SettingId id = find_or_report(parse, section, key);
    if (id == SETTING_COUNT)
        return true;
    key = setting_table[id].key;
    const char *text;
    const char *problem = find_value(id, strpbrk(parse->text, "=:") + 1, &text);
    if (problem) {
        MISTAKE(parse, "%s has %s", key, problem);
        return true;
    }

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

static bool parse_text(Parse *parse, const char *text, size_t size)
{
    size_t mark = strlen(BYTE_ORDER_MARK);
    parse->next = size >= mark && starts_with(text, BYTE_ORDER_MARK) ? text + mark : text;
    parse->end = text + size;
    parse->first_binding = parse->settings->bindings.count;
    if (memchr(text, '\0', size)) {
        parse->line = 1;
        MISTAKE(parse, "this is not UTF-8 text; %s", "save it again with the encoding UTF-8");
    } else {
        ini_parse_stream(next_line, parse, take_pair, parse);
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
    char usual[STORAGE_PATH_MAX];
    for (int rank = folders_settings_count() - 1; rank >= 0; rank--)
        if (folders_settings_file(rank, usual) && load_file(settings, notices, usual, true))
            outcome = SETTINGS_MISTAKEN;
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
        fprintf(out, "%s =%s%s%s%s\n", setting->key, *text ? " " : "", quote, text, quote);
    }
    if (settings->bindings.count)
        fputs("\n[bindings]\n", out);
    binding_rules_print(&settings->bindings, out);
}
