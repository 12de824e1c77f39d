#include "balance/shortcuts.h"
#include "balance/targets.h"

enum {
    // Matches are short and their outcome is a coin's, so each seed stands for several.
    MATCHES_PER_SEED = 4,
    MATCHES_LEAST = 60,
};

static void play(Series *series, Style first, Style second, bool unarmed)
{
    int matches = int_min(MATCHES_PER_SEED * series_seed_count(), SEEDS_MAX);
    Entrant entrant = {MODE_DUEL, first, .partner = second, .unarmed = unarmed,
                       .seeds_least = series_may_double(0) ? MATCHES_LEAST : matches};
    series_play(series, entrant,
                unarmed                  ? "unarmed, against the novice"
                : second == STYLE_EXPERT ? "against the expert"
                                         : "against the novice");
}

static int wins(const Series *series, int seat)
{
    int count = 0;
    for (int i = 0; i < series->count; i++)
        count += series->trials[i].winner == seat;
    return count;
}

static void judge_seats(Series *series)
{
    int first, second;
    bool even;
    do {
        first = wins(series, 0);
        second = wins(series, 1);
        even = first > 0 && 10 * int_abs(first - second) <= first + second;
    } while (!even && series_double(&series, 1));
    judge(even, "between %ss, the seats win within 10 points of each other: %d and %d matches",
          style_names[series->entrant.style], first, second);
}

static void judge_equals(Series *series)
{
    const char *name = style_names[series->entrant.style];
    int rounds = 0, ticks = 0;
    for (int i = 0; i < series->count; i++) {
        rounds += series->trials[i].wave;
        ticks += series->trials[i].ticks;
    }
    int round_seconds = ticks / int_max(rounds, 1) / TICKS_PER_SECOND;
    judge(round_seconds <= 45, "a round between %ss is over in 45 s, on average: %d s", name,
          round_seconds);
    judge(series->seeker_percent >= 60, "seekers are on the %ss' field 60%% of the time: %d%%",
          name, series->seeker_percent);
    judge_escapes(series);
}

void judge_duel(const Series by[STYLE_COUNT])
{
    static Series novices, experts, expert_first, expert_second, unarmed;
    (void)by;
    series_print_heading();
    play(&novices, STYLE_NOVICE, STYLE_NOVICE, false);
    play(&experts, STYLE_EXPERT, STYLE_EXPERT, false);
    play(&expert_first, STYLE_EXPERT, STYLE_NOVICE, false);
    play(&expert_second, STYLE_NOVICE, STYLE_EXPERT, false);
    play(&unarmed, STYLE_NOVICE, STYLE_NOVICE, true);
    judge_shortcuts_against(MODE_DUEL, STYLE_NOVICE, 35);
    judge_shortcuts_against(MODE_DUEL, STYLE_EXPERT, 10);

    int armed = 100 * wins(&unarmed, 1) / unarmed.count;
    judge(armed >= 65, "an armed novice beats an unarmed one 65 times in 100: %d", armed);
    judge_seats(&novices);
    judge_seats(&experts);
    int expert = 50 * (wins(&expert_first, 0) + wins(&expert_second, 1)) / expert_first.count;
    judge(expert >= 90, "the expert beats the novice nine times in ten: %d%%", expert);
    judge_equals(&novices);
    judge_equals(&experts);
    int flashes =
        trial_run(&(Entrant){MODE_DUEL, STYLE_EXPERT, .partner = STYLE_EXPERT, .drawn = true}, 1)
            .flashes;
    judge(flashes <= 3, "at most three flashes in any second: %d", flashes);
}
