// Things that the owner should know, such as a bad setting or a full disk. Each goes to stderr,
// and the first few also wait their turn on screen, because a cabinet has no stderr to read.
// Main thread only.
#pragma once

enum {
    NOTICE_LENGTH_MAX = 320,
    NOTICES_MAX = 8,
};

// A zeroed board is empty. The service menu lists all `count` again.
typedef struct {
    char texts[NOTICES_MAX][NOTICE_LENGTH_MAX];
    int count, showing, ticks_shown;
} NoticeBoard;

__attribute__((format(printf, 2, 3))) void notice_post(NoticeBoard *board, const char *format, ...);
// For what keeps happening: nothing is said if the board has the same words already.
__attribute__((format(printf, 2, 3))) void notice_post_once(NoticeBoard *board, const char *format,
                                                            ...);

// The one to show now, or NULL.
const char *notice_current(const NoticeBoard *board);
// Call once for each tick that it was on show.
void notice_step(NoticeBoard *board);
