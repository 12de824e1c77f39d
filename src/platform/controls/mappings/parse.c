#include "platform/controls/mappings/mappings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Where one source has two places, the earlier counts, so those that the game uses come first,
// and a direction is never also a coin.
const PadPosition pad_positions[PAD_POSITION_COUNT] = {
    {"a", BTN_SOUTH},
    {"b", BTN_EAST},
    {"x", BTN_WEST},
    {"y", BTN_NORTH},
    {"-leftx", CONTROL_LOW(ABS_X)},
    {"+leftx", CONTROL_HIGH(ABS_X)},
    {"-lefty", CONTROL_LOW(ABS_Y)},
    {"+lefty", CONTROL_HIGH(ABS_Y)},
    {"dpup", BTN_DPAD_UP},
    {"dpdown", BTN_DPAD_DOWN},
    {"dpleft", BTN_DPAD_LEFT},
    {"dpright", BTN_DPAD_RIGHT},
    {"start", BTN_START},
    {"back", BTN_SELECT},
    {"guide", BTN_MODE},
    {"leftshoulder", BTN_TL},
    {"rightshoulder", BTN_TR},
    {"lefttrigger", BTN_TL2},
    {"righttrigger", BTN_TR2},
    {"leftstick", BTN_THUMBL},
    {"rightstick", BTN_THUMBR},
    {"-rightx", CONTROL_LOW(ABS_RX)},
    {"+rightx", CONTROL_HIGH(ABS_RX)},
    {"-righty", CONTROL_LOW(ABS_RY)},
    {"+righty", CONTROL_HIGH(ABS_RY)},
};

// Fields that begin like these are good, and of no use here.
static const char *const unused_fields[] = {"misc", "paddle", "touchpad", "sdk",
                                            "type", "face",   "platform"};

#define LETTERS_HINT "sdl_gamecontroller_use_button_labels"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// Only a pad's name has a use for spaces, quotes, capitals or anything outside ASCII, and it is
// not kept. That also rids the line of a byte-order mark and no-break spaces.
static void simplify(char *line)
{
    char *to = line;
    for (const char *from = line; *from; from++)
        if (*from > ' ' && *from < 0x7f && *from != '"' && *from != '\'')
            *to++ = (char)tolower(*from);
    *to = '\0';
}

static bool parse_guid(const char *text, PadMapping *mapping)
{
    mapping->scope = !strcmp(text, "xinput") ? MAPS_XBOX : !strcmp(text, "default") ? MAPS_ANY : 0;
    if (mapping->scope != MAPS_GUID)
        return true;
    if (strlen(text) != 2 * (size_t)GUID_BYTES || text[strspn(text, "0123456789abcdef")])
        return false;
    for (int i = 0; i < GUID_BYTES; i++)
        mapping->guid[i] = (uint8_t)strtol((char[]){text[2 * i], text[2 * i + 1], 0}, NULL, 16);
    mapping->crc = (uint16_t)(mapping->guid[2] | mapping->guid[3] << 8);
    mapping->guid[2] = mapping->guid[3] = 0;
    return true;
}

// -1 if there is none that fits a byte.
static int take_index(const char **text)
{
    if (!isdigit((unsigned char)**text))
        return -1;
    char *end;
    long number = strtol(*text, &end, 10);
    *text = end;
    return number <= UINT8_MAX ? (int)number : -1;
}

// "b3", "h0.4", "a1", "-a1", or an axis with "~" to reverse it. A whole axis has a `low` end too.
static bool parse_source(const char *text, PadSource *low, PadSource *high)
{
    int half = *text == '+' || *text == '-' ? *text++ : 0;
    int letter = *text ? *text++ : 0;
    int index = take_index(&text);
    *low = (PadSource){SOURCE_NONE, (uint8_t)index};
    *high = *low;
    if (letter == 'b') {
        high->kind = SOURCE_BUTTON;
    } else if (letter == 'h' && *text == '.') {
        text++;
        int mask = take_index(&text); // a few lines have several bits by mistake; they map nothing
        for (int bit = 0; bit < 4; bit++)
            high->kind = mask == 1 << bit ? (uint8_t)(SOURCE_HAT_UP + bit) : high->kind;
        return index >= 0 && mask >= 0 && !*text;
    } else if (letter == 'a') {
        bool reversed = *text == '~';
        text += reversed;
        high->kind = half == '-' || (!half && reversed) ? SOURCE_AXIS_LOW : SOURCE_AXIS_HIGH;
        if (!half)
            low->kind = reversed ? SOURCE_AXIS_HIGH : SOURCE_AXIS_LOW;
    }
    return high->kind != SOURCE_NONE && index >= 0 && !*text;
}

