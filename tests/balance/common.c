#include "balance/shortcuts.h"
#include "balance/targets.h"
#include "game/rules/ruleset.h"

#include <stdio.h>

static int percent_of(int score, int other)
{
    return (int)(100LL * score / int_max(other, 1));
}

static bool has_gun(ModeId mode)
{
    return ruleset_of(RULES_VERSION)->games[mode]->missiles > 0;
}

static bool takes_part(ModeId mode, Style style)
{
    if (style >= STYLE_HOLDER && style <= STYLE_NOVICE_HOLDING)
        return has_gun(mode);
    return style != STYLE_FARMER || mode == MODE_ROCKS;
}

static void judge_novice(ModeId mode, const Series *novice, const Series *easy, const Series *hard)
{
    judge(novice->seeker_percent >= 60, "seekers are on the novice's field 60%% of the time: %d%%",
          novice->seeker_percent);
    if (ruleset_of(RULES_VERSION)->games[mode]->timed_ticks > 0) {
        judge(easy->deaths < novice->deaths && hard->deaths > novice->deaths,
              "the novice loses fewer ships on easy, and more on hard: %d and %d against %d",
              easy->deaths, hard->deaths, novice->deaths);
        return;
    }
    judge(novice->seconds >= 60 && novice->seconds <= 240,
          "the novice lasts one to four minutes: %d s", novice->seconds);
    judge(easy->seconds > novice->seconds && hard->seconds < novice->seconds,
          "the novice lasts longer on easy, and less long on hard: %d s and %d s", easy->seconds,
          hard->seconds);
}

static void judge_gain(Series by[STYLE_COUNT], Style better, Style worse, int percent)
{
    while (percent_of(by[better].score, by[worse].score) < percent &&
           series_double((Series *[]){&by[better], &by[worse]}, 2))
        continue;
    int measured = percent_of(by[better].score, by[worse].score);
    judge(measured >= percent, "the %s scores %d%% of what the %s does: %d%%", style_names[better],
          percent, style_names[worse], measured);
}

static void judge_expert(Series by[STYLE_COUNT])
{
    const Series *expert = &by[STYLE_EXPERT];
    judge_gain(by, STYLE_EXPERT, STYLE_NOVICE, 300);
    judge_gain(by, STYLE_EXPERT, STYLE_COLD, 150);
    judge(expert->seeker_percent >= 60, "seekers are on the expert's field 60%% of the time: %d%%",
          expert->seeker_percent);
    judge(expert->deaths_an_hour > by[STYLE_COLD].deaths_an_hour,
          "running hot dies more than staying cold: %d an hour against %d", expert->deaths_an_hour,
          by[STYLE_COLD].deaths_an_hour);
    for (Style style = STYLE_FARMER; style < STYLE_COUNT; style++)
        if (by[style].count > 0)
            judge_gain(by, STYLE_EXPERT, style, 100);
}

static void judge_gunnery(Series by[STYLE_COUNT])
{
    judge_gain(by, STYLE_EXPERT, STYLE_HOLDER, 150);
    judge_gain(by, STYLE_EXPERT, STYLE_TAPPER, 125);
    judge_gain(by, STYLE_NOVICE_VENTING, STYLE_NOVICE_HOLDING, 150);
    judge_gain(by, STYLE_NOVICE_VENTING, STYLE_NOVICE_COLD, 150);
    int holding = by[STYLE_NOVICE_HOLDING].seconds;
    int cold = by[STYLE_NOVICE_COLD].seconds;
    judge(holding >= 60 && holding <= 240 && 2 * holding >= cold,
          "a novice who holds fire lasts one to four minutes, and half as long as a cold one: "
          "%d s against %d s",
          holding, cold);
}

