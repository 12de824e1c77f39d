#include "balance/targets.h"

void judge_raid(const Series by[STYLE_COUNT])
{
    judge_ending(by);
}
