#include "game/modes/evade/evade.h"
#include "balance/flashes.h"
#include "balance/targets.h"

enum {
    SWARM_WAVE = 19,
    SWARM = 200, // seekers
    BOSS_SECONDS_MIN = 20,
    BOSS_SECONDS_MAX = 90,
};

static int most_flashes_in_swarm(int width, int height)
{
    static Setup setup;
    static World world;
    static Bot bot;
    setup_init(&setup, MODE_EVADE, 1, width, height);
    setup.start_wave = SWARM_WAVE;
    setup.tuning.lives = LIVES_MAX;
    world_start(&world, &setup);
    bot_start(&bot, BOT_EXPERT, 0, 1);
    int most = 0;
    while (world.wave == SWARM_WAVE && !world.over) {
        world_step(&world, (Command[PLAYER_COUNT]){bot_command(&bot, &world)});
        most = int_max(most, flashes_in_last_second(&world));
    }
    return most;
}

static void judge_swarm(const Series *expert)
{
    int met = 0, full = 0, unhurt = 0, chained = 0;
    for (const Trial *trial = expert->trials; trial < expert->trials + expert->count; trial++) {
        if (trial->wave < SWARM_WAVE)
            continue;
        met++;
        full += trial->stats.most_seekers >= SWARM;
        unhurt += trial->waves[SWARM_WAVE].deaths == 0;
        chained += trial->best_chain >= SWARM;
    }
    judge(met > 0 && 10 * full >= 9 * met,
          "nine in ten experts who reach the swarm face 200 seekers at once: %d of %d", full, met);
    judge(2 * unhurt >= met && 2 * chained >= met,
          "half of them come through it unhurt, and half make a chain of 200: %d and %d", unhurt,
          chained);
    int flashes = int_max(most_flashes_in_swarm(480, 270), most_flashes_in_swarm(320, 240));
    judge(flashes <= 3, "at most three flashes in any second of the swarm: %d", flashes);
}

void judge_evade(const Series by[STYLE_COUNT])
{
    static const int bosses[] = {EVADE_WARDEN, EVADE_LAMPREY, EVADE_GEMINI_ALONE, EVADE_QUEEN};
    judge_ending(by);
    judge_swarm(&by[STYLE_EXPERT]);
    for (int i = 0; i < COUNT_OF(bosses); i++) {
        int seconds = series_boss_seconds(&by[STYLE_EXPERT], bosses[i]);
        judge(seconds >= BOSS_SECONDS_MIN && seconds <= BOSS_SECONDS_MAX,
              "the %s lasts the expert 20 to 90 s: %d s", evade_kinds[bosses[i]].name, seconds);
    }
}

void judge_blitz(const Series by[STYLE_COUNT])
{
    int least = INT32_MAX;
    for (const Series *series = by; series <= &by[STYLE_COLD]; series++)
        for (int i = 0; i < series->count; i++)
            least = int_min(least, series->trials[i].first_minute_seekers);
    judge(least >= 100, "every game has a swarm of 100 in its first minute: %d at the least",
          least);
}
