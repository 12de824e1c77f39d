#include "balance/targets.h"

void judge_evade(const Series by[STYLE_COUNT])
{
    judge_ending(by);
}
