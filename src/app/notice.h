// Things that the owner should know, such as a bad setting or a full disk. Each goes to stderr,
// and the first few also wait their turn on screen, because a cabinet has no stderr to read.
// Main thread only.
#pragma once

enum {
    NOTICE_LENGTH_MAX = 320,
    NOTICES_MAX = 8,
};

__attribute__((format(printf, 1, 2))) void notice_post(const char *format, ...);

// The one to show now, or NULL.
const char *notice_current(void);
// Call once for each tick that it was on show.
void notice_step(void);

// The service menu lists them all again.
int notice_count(void);
const char *notice_text(int index);
void notice_clear(void);
