#include "balance/targets.h"

void judge_rocks(const Series by[STYLE_COUNT])
{
    judge_ending(by);
}
