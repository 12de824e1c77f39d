#include "tools/notation.h"

#include "audio/audio.h"
#include "core/integer.h"
#include "tools/text_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FORMAT = 1,
    LINE_SIZE = 512,
    DEFINITIONS_MAX = 512,
    NESTING_MAX = 8,
    STEPS_PER_BEAT = 4,
    STEPS_PER_BAR = 16,
    EFFECT_STEP_FRAMES = AUDIO_RATE / 100,
    NO_KEY = -1,
};

// Each row is a name, the least value, the greatest and the default.
//
//   wave               pulse, saw, triangle, sine or noise; a higher note is a brighter noise
//   duty               a pulse's width, in percent
//   depth, ratio       FM on a sine: hundredths of a radian, and the modulator's frequency in
//                      percent
//   volume, echo       percent
//   pan                -100 is left and 100 is right; it is added to the event's own
//   attack             milliseconds to rise
//   decay, release     milliseconds to fall about two thirds of the way
//   sustain            the level that decay settles on, in percent
//   lowpass, highpass  the cutoff, in semitones above the note; 0 for no filter
//   sweep              milliseconds in which the next three die away and vibrato comes in
//   bend, bite, clang  added at first to the pitch, the cutoff (both in semitones) and the depth
//   slide              semitones a second
//   wobble             hertz, for the next two
//   vibrato, tremolo   cents, and percent
const Setting notation_settings[] = {
    {"wave", 0, 4, 0},        {"duty", 5, 50, 50},      {"ratio", 1, 1600, 100},
    {"depth", 0, 1000, 0},    {"volume", 0, 100, 30},   {"pan", -100, 100, 0},
    {"echo", 0, 100, 0},      {"attack", 0, 2000, 0},   {"decay", 0, 5000, 0},
    {"release", 0, 1000, 10}, {"sustain", 0, 100, 100}, {"lowpass", 0, 96, 0},
    {"highpass", 0, 96, 0},   {"sweep", 0, 2000, 0},    {"bend", -96, 96, 0},
    {"bite", -96, 96, 0},     {"clang", 0, 1000, 0},    {"slide", -500, 500, 0},
    {"wobble", 0, 100, 6},    {"vibrato", 0, 2400, 0},  {"tremolo", 0, 100, 0},
    {NULL, 0, 0, 0},
};

static const char *const waves[] = {"pulse", "saw", "triangle", "sine", "noise"};
static const char *const kinds[PIECE_KINDS] = {"effect", "drone", "tune"};
static const char spaces[] = " ";

// A name for some words. An instrument is a phrase that first forgets the settings in force.
typedef struct {
    char name[NAME_SIZE];
    bool is_instrument;
    char words[4 * LINE_SIZE];
} Definition;

typedef struct {
    Timbre timbre;
    int step, length;
} Track;

static Songbook *book;
static Piece *piece;
static Definition definitions[DEFINITIONS_MAX];
static int definition_count;
static const char *file_name;
static int line_number;

__attribute__((format(printf, 1, 2))) static _Noreturn void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file_name, line_number);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

static int number(const char *text, const char *what, int low, int high)
{
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < low || value > high)
        fail("%s must be a number from %d to %d, not '%s'", what, low, high, text);
    return (int)value;
}

// Ends `text` at the first `mark` and returns what followed it, if anything did.
static char *cut(char *text, char mark)
{
    char *at = strchr(text, mark);
    if (at)
        *at++ = '\0';
    return at;
}

static int key_named(const char *name)
{
    static const char scale[] = "c d ef g a b";
    if (*name < 'a' || *name > 'g')
        return NO_KEY;
    int key = (int)(strchr(scale, *name++) - scale);
    if (*name == '#' || *name == 'b')
        key += *name++ == '#' ? 1 : -1;
    return isdigit((unsigned char)name[0]) && !name[1] ? key + 12 * (*name - '0' + 1) : NO_KEY;
}

static Definition *definition_named(const char *name)
{
    for (int i = 0; i < definition_count; i++)
        if (strcmp(definitions[i].name, name) == 0)
            return &definitions[i];
    return NULL;
}

static Timbre default_timbre(void)
{
    Timbre timbre = {0};
    for (int i = 0; notation_settings[i].name; i++)
        timbre.values[i] = notation_settings[i].default_value;
    return timbre;
}

static int wave_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(waves); i++)
        if (strcmp(waves[i], name) == 0)
            return i;
    fail("the wave must be pulse, saw, triangle, sine or noise, not '%s'", name);
}

