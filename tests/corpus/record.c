// Records, under the newest rules, every script that has no file yet, and adds it to digests.txt.
#include "core/checksum.h"
#include "corpus/digest.h"
#include "corpus/scripts.h"
#include "game/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER "tests/corpus/rules-%d"

static Setup setup;
static World world;
static Recorder recorder;
static Pilot pilots[PLAYER_COUNT];

static FILE *open_or_exit(const char *path, const char *access)
{
    FILE *file = fopen(path, access);
    if (!file) {
        perror(path);
        exit(1);
    }
    return file;
}

static void read_stage(const char *name)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "tests/corpus/stages/%s", name);
    FILE *file = open_or_exit(path, "rb");
    setup.stage_length = (int)fread(setup.stage_text, 1, sizeof setup.stage_text, file);
    fclose(file);
}

static void override(int *value, int with)
{
    if (with != 0)
        *value = with;
}

static void set_up(const Script *script)
{
    uint32_t seed = checksum_add(0, script->name, strlen(script->name));
    ModeId mode = mode_named(script->mode);
    if (mode == MODE_COUNT) {
        fprintf(stderr, "%s: there is no mode \"%s\"\n", script->name, script->mode);
        exit(1);
    }
    setup_init(&setup, mode, seed, script->width, script->height);
    Tuning *tuning = &setup.tuning;
    *tuning = tuning_for(script->difficulty);
    override(&tuning->lives, script->tuning.lives);
    override(&tuning->extra_life_points, script->tuning.extra_life_points);
    override(&tuning->enemy_speed_percent, script->tuning.enemy_speed_percent);
    override(&tuning->enemy_fire_percent, script->tuning.enemy_fire_percent);
    override(&tuning->seeker_agility_percent, script->tuning.seeker_agility_percent);
    override(&tuning->hazard_percent, script->tuning.hazard_percent);
    setup.start_tick = script->start_tick;
    setup.start_wave = script->start_wave;
    setup.start_at_boss = script->start_at_boss;
    setup.assists = script->assists;
    memcpy(setup.hulls, script->hulls, sizeof setup.hulls);
    if (script->stage)
        read_stage(script->stage);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        Habits habits = script->players[number];
        if (habits.control != CONTROL_NONE && habits.join_tick == 0)
            setup.players |= 1 << number;
        pilot_start(&pilots[number], habits, number, setup.seed,
                    modes[mode].steers || mode == MODE_DUEL || mode == MODE_LESSON);
    }
}

static void take(FILE *file)
{
    fwrite(recorder.bytes, 1, recorder.length, file);
    recorder_taken(&recorder);
}

static int count_events(EventType type)
{
    int count = 0;
    for (int i = 0; i < world.event_count; i++)
        count += world.events[i].type == type;
    return count;
}

static void record(const Script *script, FILE *file)
{
    set_up(script);
    world_start(&world, &setup);
    recorder_start(&recorder, &setup);
    int bosses = 0;
    int game_overs = 0;
    for (int tick = 0; tick < script->ticks; tick++) {
        Command commands[PLAYER_COUNT];
        for (int number = 0; number < PLAYER_COUNT; number++)
            commands[number] = pilot_command(&pilots[number], &world);
        recorder_add(&recorder, &world, commands);
        world_step(&world, commands);
        bosses += count_events(EVENT_BOSS_COMING);
        game_overs += count_events(EVENT_GAME_OVER);
        take(file);
    }
    recorder_finish(&recorder, &world);
    take(file);
    printf("%-20s %6ld bytes, wave %2d, %d bosses, %d game overs, %d endings\n", script->name,
           ftell(file), world.wave, bosses, game_overs, world.endings);
}

static bool add_to_list(const char *replay_path)
{
    char line[DIGEST_LINE_MAX];
    if (!digest_replay(replay_path, line))
        return false;
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, FOLDER "/digests.txt", RULES_VERSION);
    FILE *list = open_or_exit(path, "a");
    fputs(line, list);
    return fclose(list) == 0;
}

// Each script is kept once, under the rules that it was written for.
static bool is_recorded(const Script *script)
{
    for (int rules = RULES_2; rules <= RULES_VERSION; rules++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, FOLDER "/%s.replay", rules, script->name);
        if (access(path, F_OK) == 0)
            return true;
    }
    return false;
}

int main(void)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, FOLDER, RULES_VERSION);
    mkdir(path, 0777);
    for (const Script *script = scripts; script < scripts + script_count; script++) {
        snprintf(path, sizeof path, FOLDER "/%s.replay", RULES_VERSION, script->name);
        if (is_recorded(script))
            continue;
        FILE *file = open_or_exit(path, "wb");
        record(script, file);
        if (fclose(file) != 0 || !add_to_list(path)) {
            fprintf(stderr, "%s was not written whole, or its script is out of range\n", path);
            remove(path);
            return 1;
        }
    }
    return 0;
}
