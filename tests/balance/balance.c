// Plays many bot games and prints a table of them, then each balance target as met or missed.
// Usage: balance SEEDS [GAME]
#include "balance/trial.h"
#include "game/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEEDS_MAX = 1000
};

static const char *const style_names[STYLE_COUNT] = {
    "idle", "novice", "expert", "expert ignoring heat", "camper", "spinner", "circler", "farmer",
};

static const char *const difficulty_names[DIFFICULTY_COUNT] = {", on easy", "", ", on hard"};

typedef struct {
    int score, seconds, wave; // medians
    int over, finished, deaths, unseen_deaths, trapped_deaths;
} Summary;

static int seeds;
static int missed;
static Setup setup;

static int compare(const void *a, const void *b)
{
    return int_sign(*(const int *)a - *(const int *)b);
}

static int median(int *values)
{
    qsort(values, (size_t)seeds, sizeof *values, compare);
    return (values[(seeds - 1) / 2] + values[seeds / 2]) / 2;
}

static Summary play_at(Difficulty difficulty, ModeId game, Style style, int width, int height)
{
    static int scores[SEEDS_MAX], ticks[SEEDS_MAX], waves[SEEDS_MAX];
    Summary sum = {0};
    for (int i = 0; i < seeds; i++) {
        setup_init(&setup, game, (uint32_t)i + 1, width, height);
        setup.tuning = tuning_for(difficulty);
        Trial trial = trial_run(&setup, style, false);
        scores[i] = trial.score;
        ticks[i] = trial.ticks;
        waves[i] = trial.wave;
        sum.over += trial.over;
        sum.finished += trial.finished;
        sum.deaths += trial.deaths;
        sum.unseen_deaths += trial.unseen_deaths;
        sum.trapped_deaths += trial.trapped_deaths;
    }
    sum.score = median(scores);
    sum.seconds = median(ticks) / TICKS_PER_SECOND;
    sum.wave = median(waves);
    printf("| %s | %dx%d | %s%s | %d | %d:%02d | %d | %d | %d | %d | %d | %d |\n", modes[game].name,
           width, height, style_names[style], difficulty_names[difficulty], sum.score,
           sum.seconds / 60, sum.seconds % 60, sum.wave, sum.over, sum.finished, sum.deaths,
           sum.unseen_deaths, sum.trapped_deaths);
    fflush(stdout);
    return sum;
}

static Summary play(ModeId game, Style style, int width, int height)
{
    return play_at(DIFFICULTY_NORMAL, game, style, width, height);
}

// Drawing is slow, so it is one game by each bot that plays in earnest.
static int most_flashes(ModeId game)
{
    setup_init(&setup, game, 1, 320, 240);
    int novice = trial_run(&setup, STYLE_NOVICE, true).flashes;
    return int_max(novice, trial_run(&setup, STYLE_EXPERT, true).flashes);
}

static void judge(const char *target, bool met)
{
    printf("%-7s%s\n", met ? "met" : "MISSED", target);
    missed += !met;
}

static void balance(ModeId game)
{
    puts("\n| Game | Field | Bot | Score | Time | Wave | Game overs | Endings | Deaths | Unseen "
         "| Trapped |\n|---|---|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    Summary by[STYLE_COUNT] = {0};
    int best_exploit = 0;
    int unseen = 0;
    int trapped = 0;
    for (Style style = 0; style < (game == MODE_ROCKS ? STYLE_COUNT : STYLE_FARMER); style++) {
        by[style] = play(game, style, 480, 270);
        trapped += by[style].trapped_deaths;
        unseen += by[style].unseen_deaths;
        if (style >= STYLE_CAMPER)
            best_exploit = int_max(best_exploit, by[style].score);
    }
    Summary easy = play_at(DIFFICULTY_EASY, game, STYLE_NOVICE, 480, 270);
    Summary hard = play_at(DIFFICULTY_HARD, game, STYLE_NOVICE, 480, 270);
    bool finishes = game == MODE_RAID && by[STYLE_EXPERT].finished > 0;
    if (game == MODE_RAID) {
        finishes &= play(game, STYLE_EXPERT, 320, 240).finished > 0;
        finishes &= play(game, STYLE_EXPERT, 270, 480).finished > 0;
    }
    int flashes = most_flashes(game);
    printf("\nThe most flashes drawn in any second: %d\n", flashes);
    judge("at most three flashes in any second", flashes <= 3);
    judge("the novice scores at least 2x idle", by[STYLE_NOVICE].score >= 2 * by[STYLE_IDLE].score);
    judge("the expert scores at least 3x the novice",
          by[STYLE_EXPERT].score >= 3 * by[STYLE_NOVICE].score);
    judge("the novice lasts one to four minutes",
          by[STYLE_NOVICE].seconds >= 60 && by[STYLE_NOVICE].seconds <= 240);
    judge("the novice lasts longer on easy, and less long on hard",
          easy.seconds > by[STYLE_NOVICE].seconds && hard.seconds < by[STYLE_NOVICE].seconds);
    judge("idle always reaches game over", by[STYLE_IDLE].over == seeds);
    judge("no exploit scores as much as the expert", best_exploit < by[STYLE_EXPERT].score);
    judge("playing the heat beats ignoring it", by[STYLE_EXPERT].score > by[STYLE_COLD].score);
    judge("every death's cause was on the field for half a second", unseen == 0);
    judge("no ship dies within half a second of its arrival shield ending", trapped == 0);
    if (game == MODE_RAID)
        judge("the expert can finish on 4:3, 16:9 and upright fields", finishes);
}

int main(int argc, char **argv)
{
    seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (seeds < 1 || seeds > SEEDS_MAX) {
        fprintf(stderr, "usage: balance SEEDS [GAME], with 1 to %d seeds\n", SEEDS_MAX);
        return 2;
    }
    for (ModeId game = 0; game < MODE_COUNT; game++)
        if (modes[game].ranked && (argc < 3 || strcmp(argv[2], modes[game].name) == 0))
            balance(game);
    return missed > 0;
}
