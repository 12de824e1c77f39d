#include "balance/targets.h"

#include <stdio.h>

enum {
    // With no ending to stop at, scores spread so widely that the medians of ten differ by 40%.
    ENDLESS_HULL_SEEDS_MIN = 100
};

typedef struct {
    int deaths, escapable, trapped;
} Fairness;

static void add_deaths(Fairness *fairness, const Series *series)
{
    fairness->deaths += series->deaths;
    fairness->escapable += series->escapable_deaths;
    fairness->trapped += series->trapped_deaths;
}

static void judge_novice(const Series by[STYLE_COUNT], const Series *easy, const Series *hard)
{
    const Series *novice = &by[STYLE_NOVICE];
    judge(novice->seeker_percent >= 60, "seekers are on the novice's field 60%% of the time: %d%%",
          novice->seeker_percent);
    judge(novice->first_lure_seconds <= 15, "the novice's first lure is within 15 s: %d s",
          novice->first_lure_seconds);
    judge(novice->overheated_percent <= 15,
          "the novice is overheated at most 15%% of the time: %d%%", novice->overheated_percent);
    judge(novice->seconds >= 60 && novice->seconds <= 240,
          "the novice lasts one to four minutes: %d s", novice->seconds);
    judge(easy->seconds > novice->seconds && hard->seconds < novice->seconds,
          "the novice lasts longer on easy, and less long on hard: %d s and %d s", easy->seconds,
          hard->seconds);
    judge(novice->score >= 2 * by[STYLE_IDLE].score, "the novice scores at least 2x idle");
    judge(by[STYLE_IDLE].over == novice->count, "idle always reaches game over");
}

static void judge_expert(const Series by[STYLE_COUNT])
{
    const Series *expert = &by[STYLE_EXPERT];
    const Series *cold = &by[STYLE_COLD];
    judge(expert->score >= 3 * by[STYLE_NOVICE].score, "the expert scores at least 3x the novice");
    judge(2LL * expert->score >= 3LL * cold->score,
          "riding the red scores at least 1.5x staying cold: %d%%",
          (int)(100LL * expert->score / int_max(cold->score, 1)));
    judge(expert->deaths_an_hour > cold->deaths_an_hour,
          "riding the red dies more: %d an hour against %d", expert->deaths_an_hour,
          cold->deaths_an_hour);
    for (Style style = STYLE_CAMPER; style < STYLE_COUNT; style++)
        if (by[style].count > 0)
            judge(by[style].score < expert->score, "the %s scores less than the expert",
                  style_names[style]);
}

// Drawing is slow, so it is one game by each bot that plays in earnest.
static int most_flashes(ModeId mode)
{
    int most = 0;
    for (Style style = STYLE_NOVICE; style <= STYLE_EXPERT; style++)
        most =
            int_max(most, trial_run(&(Entrant){mode, style, 320, 240, .drawn = true}, 1).flashes);
    return most;
}

void judge_hulls(ModeId mode, const Series *lance)
{
    static Series series;
    series_print_heading();
    int scores[HULL_COUNT] = {[HULL_LANCE] = lance->score};
    for (HullId hull = HULL_LANCE + 1; hull < HULL_COUNT; hull++) {
        series_play(&series, (Entrant){mode, STYLE_EXPERT, .hull = hull}, hulls[hull].name);
        scores[hull] = series.score;
    }
    judge(within_percent(scores, HULL_COUNT, 25), "no hull beats another by more than 25%%");
}

void judge_common(ModeId mode, Series by[STYLE_COUNT])
{
    static Series easy, hard, pair;
    series_print_heading();
    for (Style style = 0; style < STYLE_COUNT; style++) {
        by[style].count = 0;
        if (style != STYLE_FARMER || mode == MODE_ROCKS)
            series_play(&by[style], (Entrant){mode, style}, NULL);
    }
    series_play(&easy, (Entrant){mode, STYLE_NOVICE, .harder = -1}, "on easy");
    series_play(&hard, (Entrant){mode, STYLE_NOVICE, .harder = 1}, "on hard");
    series_play(&pair, (Entrant){mode, STYLE_NOVICE, .partnered = true, .partner = STYLE_NOVICE},
                "two players");

    judge_novice(by, &easy, &hard);
    judge(pair.seconds >= 60 && pair.seconds <= 360 && pair.seeker_percent >= 60,
          "two novices last one to six minutes, with seekers 60%% of the time: %d s, %d%%",
          pair.seconds, pair.seeker_percent);
    judge_expert(by);

    // The scripted exploits fly into corners and walls on purpose.
    Fairness fairness = {0};
    for (Style style = STYLE_NOVICE; style <= STYLE_COLD; style++)
        add_deaths(&fairness, &by[style]);
    add_deaths(&fairness, &easy);
    add_deaths(&fairness, &hard);
    add_deaths(&fairness, &pair);
    judge(100 * fairness.escapable >= 95 * fairness.deaths,
          "95%% of deaths could have been escaped half a second before: %d of %d",
          fairness.escapable, fairness.deaths);
    judge(fairness.trapped == 0, "no ship dies within half a second of its arrival shield ending");
    int flashes = most_flashes(mode);
    judge(flashes <= 3, "at most three flashes in any second: %d", flashes);
    if (mode != MODE_ENDLESS || by[STYLE_EXPERT].count >= ENDLESS_HULL_SEEDS_MIN)
        judge_hulls(mode, &by[STYLE_EXPERT]);
    else
        printf("NOT JUDGED: hulls in the endless raid need %d seeds\n", ENDLESS_HULL_SEEDS_MIN);
}

void judge_ending(const Series by[STYLE_COUNT])
{
    const Series *expert = &by[STYLE_EXPERT];
    int percent = 100 * expert->finished / expert->count;
    judge(percent >= 50 && percent <= 90,
          "the expert reaches the ending in 50 to 90 games of 100: %d", percent);
}
