#include "balance/shortcuts.h"
#include "balance/targets.h"

enum {
    // Matches are short and their outcome is a coin's, so each seed stands for several.
    MATCHES_LEAST = 60
};

typedef struct {
    int matches, first_seat_wins, rounds, ticks, deaths, escapable_deaths, seeker_percent;
} Tally;

static Tally play(Style first, Style second, bool unarmed)
{
    static Series series;
    Entrant entrant = {MODE_DUEL, first, .partner = second, .seeds_least = MATCHES_LEAST,
                       .unarmed = unarmed};
    series_play(&series, entrant,
                unarmed                  ? "unarmed, against the novice"
                : second == STYLE_EXPERT ? "against the expert"
                                         : "against the novice");
    Tally tally = {.deaths = series.deaths,
                   .escapable_deaths = series.escapable_deaths,
                   .seeker_percent = series.seeker_percent};
    for (const Trial *trial = series.trials; trial < series.trials + series.count; trial++) {
        tally.matches += trial->winner != NOBODY;
        tally.first_seat_wins += trial->winner == 0;
        tally.rounds += trial->wave;
        tally.ticks += trial->ticks;
    }
    return tally;
}

static int first_seat_percent(const Tally *tally)
{
    return 100 * tally->first_seat_wins / int_max(tally->matches, 1);
}

static void judge_equals(const char *name, const Tally *tally)
{
    int round_seconds = tally->ticks / int_max(tally->rounds, 1) / TICKS_PER_SECOND;
    judge(round_seconds <= 45, "a round between %ss is over in 45 s, on average: %d s", name,
          round_seconds);
    judge(tally->seeker_percent >= 60, "seekers are on the %ss' field 60%% of the time: %d%%", name,
          tally->seeker_percent);
    judge_share(name, "deaths were escapable", tally->escapable_deaths, tally->deaths, 95);
}

void judge_duel(const Series by[STYLE_COUNT])
{
    (void)by;
    series_print_heading();
    Tally novices = play(STYLE_NOVICE, STYLE_NOVICE, false);
    Tally experts = play(STYLE_EXPERT, STYLE_EXPERT, false);
    Tally expert_first = play(STYLE_EXPERT, STYLE_NOVICE, false);
    Tally expert_second = play(STYLE_NOVICE, STYLE_EXPERT, false);
    Tally unarmed = play(STYLE_NOVICE, STYLE_NOVICE, true);
    judge_shortcuts_against(MODE_DUEL, STYLE_NOVICE, 35);
    judge_shortcuts_against(MODE_DUEL, STYLE_EXPERT, 10);

    int armed = 100 - first_seat_percent(&unarmed);
    judge(unarmed.matches && armed >= 65,
          "an armed novice beats an unarmed one 65 times in 100: %d", armed);
    // Within 10 points of each other, the worse seat still has 45.
    int matches = novices.matches + experts.matches;
    int first = novices.first_seat_wins + experts.first_seat_wins;
    judge_share("worse seat", "matches between equals were won", int_min(first, matches - first),
                matches, 45);
    int expert = (first_seat_percent(&expert_first) + 100 - first_seat_percent(&expert_second)) / 2;
    judge(expert >= 90, "the expert beats the novice nine times in ten: %d%%", expert);
    judge_equals("novice", &novices);
    judge_equals("expert", &experts);
    int flashes =
        trial_run(&(Entrant){MODE_DUEL, STYLE_EXPERT, .partner = STYLE_EXPERT, .drawn = true}, 1)
            .flashes;
    judge(flashes <= 3, "at most three flashes in any second: %d", flashes);
}
