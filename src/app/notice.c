#include "app/notice.h"

#include "core/command.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    TICKS_ON_SCREEN = SECONDS(8)
};

static char texts[NOTICES_MAX][NOTICE_LENGTH_MAX];
static int count, showing, ticks_shown;

void notice_post(const char *format, ...)
{
    char text[4 * NOTICE_LENGTH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "heatlock: %s\n", text);

    // Once the list is full and read, the oldest makes room.
    if (count == NOTICES_MAX && showing > 0) {
        memmove(texts[0], texts[1], sizeof texts - sizeof texts[0]);
        count--;
        showing--;
    }
    if (count < NOTICES_MAX)
        snprintf(texts[count++], NOTICE_LENGTH_MAX, "%.*s", NOTICE_LENGTH_MAX - 1, text);
}

const char *notice_current(void)
{
    return showing < count ? texts[showing] : NULL;
}

void notice_step(void)
{
    if (showing < count && ++ticks_shown == TICKS_ON_SCREEN) {
        ticks_shown = 0;
        showing++;
    }
}

int notice_count(void)
{
    return count;
}

const char *notice_text(int index)
{
    return texts[index];
}

void notice_clear(void)
{
    count = showing = ticks_shown = 0;
}
