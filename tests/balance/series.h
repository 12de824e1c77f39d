// The same entrant on every seed: a row of the table, and the verdicts that follow from rows.
#pragma once

#include "balance/trial.h"

enum {
    SEEDS_MAX = 480,
    SEEDS_FULL = 50, // with fewer, chance alone can miss a narrow target
    DOUBLINGS_MAX = 3,
};

typedef struct {
    Entrant entrant;
    const char *note;
    int count, doublings;
    Trial trials[SEEDS_MAX];
    // Medians.
    int score, seconds, wave, best_chain;
    int first_lure_seconds; // rounded up; a game with none counts as its whole length
    // Of all ticks played.
    int seeker_percent, overheated_percent, red_percent;
    // Totals, and a maximum.
    int over, finished, deaths, escapable_deaths, trapped_deaths, most_seekers;
    int deaths_an_hour;
} Series;

extern const char *const style_names[STYLE_COUNT];

void series_set_seeds(int first, int count);
int series_seed_count(void);
// The seed of a series' game, counting from 0. It goes on past the last that was asked for.
uint32_t series_seed(int game);
void series_print_heading(void);
// Plays it and prints its row, with `note` after the bot's name. `note` may be NULL.
void series_play(Series *series, Entrant entrant, const char *note);
// Whether a sample that has been doubled so often, and misses its target, is to be doubled again
// before the verdict. One of a run of SEEDS_FULL never is.
bool series_may_double(int doublings);
// Plays as many seeds again of the shortest of these, and prints them anew. False if it may not.
bool series_double(Series *const all[], int count);
// For tuning: time, seekers, deaths and ships in each wave, and the time that each boss took.
void series_print_detail(const Series *series, ModeId mode);
// The median seconds that this kind of boss took to beat; 0 if it never was.
int series_boss_seconds(const Series *series, int kind);

// Sorts the values.
int median(int *values, int count);

// Prints the target, with what was measured, as met or missed.
__attribute__((format(printf, 2, 3))) void judge(bool met, const char *format, ...);
// 95% of the deaths in the series must have been escapable.
void judge_escapes(Series *series);
int judge_misses(void);