static PadSource *source_named(PadMapping *mapping, const char *sign, const char *name)
{
    for (int i = 0; i < PAD_POSITION_COUNT; i++)
        if (starts_with(pad_positions[i].name, sign) &&
            strcmp(pad_positions[i].name + strlen(sign), name) == 0)
            return &mapping->sources[i];
    return NULL;
}

// "NAME:=DEFAULT", or the same after "!". Any other hint than the one for letters has its default.
static bool hint_holds(const char *hint, PadMapping *mapping)
{
    bool negated = *hint == '!';
    const char *otherwise = strstr(hint, ":=");
    mapping->has_nintendo_letters = starts_with(hint + negated, LETTERS_HINT);
    return (!mapping->has_nintendo_letters && otherwise && otherwise[2] != '0') != negated;
}

static MappingOutcome parse_field(char *value, PadMapping *mapping, char *problem)
{
    const char *name = strsep(&value, ":");
    for (int i = 0; i < COUNT_OF(unused_fields); i++)
        if (starts_with(name, unused_fields[i]) && value)
            return MAPPING_READ;
    if (value && strcmp(name, "hint") == 0)
        return hint_holds(value, mapping) ? MAPPING_READ : MAPPING_SKIPPED;
    if (value && strcmp(name, "crc") == 0) {
        mapping->crc = mapping->crc ? mapping->crc : (uint16_t)strtol(value, NULL, 16);
        return MAPPING_READ;
    }

    PadSource *low = source_named(mapping, "-", name);
    PadSource *high = source_named(mapping, low ? "+" : "", name);
    PadSource from_low, from_high;
    if (!high || !value) {
        snprintf(problem, MAPPING_PROBLEM_MAX, "'%.30s' is not a field such as start:b7", name);
        return MAPPING_BAD;
    }
    if (!*value)
        return MAPPING_READ;
    if (!parse_source(value, &from_low, &from_high)) {
        snprintf(problem, MAPPING_PROBLEM_MAX,
                 "%s cannot be '%.30s'; use a button, axis or hat such as b2, -a1 or h0.4", name,
                 value);
        return MAPPING_BAD;
    }
    if (high->kind == SOURCE_NONE)
        *high = from_high;
    if (low && low->kind == SOURCE_NONE)
        *low = from_low;
    return MAPPING_READ;
}

MappingOutcome pad_mapping_parse(char *line, PadMapping *mapping, char problem[MAPPING_PROBLEM_MAX])
{
    simplify(line);
    const char *platform = strstr(line, ",platform:");
    if (!*line || *line == '#' || (platform && !starts_with(platform, ",platform:linux")))
        return MAPPING_SKIPPED;

    *mapping = (PadMapping){0};
    const char *guid = strsep(&line, ",");
    if (strcmp(guid, "hidapi") == 0) // for a driver that SDL has and we have not
        return MAPPING_SKIPPED;
    if (!parse_guid(guid, mapping)) {
        snprintf(problem, MAPPING_PROBLEM_MAX,
                 "a mapping begins with 32 hex digits and a comma, not '%.40s'", guid);
        return MAPPING_BAD;
    }
    strsep(&line, ","); // the name
    if (!line || !*line) {
        snprintf(problem, MAPPING_PROBLEM_MAX, "a name and fields such as a:b0 must follow the id");
        return MAPPING_BAD;
    }
    MappingOutcome outcome = MAPPING_READ;
    while (line && *line != '#' && outcome == MAPPING_READ) {
        char *field = strsep(&line, ",");
        outcome = *field ? parse_field(field, mapping, problem) : MAPPING_READ;
    }
    return outcome;
}