static void judge_fairness(Series by[STYLE_COUNT])
{
    int trapped = 0;
    for (Style style = STYLE_NOVICE; style <= STYLE_COLD; style++) {
        judge_escapes(&by[style]);
        trapped += by[style].trapped_deaths;
    }
    judge(trapped == 0, "no ship dies within half a second of its arrival shield ending: %d did",
          trapped);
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

// How far the best hull is ahead of the worst.
typedef struct {
    int score_percent, ending_points;
} Lead;

static Lead lead_among(Series *const by_hull[HULL_COUNT])
{
    Lead lead = {0};
    for (int pair = 0; pair < HULL_COUNT * HULL_COUNT; pair++) {
        const Series *one = by_hull[pair / HULL_COUNT];
        const Series *other = by_hull[pair % HULL_COUNT];
        // Rounded up, so that a lead of a little over the limit is a miss.
        int ahead = (int)((100LL * one->score - 1) / int_max(other->score, 1)) + 1 - 100;
        lead.score_percent = int_max(lead.score_percent, ahead);
        lead.ending_points =
            int_max(lead.ending_points, percent_of(one->finished, one->count) -
                                            percent_of(other->finished, other->count));
    }
    return lead;
}

void judge_hulls(ModeId mode, Series *lance)
{
    static Series others[HULL_COUNT];
    Series *by_hull[HULL_COUNT] = {[HULL_LANCE] = lance};
    series_print_heading();
    for (HullId hull = HULL_LANCE + 1; hull < HULL_COUNT; hull++) {
        by_hull[hull] = &others[hull];
        series_play(by_hull[hull], (Entrant){mode, STYLE_EXPERT, .hull = hull}, hulls[hull].name);
    }
    Lead lead = lead_among(by_hull);
    while (int_max(lead.score_percent, lead.ending_points) > 25 &&
           series_double(by_hull, HULL_COUNT))
        lead = lead_among(by_hull);
    judge(lead.score_percent <= 25, "no hull beats another by more than 25%%: %d%%",
          lead.score_percent);
    // An endless game has no ending, and every timed one reaches it.
    if (mode != MODE_ENDLESS && ruleset_of(RULES_VERSION)->games[mode]->timed_ticks == 0)
        judge(lead.ending_points <= 25, "hulls reach the ending within 25 points of each other: %d",
              lead.ending_points);
}

void judge_common(ModeId mode, Series by[STYLE_COUNT])
{
    static Series easy, hard, pair;
    series_print_heading();
    for (Style style = 0; style < STYLE_COUNT; style++) {
        by[style].count = 0;
        if (takes_part(mode, style))
            series_play(&by[style], (Entrant){mode, style}, NULL);
    }
    series_play(&easy, (Entrant){mode, STYLE_NOVICE, .harder = -1}, "on easy");
    series_play(&hard, (Entrant){mode, STYLE_NOVICE, .harder = 1}, "on hard");
    series_play(&pair, (Entrant){mode, STYLE_NOVICE, .partnered = true, .partner = STYLE_NOVICE},
                "two players");

    judge_shortcuts(mode, &by[STYLE_NOVICE]);
    judge_novice(mode, &by[STYLE_NOVICE], &easy, &hard);
    judge(pair.seconds >= 60 && pair.seconds <= 360 && pair.seeker_percent >= 60,
          "two novices last one to six minutes, with seekers 60%% of the time: %d s, %d%%",
          pair.seconds, pair.seeker_percent);
    judge_expert(by);
    if (has_gun(mode))
        judge_gunnery(by);
    judge_fairness(by);
    int flashes = most_flashes(mode);
    judge(flashes <= 3, "at most three flashes in any second: %d", flashes);
    // With no ending to stop at, scores spread so widely that hulls take minutes to tell apart.
    if (mode != MODE_ENDLESS || series_seed_count() >= SEEDS_FULL)
        judge_hulls(mode, &by[STYLE_EXPERT]);
    else
        printf("NOT JUDGED: hulls in the endless raid need %d seeds\n", SEEDS_FULL);
}

void judge_ending(const Series by[STYLE_COUNT])
{
    const Series *expert = &by[STYLE_EXPERT];
    int percent = 100 * expert->finished / expert->count;
    judge(percent >= 50 && percent <= 90,
          "the expert reaches the ending in 50 to 90 games of 100: %d", percent);
}
