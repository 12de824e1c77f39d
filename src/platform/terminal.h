// Lines for a terminal or a log. File names, settings and the names of devices are other people's
// text, and a control code in one could clear the screen, retitle the window or forge a line. So
// every line that holds such text is printed here.
#pragma once

#include <stdio.h>

// Prints one line and ends it. A control code, other than a tab, is spelled out, as in \x1b.
__attribute__((format(printf, 2, 3))) void terminal_line(FILE *out, const char *format, ...);

// A line on stderr, after the program's name.
#define terminal_complain(...) terminal_line(stderr, "heatlock: " __VA_ARGS__)
