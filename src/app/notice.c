#include "app/notice.h"

#include "core/command.h"
#include "platform/terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    TICKS_ON_SCREEN = SECONDS(8)
};

static bool has(const NoticeBoard *board, const char *text)
{
    for (int i = 0; i < board->count; i++)
        if (strncmp(board->texts[i], text, NOTICE_LENGTH_MAX - 1) == 0)
            return true;
    return false;
}

__attribute__((format(printf, 3, 0))) static void post(NoticeBoard *board, bool once,
                                                       const char *format, va_list arguments)
{
    char text[4 * NOTICE_LENGTH_MAX];
    vsnprintf(text, sizeof text, format, arguments);
    if (once && has(board, text))
        return;
    terminal_complain("%s", text);

    // Once the list is full and read, the oldest makes room.
    if (board->count == NOTICES_MAX && board->showing > 0) {
        memmove(board->texts[0], board->texts[1], sizeof board->texts - sizeof board->texts[0]);
        board->count--;
        board->showing--;
    }
    if (board->count < NOTICES_MAX)
        snprintf(board->texts[board->count++], NOTICE_LENGTH_MAX, "%.*s", NOTICE_LENGTH_MAX - 1,
                 text);
}

void notice_post(NoticeBoard *board, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post(board, false, format, arguments);
    va_end(arguments);
}

void notice_post_once(NoticeBoard *board, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post(board, true, format, arguments);
    va_end(arguments);
}

const char *notice_current(const NoticeBoard *board)
{
    return board->showing < board->count ? board->texts[board->showing] : NULL;
}

void notice_step(NoticeBoard *board)
{
    if (board->showing < board->count && ++board->ticks_shown == TICKS_ON_SCREEN) {
        board->ticks_shown = 0;
        board->showing++;
    }
}
