#include "balance/series.h"

#include "game/rules/ruleset.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FAIR_PERCENT = 95, // of deaths, that must have been escapable
};

const char *const style_names[STYLE_COUNT] = {
    "idle",           "novice",      "expert",         "cold",   "holder", "tapper",
    "venting-novice", "cold-novice", "holding-novice", "farmer", "hugger",
};

static int first_seed, seeds;
static int misses;

void series_set_seeds(int first, int count)
{
    first_seed = first;
    seeds = count;
}

int series_seed_count(void)
{
    return seeds;
}

uint32_t series_seed(int game)
{
    return (uint32_t)(first_seed + game);
}

static int compare(const void *a, const void *b)
{
    return int_sign(*(const int *)a - *(const int *)b);
}

int median(int *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return count > 0 ? (values[(count - 1) / 2] + values[count / 2]) / 2 : 0;
}

static void summarise(Series *series)
{
    int scores[SEEDS_MAX], ticks[SEEDS_MAX], waves[SEEDS_MAX], chains[SEEDS_MAX], lures[SEEDS_MAX];
    int64_t all = 0, with_seekers = 0, overheated = 0, red = 0;
    series->over = series->finished = 0;
    series->deaths = series->escapable_deaths = series->trapped_deaths = 0;
    for (int i = 0; i < series->count; i++) {
        const Trial *trial = &series->trials[i];
        scores[i] = trial->scores[0] + trial->scores[1];
        ticks[i] = trial->ticks;
        waves[i] = trial->wave;
        chains[i] = trial->best_chain;
        lures[i] = trial->stats.lures ? (int)trial->stats.first_lure_tick : trial->ticks;
        all += trial->ticks;
        with_seekers += trial->stats.seeker_ticks;
        overheated += trial->stats.overheated_ticks;
        red += trial->red_ticks;
        series->over += trial->over;
        series->finished += trial->finished;
        series->deaths += trial->deaths;
        series->escapable_deaths += trial->escapable_deaths;
        series->trapped_deaths += trial->trapped_deaths;
        series->most_seekers = int_max(series->most_seekers, (int)trial->stats.most_seekers);
    }
    all += all == 0;
    series->score = median(scores, series->count);
    series->seconds = median(ticks, series->count) / TICKS_PER_SECOND;
    series->wave = median(waves, series->count);
    series->best_chain = median(chains, series->count);
    series->first_lure_seconds =
        (median(lures, series->count) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    series->seeker_percent = (int)(100 * with_seekers / all);
    series->overheated_percent = (int)((100 * overheated + all - 1) / all);
    series->red_percent = (int)(100 * red / all);
    series->deaths_an_hour = (int)((int64_t)series->deaths * SECONDS(3600) / all);
}

void series_print_heading(void)
{
    puts("\n| Game | Bot | Score | Time | Wave | Endings | Deaths an hour | Escapable | Seekers "
         "| Most | Red | Overheated | First lure | Chain |\n"
         "|---|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
}

static void play_up_to(Series *series, int count)
{
    const Entrant entrant = series->entrant;
    const char *note = series->note;
    for (; series->count < count; series->count++)
        series->trials[series->count] = trial_run(&entrant, series_seed(series->count));
    summarise(series);
    printf("| %s | %s%s%s | %d | %d:%02d | %d | %d | %d | %d/%d | %d%% | %d | %d%% | %d%% | %d s "
           "| %d |\n",
           modes[entrant.mode].name, entrant.script ? "shortcut" : style_names[entrant.style],
           note ? ", " : "", note ? note : "", series->score, series->seconds / 60,
           series->seconds % 60, series->wave, series->finished, series->deaths_an_hour,
           series->escapable_deaths, series->deaths, series->seeker_percent, series->most_seekers,
           series->red_percent, series->overheated_percent, series->first_lure_seconds,
           series->best_chain);
    fflush(stdout);
}

void series_play(Series *series, Entrant entrant, const char *note)
{
    *series = (Series){entrant, note};
    play_up_to(series, int_max(seeds, entrant.seeds_least));
}

bool series_may_double(int doublings)
{
    return seeds < SEEDS_FULL && doublings < DOUBLINGS_MAX;
}

bool series_double(Series *const all[], int count)
{
    int fewest = DOUBLINGS_MAX;
    for (int i = 0; i < count; i++)
        fewest = int_min(fewest, all[i]->doublings);
    if (!series_may_double(fewest))
        return false;
    for (int i = 0; i < count; i++) {
        if (all[i]->doublings == fewest) {
            all[i]->doublings++;
            play_up_to(all[i], 2 * all[i]->count);
        }
    }
    return true;
}

int series_boss_seconds(const Series *series, int kind)
{
    static int ticks[SEEDS_MAX * TRIAL_BOSSES];
    int count = 0;
    for (const Trial *trial = series->trials; trial < series->trials + series->count; trial++)
        for (int i = 0; i < trial->boss_count; i++)
            if (trial->bosses[i].kind == kind)
                ticks[count++] = trial->bosses[i].ticks;
    return median(ticks, count) / TICKS_PER_SECOND;
}

static void print_wave(const Series *series, int wave)
{
    int ticks[SEEDS_MAX], lives[SEEDS_MAX], scores[SEEDS_MAX];
    int count = 0, deaths = 0, all = 0, with_seekers = 0;
    for (int i = 0; i < series->count; i++) {
        const WaveRecord *record = &series->trials[i].waves[wave];
        if (record->ticks == 0)
            continue;
        ticks[count] = record->ticks;
        lives[count] = record->lives;
        scores[count++] = record->score;
        deaths += record->deaths;
        all += record->ticks;
        with_seekers += record->seeker_ticks;
    }
    if (all > 0)
        printf("  wave %2d: %3d games, %3d s, seekers %3d%%, %3d deaths, then %d ships and %d "
               "points\n",
               wave, count, median(ticks, count) / TICKS_PER_SECOND,
               (int)(100LL * with_seekers / all), deaths, median(lives, count),
               median(scores, count));
}

void series_print_detail(const Series *series, ModeId mode)
{
    int ticks[SEEDS_MAX];
    for (int i = 0; i < series->count; i++)
        ticks[i] =
            series->trials[i].deaths ? series->trials[i].first_death_tick : series->trials[i].ticks;
    printf("  first death: %d s\n", median(ticks, series->count) / TICKS_PER_SECOND);
    for (int wave = 1; wave <= TRIAL_WAVES; wave++)
        print_wave(series, wave);
    const Game *game = ruleset_of(RULES_VERSION)->games[mode];
    for (int kind = KIND_GAME_FIRST; kind < game->kind_count; kind++)
        if (series_boss_seconds(series, kind) > 0)
            printf("  %s: %d s\n", game->kinds[kind].name, series_boss_seconds(series, kind));
}

void judge(bool met, const char *format, ...)
{
    printf("%-7s", met ? "met" : "MISSED");
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    misses += !met;
}

static bool is_fair(const Series *series)
{
    return 100 * series->escapable_deaths >= FAIR_PERCENT * series->deaths;
}

void judge_escapes(Series *series)
{
    while (!is_fair(series) && series_double(&series, 1))
        continue;
    judge(is_fair(series), "%d%% of the %s's deaths were escapable: %d of %d", FAIR_PERCENT,
          style_names[series->entrant.style], series->escapable_deaths, series->deaths);
}

int judge_misses(void)
{
    return misses;
}
