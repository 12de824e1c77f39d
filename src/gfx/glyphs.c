// The fonts are the sheets `font`, `font_outlined` (the same, for use over the field) and
// `font_large`, which has only capitals. Text multiplies them by its colour, so white is ink, grey
// is shaded ink and black stays black.
//
// They cover ASCII, the accented letters of Europe's Latin alphabets, and typographic quotes and
// dashes. An accent is a cell of its own, drawn over or under its letter. Any other character is a
// box. test_fonts.c blurs every pair of ASCII glyphs, and fails if two are too alike.
#include "gfx/glyphs.h"

#include "core/integer.h"

#include <stdint.h>
#include <string.h>

typedef uint_least32_t Code; // a Unicode code point

// A sheet holds ASCII from the space on, then these, then the marks in the order of `accents`.
static const Code extras[] = U"ÆæØøŒœÐðÞþŁłĦħđßı‘’“”‚„–—…«»‹›¡¿°×·•€£";

enum {
    FIRST_EXTRA = GLYPH_UNKNOWN + 1,
    FIRST_MARK = FIRST_EXTRA + COUNT_OF(extras) - 1,
    COMBINING_FIRST = 0x300,
    COMBINING_FIRST_UNDER = 0x316,
    COMBINING_LAST = 0x36f,
    REPLACEMENT = 0xfffd,
};

static const struct {
    Code combining;
    const Code *letters;
    const char *bases;
} accents[] = {
    {0x300, U"ÀÈÌÒÙàèìòùẀẁỲỳ", "AEIOUaeiouWwYy"},                         // grave
    {0x301, U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźẂẃ", "AEIOUYaeiouyCcLlNnRrSsZzWw"}, // acute
    {0x302, U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeiouCcGgHhJjSsWwYy"},     // circumflex
    {0x303, U"ÃÑÕãñõĨĩŨũ", "ANOanoIiUu"},                                 // tilde
    {0x304, U"ĀāĒēĪīŌōŪū", "AaEeIiOoUu"},                                 // macron
    {0x306, U"ĂăĔĕĞğĬĭŎŏŬŭ", "AaEeGgIiOoUu"},                             // breve
    {0x307, U"ĊċĖėĠġİŻż", "CcEeGgIZz"},                                   // dot
    {0x308, U"ÄËÏÖÜäëïöüÿŸẄẅ", "AEIOUaeiouyYWw"},                         // diaeresis
    {0x30a, U"ÅåŮů", "AaUu"},                                             // ring
    {0x30b, U"ŐőŰű", "OoUu"},                                             // double acute
    {0x30c, U"ČčĎďĚěĽľŇňŘřŠšŤťŽžǍǎǏǐǑǒǓǔ", "CcDdEeLlNnRrSsTtZzAaIiOoUu"}, // caron
    {0x326, U"ȘșȚț", "SsTt"},                                             // comma
    {0x327, U"ÇçĢģĶķĻļŅņŖŗŞşŢţ", "CcGgKkLlNnRrSsTt"},                     // cedilla
    {0x328, U"ĄąĘęĮįŲų", "AaEeIiUu"},                                     // ogonek
};

// Each of these is drawn as the one below it. The first four are kinds of space.
static const Code rare[] = U"\u00a0\u2009\u202f\t‐‑‒−―ʼ′″ĐĿŀŦŧŊŋĸſẞ";
static const Code stand_ins[] = U"    --–-—’'\"ÐLlTtNnksß";
_Static_assert(sizeof rare == sizeof stand_ins, "one for one");

// -1 if it is not there.
static int find(const Code *codes, Code code)
{
    for (int i = 0; codes[i]; i++)
        if (codes[i] == code)
            return i;
    return -1;
}

// The first byte of a UTF-8 character has a leading 1 for each byte, and the rest are 10xxxxxx.
static Code take_code(const char **text)
{
    Code code = (uint8_t) * (*text)++;
    if (code < 0x80)
        return code;
    int missing = __builtin_clz(~(code << 24)) - 1;
    code &= 0x3fU >> missing;
    for (; (**text & 0xc0) == 0x80; missing--)
        code = code << 6 | (*(*text)++ & 0x3f);
    return missing == 0 && code >= 0x80 ? code : REPLACEMENT;
}

static int cell_of(Code code)
{
    if (code >= ' ' && code < 127)
        return (int)code - ' ';
    int place = find(rare, code);
    if (place >= 0)
        code = stand_ins[place];
    if (place >= 0 && code < 127)
        return (int)code - ' ';
    place = find(extras, code);
    return place < 0 ? GLYPH_UNKNOWN : FIRST_EXTRA + place;
}

static Glyph accented(Code base, int accent)
{
    Glyph glyph = {cell_of(base), FIRST_MARK + accent, MARK_OVER_TALL};
    if (accents[accent].combining >= COMBINING_FIRST_UNDER)
        glyph.place = MARK_UNDER;
    else if (base == 'i')
        glyph = (Glyph){cell_of(U'ı'), glyph.mark, MARK_OVER_SHORT};
    else if (base >= 'a' && base <= 'z' && !strchr("bdfhjklt", (int)base))
        glyph.place = MARK_OVER_SHORT;
    return glyph;
}

static Glyph glyph_of(Code code)
{
    for (int accent = 0; code > 127 && accent < COUNT_OF(accents); accent++) {
        int place = find(accents[accent].letters, code);
        if (place >= 0)
            return accented((Code)accents[accent].bases[place], accent);
    }
    return (Glyph){cell_of(code)};
}

static __attribute__((noinline)) Glyph take_any(const char **text)
{
    Code code = take_code(text);
    Glyph glyph = glyph_of(code);
    // Some systems save an accent as a character of its own, after its letter.
    for (const char *rest = *text; *rest & 0x80; *text = rest) {
        Code next = take_code(&rest);
        if (next < COMBINING_FIRST || next > COMBINING_LAST)
            break;
        for (int accent = 0; accent < COUNT_OF(accents); accent++)
            if (accents[accent].combining == next && glyph.mark == GLYPH_NO_MARK)
                glyph = accented(code, accent);
    }
    return glyph;
}

Glyph glyph_take(const char **text)
{
    const uint8_t *bytes = (const uint8_t *)*text;
    if (bytes[0] < ' ' || bytes[0] >= 127 || bytes[1] >= 0x80)
        return take_any(text);
    ++*text;
    return (Glyph){bytes[0] - ' '};
}
