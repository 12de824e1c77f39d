#include "machine/career/progress.h"

#include <string.h>

// The last place if it is not there.
static int find_stage(const Progress *progress, uint32_t checksum)
{
    int place = 0;
    while (place < STAGE_BESTS_MAX - 1 && progress->stage_bests[place].checksum != checksum)
        place++;
    return place;
}

uint32_t progress_stage_best(const Progress *progress, uint32_t checksum)
{
    const StageBest *best = &progress->stage_bests[find_stage(progress, checksum)];
    return best->checksum == checksum ? best->score : 0;
}

void progress_note_stage(Progress *progress, uint32_t checksum, uint32_t score)
{
    uint32_t best = progress_stage_best(progress, checksum);
    StageBest *bests = progress->stage_bests;
    memmove(bests + 1, bests, (size_t)find_stage(progress, checksum) * sizeof *bests);
    bests[0] = (StageBest){checksum, score > best ? score : best};
}
