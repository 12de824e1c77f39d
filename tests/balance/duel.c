#include "balance/targets.h"

enum {
    // Matches are short and their outcome is a coin's, so each seed stands for several.
    MATCHES_LEAST = 60
};

typedef struct {
    int matches, first_seat_wins, rounds, ticks, deaths, escapable_deaths;
} Tally;

static void play(Tally *tally, Style first, Style second)
{
    static Series series;
    Entrant entrant = {MODE_DUEL, first, .partner = second, .seeds_least = MATCHES_LEAST};
    series_play(&series, entrant,
                second == STYLE_EXPERT ? "against the expert" : "against the novice");
    for (const Trial *trial = series.trials; trial < series.trials + series.count; trial++) {
        tally->matches += trial->winner != NOBODY;
        tally->first_seat_wins += trial->winner == 0;
        tally->rounds += trial->wave;
        tally->ticks += trial->ticks;
    }
    tally->deaths += series.deaths;
    tally->escapable_deaths += series.escapable_deaths;
}

static int first_seat_percent(const Tally *tally)
{
    return 100 * tally->first_seat_wins / int_max(tally->matches, 1);
}

void judge_duel(const Series by[STYLE_COUNT])
{
    (void)by;
    Tally even = {0}, expert_first = {0}, expert_second = {0};
    series_print_heading();
    play(&even, STYLE_NOVICE, STYLE_NOVICE);
    play(&even, STYLE_EXPERT, STYLE_EXPERT);
    play(&expert_first, STYLE_EXPERT, STYLE_NOVICE);
    play(&expert_second, STYLE_NOVICE, STYLE_EXPERT);

    int first = first_seat_percent(&even);
    judge(int_abs(2 * first - 100) <= 10,
          "between equals, the seats win equally within 10 points: %d%% and %d%%", first,
          100 - first);
    int expert = (first_seat_percent(&expert_first) + 100 - first_seat_percent(&expert_second)) / 2;
    judge(expert >= 90, "the expert beats the novice nine times in ten: %d%%", expert);
    int round_seconds = even.ticks / int_max(even.rounds, 1) / TICKS_PER_SECOND;
    judge(round_seconds <= 45, "a round between equals is over in 45 s, on average: %d s",
          round_seconds);
    judge(100 * even.escapable_deaths >= 95 * even.deaths,
          "95%% of deaths could have been escaped half a second before: %d of %d",
          even.escapable_deaths, even.deaths);
    int flashes =
        trial_run(&(Entrant){MODE_DUEL, STYLE_EXPERT, .partner = STYLE_EXPERT, .drawn = true}, 1)
            .flashes;
    judge(flashes <= 3, "at most three flashes in any second: %d", flashes);
}
