// This process as the system sees it: requests to quit, crashes, and memory in use.
#pragma once

#include <stdbool.h>

// Static buffers are sized for the worst case, and cost only the pages that are touched. Many
// kernels would round those up to 2 MB each, so call this before touching any.
void process_use_small_pages(void);

// From here on SIGTERM, SIGINT and SIGHUP only ask the program to quit. Call before opening
// the platform.
void process_start(void);
bool process_quit_requested(void);

// `last_act` runs when a fault, an abort or SIGQUIT is about to kill the process, which then dies
// of that signal as usual. It runs in a signal handler, so it may make plain system calls only.
void process_on_crash(void (*last_act)(void));

// One read of /proc and no allocation. Zero before process_start, or without /proc.
int process_resident_kilobytes(void);

int process_id(void);
bool process_exists(int id);
