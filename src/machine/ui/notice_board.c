#include "machine/ui/notice_board.h"

#include "core/command.h"

#include <stdio.h>
#include <string.h>

enum {
    TICKS_ON_SCREEN = SECONDS(8),
    NEWS_TICKS = SECONDS(4),
};

bool notice_is_listed(const NoticeBoard *board, const char *text)
{
    for (int i = 0; i < board->count; i++)
        if (strncmp(board->texts[i], text, NOTICE_LENGTH_MAX - 1) == 0)
            return true;
    return false;
}

void notice_add(NoticeBoard *board, const char *text)
{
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

void notice_tell_news(NoticeBoard *board, const char *text)
{
    snprintf(board->news, sizeof board->news, "%s", text);
    board->news_ticks = NEWS_TICKS;
}

const char *notice_current(const NoticeBoard *board)
{
    if (board->news_ticks > 0)
        return board->news;
    return board->showing < board->count ? board->texts[board->showing] : NULL;
}

void notice_step(NoticeBoard *board)
{
    if (board->news_ticks > 0) {
        board->news_ticks--;
    } else if (board->showing < board->count && ++board->ticks_shown == TICKS_ON_SCREEN) {
        board->ticks_shown = 0;
        board->showing++;
    }
}