static void apply_setting(Timbre *timbre, const char *name, const char *value)
{
    const Setting *setting = notation_settings;
    while (setting->name && strcmp(setting->name, name) != 0)
        setting++;
    if (!setting->name)
        fail("there is no setting '%s'; src/tools/notation.c lists them", name);
    timbre->values[setting - notation_settings] =
        strcmp(name, "wave") == 0 ? wave_named(value)
                                  : number(value, name, setting->low, setting->high);
}

static int patch_for(const Timbre *timbre)
{
    for (int i = 0; i < book->patch_count; i++)
        if (memcmp(&book->patches[i], timbre, sizeof *timbre) == 0)
            return i;
    if (book->patch_count == PATCHES_MAX)
        fail("more than %d different sets of settings; reuse an instrument", PATCHES_MAX);
    book->patches[book->patch_count] = *timbre;
    return book->patch_count++;
}

static void add_note(const Track *track, int key)
{
    if (key < 0 || key > 127)
        fail("a note is transposed off the keyboard");
    if (piece->note_count == PIECE_NOTES_MAX)
        fail("more than %d notes in one piece", PIECE_NOTES_MAX);
    int at = piece->note_count++;
    for (; at > 0 && piece->notes[at - 1].step > track->step; at--)
        piece->notes[at] = piece->notes[at - 1];
    piece->notes[at] = (TimedNote){track->step, track->length, key, patch_for(&track->timbre)};
}

static void play_words(Track *track, const char *words, int transpose, int depth);

// A rest, a note, a chord, or the name of an instrument or phrase.
static void play_item(Track *track, const char *item, int transpose, int depth)
{
    const Definition *definition = definition_named(item);
    if (definition) {
        if (depth == NESTING_MAX)
            fail("'%s' is nested over %d deep; does it name itself?", item, NESTING_MAX);
        if (definition->is_instrument)
            track->timbre = default_timbre();
        play_words(track, definition->words, transpose, depth + 1);
        return;
    }
    char chord[LINE_SIZE];
    snprintf(chord, sizeof chord, "%s", item);
    for (char *name = chord, *next; name && strcmp(item, ".") != 0; name = next) {
        next = cut(name, ',');
        if (key_named(name) == NO_KEY)
            fail("'%s' is not a note, nor an instrument or phrase defined above", name);
        add_note(track, key_named(name) + transpose);
    }
    track->step += track->length;
    if (track->step > 10 * 60 * AUDIO_RATE / piece->step_frames)
        fail("the track is over ten minutes long");
}

// ITEM[+semitones][:length][*times], a setting, or a bar line.
static void play_word(Track *track, char *word, int transpose, int depth)
{
    char *value = cut(word, '=');
    if (value) {
        apply_setting(&track->timbre, word, value);
        return;
    }
    if (strcmp(word, "|") == 0) {
        if (track->step % STEPS_PER_BAR != 0)
            fail("a bar line falls %d steps into bar %d; a bar has %d", track->step % STEPS_PER_BAR,
                 track->step / STEPS_PER_BAR + 1, STEPS_PER_BAR);
        return;
    }
    char *times = cut(word, '*');
    char *length = cut(word, ':');
    char *shift = strpbrk(word, "+-");
    if (shift) {
        transpose += number(shift, "a transposition", -48, 48);
        *shift = '\0';
    }
    if (length)
        track->length = number(length, "a length", 1, STEPS_MAX);
    for (int left = times ? number(times, "a repeat", 1, 256) : 1; left > 0; left--)
        play_item(track, word, transpose, depth);
}

static void play_words(Track *track, const char *words, int transpose, int depth)
{
    char copy[sizeof definitions->words], *rest;
    snprintf(copy, sizeof copy, "%s", words);
    for (char *word = strtok_r(copy, spaces, &rest); word; word = strtok_r(NULL, spaces, &rest))
        play_word(track, word, transpose, depth);
}

static void read_track(const char *words)
{
    if (!piece)
        fail("a track must follow an effect, drone or tune line");
    Track track = {.timbre = default_timbre(), .length = 1};
    play_words(&track, words, 0, 0);
    if (piece->kind == PIECE_TUNE && piece->steps && track.step != piece->steps)
        fail("this track has %d steps but the tune's first has %d; they must loop together",
             track.step, piece->steps);
    if (piece->kind == PIECE_DRONE && piece->note_count != 2)
        fail("a drone is two notes: at its calmest and at its most intense");
    piece->steps = int_max(piece->steps, track.step);
}

