// The same entrant on every seed: a row of the table, and the verdicts that follow from rows.
#pragma once

#include "balance/trial.h"

enum {
    SEEDS_MAX = 200,
    SEEDS_FULL = 50, // with fewer, chance hides small differences
};

typedef struct {
    int count;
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
void series_print_heading(void);
// Plays it and prints its row, with `note` after the bot's name. `note` may be NULL.
void series_play(Series *series, Entrant entrant, const char *note);
// For tuning: time, seekers, deaths and ships in each wave, and the time that each boss took.
void series_print_detail(const Series *series, ModeId mode);
// The median seconds that this kind of boss took to beat; 0 if it never was.
int series_boss_seconds(const Series *series, int kind);

// Sorts the values.
int median(int *values, int count);
// Whether no score beats another by more than that.
bool within_percent(const int *scores, int count, int percent);

// Prints the target, with what was measured, as met or missed.
__attribute__((format(printf, 2, 3))) void judge(bool met, const char *format, ...);
// For a share that should be at least `percent`. On fewer than SEEDS_FULL, a shortfall within three
// standard errors is printed as unsure, and is no miss.
void judge_share(const char *whose, const char *what, int part, int whole, int percent);
int judge_misses(void);
