#include "host/notice.h"

#include "platform/terminal.h"

#include <stdarg.h>
#include <stdio.h>

__attribute__((format(printf, 3, 0))) static void post(NoticeBoard *board, bool once,
                                                       const char *format, va_list arguments)
{
    char text[4 * NOTICE_LENGTH_MAX];
    vsnprintf(text, sizeof text, format, arguments);
    if (once && notice_is_listed(board, text))
        return;
    terminal_complain("%s", text);
    notice_add(board, text);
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
