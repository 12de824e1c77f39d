#include "game/modes/rocks/rocks.h"
#include "balance/targets.h"

enum {
    UPGRADES_MAX = 16
};

// The expert takes one of them whenever it is offered, and otherwise the middle card. So the
// expert's own row serves for those in the middle.
static int score_with(const Series *expert, int kind)
{
    static Series series;
    static RocksWaves list;
    rocks_waves_parse(&list, RULES_VERSION, (const char *)rocks_shipped_text, rocks_shipped_length,
                      &(TextError){0});
    for (const RocksWave *wave = list.waves; wave < list.waves + list.count; wave++)
        if (wave->offer[ROCKS_OFFER_SIZE / 2] == kind)
            return expert->score;
    series_play(&series, (Entrant){MODE_ROCKS, STYLE_EXPERT, .upgrade = kind - KIND_GAME_FIRST},
                rocks_game.kinds[kind].name);
    return series.score;
}

static void judge_upgrades(const Series *expert)
{
    int scores[UPGRADES_MAX] = {0};
    int count = 0;
    for (int kind = KIND_GAME_FIRST; kind < ROCKS_KIND_COUNT && count < UPGRADES_MAX; kind++)
        if (rocks_game.kinds[kind].flags & ROCKS_IS_UPGRADE)
            scores[count++] = score_with(expert, kind);
    bool met = within_percent(scores, count, 25);
    median(scores, count);
    judge(met, "no upgrade beats another by more than 25%%: %d%%",
          (int)(100LL * scores[count - 1] / int_max(scores[0], 1)) - 100);
}

void judge_rocks(const Series by[STYLE_COUNT])
{
    static Series square, upright;
    series_print_heading();
    series_play(&square, (Entrant){MODE_ROCKS, STYLE_NOVICE, 320, 240}, "4:3");
    series_play(&upright, (Entrant){MODE_ROCKS, STYLE_NOVICE, 270, 480}, "upright");
    judge_upgrades(&by[STYLE_EXPERT]);
    const Series *const fields[] = {&square, &upright};
    for (int i = 0; i < COUNT_OF(fields); i++)
        judge(fields[i]->seconds >= 60 && fields[i]->seconds <= 240 &&
                  fields[i]->seeker_percent >= 60 && fields[i]->first_lure_seconds <= 15,
              "the novice's time, seekers and first lure hold on %s field: %d s, %d%%, %d s",
              i == 0 ? "a 4:3" : "an upright", fields[i]->seconds, fields[i]->seeker_percent,
              fields[i]->first_lure_seconds);
    judge_ending(by);
}
