#include "platform/terminal.h"

#include <stdarg.h>
#include <stdbool.h>

enum {
    LINE_BYTES_MAX = 2048, // a path and a sentence about it; the rest is cut
    ESCAPE_BYTES = sizeof "\\x1b" - 1,
    // The second set of control codes, which UTF-8 writes after C1_LEAD.
    C1_FIRST = 0x80,
    C1_LAST = 0x9f,
    C1_LEAD = 0xc2,
};

static bool is_c1(unsigned char byte)
{
    return byte >= C1_FIRST && byte <= C1_LAST;
}

// In bytes, if a UTF-8 character that can be shown starts here. Otherwise 1.
static int character_length(const unsigned char *text)
{
    int length = *text >= 0xf0 ? 4 : *text >= 0xe0 ? 3 : *text >= C1_LEAD ? 2 : 1;
    for (int i = 1; i < length; i++)
        if ((text[i] & 0xc0) != 0x80)
            return 1;
    return *text == C1_LEAD && is_c1(text[1]) ? 1 : length;
}

static bool is_control(const unsigned char *text)
{
    return (*text < ' ' && *text != '\t') || *text == 0x7f || is_c1(*text) ||
           (*text == C1_LEAD && is_c1(text[1]));
}

void terminal_line(FILE *out, const char *format, ...)
{
    unsigned char text[LINE_BYTES_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf((char *)text, sizeof text, format, arguments);
    va_end(arguments);

    // One write, so that the lines of two threads do not mix.
    char line[ESCAPE_BYTES * LINE_BYTES_MAX];
    int length = 0;
    for (const unsigned char *at = text; *at;) {
        if (is_control(at))
            length += snprintf(line + length, ESCAPE_BYTES + 1, "\\x%02x", *at++);
        else
            for (int left = character_length(at); left > 0; left--)
                line[length++] = (char)*at++;
    }
    snprintf(line + length, sizeof line - (size_t)length, "\n");
    fputs(line, out);
}
