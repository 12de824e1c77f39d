// --benchmark: the expert bot plays each game on the real screen, and every frame is timed.
#pragma once

#include "app/app.h"

// Between loop_open and loop_close. --ticks gives the length of each game.
void benchmark_run(App *app);
// Once the console is back.
void benchmark_print(FILE *out);
