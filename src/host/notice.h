// Tells the owner something, on stderr and on the machine's screen. Main thread only.
#pragma once

#include "machine/ui/notice_board.h"

__attribute__((format(printf, 2, 3))) void notice_post(NoticeBoard *board, const char *format, ...);
// For what keeps happening: nothing is said if the board has the same words already.
__attribute__((format(printf, 2, 3))) void notice_post_once(NoticeBoard *board, const char *format,
                                                            ...);