static void take_name(char name[NAME_SIZE], char **rest)
{
    const char *word = strtok_r(NULL, spaces, rest);
    if (!word || strlen(word) >= NAME_SIZE || key_named(word) != NO_KEY ||
        word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        fail("expected a name: up to %d letters, digits and _, and not a note", NAME_SIZE - 1);
    snprintf(name, NAME_SIZE, "%s", word);
}

// Consecutive lines with one name make one definition.
static void read_definition(bool is_instrument, char *rest)
{
    char name[NAME_SIZE];
    take_name(name, &rest);
    Definition *definition = definition_named(name);
    if (definition && definition != &definitions[definition_count - 1])
        fail("'%s' is already defined; choose another name", name);
    if (!definition) {
        if (definition_count == DEFINITIONS_MAX)
            fail("more than %d instruments and phrases", DEFINITIONS_MAX);
        definition = &definitions[definition_count++];
        *definition = (Definition){.is_instrument = is_instrument};
        memcpy(definition->name, name, sizeof name);
    }
    size_t used = strlen(definition->words), room = sizeof definition->words - used;
    if ((size_t)snprintf(definition->words + used, room, " %s", rest) >= room)
        fail("'%s' is too long; split it in two", name);
}

static void read_piece(PieceKind kind, char *rest)
{
    if (book->piece_count == PIECES_MAX)
        fail("more than %d effects, drones and tunes", PIECES_MAX);
    piece = &book->pieces[book->piece_count++];
    piece->kind = kind;
    take_name(piece->name, &rest);
    for (const Piece *other = book->pieces; other < piece; other++)
        if (other->kind == kind && strcmp(other->name, piece->name) == 0)
            fail("there is already %s '%s'", kinds[kind], piece->name);
    piece->step_frames = EFFECT_STEP_FRAMES;
    if (kind == PIECE_TUNE) {
        const char *tempo = strtok_r(NULL, spaces, &rest);
        int beats_a_minute = number(tempo ? tempo : "", "the tempo", 40, 300);
        piece->step_frames = AUDIO_RATE * 60 / (beats_a_minute * STEPS_PER_BEAT);
    }
    if (strtok_r(NULL, spaces, &rest))
        fail("notes and settings go on a track line, below this one");
}

static void read_statement(const char *keyword, char *rest)
{
    int kind = 0;
    while (kind < PIECE_KINDS && strcmp(keyword, kinds[kind]) != 0)
        kind++;
    bool is_instrument = strcmp(keyword, "instrument") == 0;
    if (kind < PIECE_KINDS)
        read_piece(kind, rest);
    else if (is_instrument || strcmp(keyword, "phrase") == 0)
        read_definition(is_instrument, rest);
    else if (strcmp(keyword, "track") == 0)
        read_track(rest);
    else
        fail("a line begins with effect, drone, tune, instrument, phrase or track, not '%s'",
             keyword);
}

// Lower case, with no comment. A # straight after a letter is a sharp.
static char *tidy(char *start)
{
    for (char *at = start; *at; at++) {
        if (*at == '#' && (at == start || !isalpha((unsigned char)at[-1]))) {
            *at = '\0';
            break;
        }
        *at = (char)tolower((unsigned char)*at);
    }
    return start;
}

void notation_read(Songbook *songbook, const char *path)
{
    book = songbook;
    piece = NULL;
    file_name = path;
    line_number = 0;
    FILE *file = fopen(path, "r");
    if (!file)
        fail("%s", strerror(errno));
    Words text = text_file_read(file);
    fclose(file);
    bool format_seen = false;
    for (Words lines = text; lines.length > 0;) {
        line_number++;
        Words typed = words_next_line(&lines);
        char line[LINE_SIZE - 1], *rest;
        if (memchr(typed.start, '\0', (size_t)typed.length) ||
            !words_copy(typed, line, sizeof line))
            fail("a line must be UTF-8 text of at most %d bytes", LINE_SIZE - 2);
        const char *keyword = strtok_r(tidy(line), spaces, &rest);
        if (!keyword)
            continue;
        if (format_seen) {
            read_statement(keyword, rest);
            continue;
        }
        const char *version = strtok_r(NULL, spaces, &rest);
        format_seen = strcmp(keyword, "format") == 0 && version &&
                      number(version, "the format", 1, 999) == FORMAT &&
                      !strtok_r(NULL, spaces, &rest);
        if (!format_seen)
            break;
    }
    if (!format_seen)
        fail("the file must begin with 'format %d', the only one this build reads", FORMAT);
}
