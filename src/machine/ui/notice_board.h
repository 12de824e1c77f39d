// Things that the owner should know, such as a bad setting or a full disk. The first few wait their
// turn on screen, because a cabinet has no stderr to read.
#pragma once

#include <stdbool.h>

enum {
    NOTICE_LENGTH_MAX = 320,
    NOTICES_MAX = 8,
};

// A zeroed board is empty. The service menu lists all `count` again.
typedef struct {
    char texts[NOTICES_MAX][NOTICE_LENGTH_MAX];
    int count, showing, ticks_shown;
    char news[NOTICE_LENGTH_MAX];
    int news_ticks; // left
} NoticeBoard;

void notice_add(NoticeBoard *board, const char *text);
// That something which was asked for is done. It is shown at once, and is not listed.
void notice_tell_news(NoticeBoard *board, const char *text);
bool notice_is_listed(const NoticeBoard *board, const char *text);
// The one to show now, or NULL.
const char *notice_current(const NoticeBoard *board);
// Call once for each tick that it was on show.
void notice_step(NoticeBoard *board);
