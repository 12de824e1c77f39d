// corpus-record     records each unreleased version whose corpus is missing or plays differently
// corpus-record N   records the corpus of rules N afresh, unless they are released
#include "core/checksum.h"
#include "corpus/digest.h"
#include "corpus/scripts.h"
#include "game/replay/replay.h"
#include "game/rules/ruleset.h"

#include <glob.h>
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

static void set_up(const Script *script, int rules)
{
    uint32_t seed = checksum_add(0, script->name, strlen(script->name));
    ModeId mode = mode_named(script->mode);
    if (mode == MODE_COUNT) {
        fprintf(stderr, "%s: there is no mode \"%s\"\n", script->name, script->mode);
        exit(1);
    }
    setup_init_rules(&setup, rules, mode, seed, script->width, script->height);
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
    TextError error = {.cause = "a number is out of range"};
    if (!setup_is_valid(&setup) || !setup_text_is_readable(&setup, &error)) {
        fprintf(stderr, "%s: line %d: %s\n", script->name, error.line, error.cause);
        exit(1);
    }
    for (int number = 0; number < PLAYER_COUNT; number++) {
        Habits habits = script->players[number];
        if (habits.control != CONTROL_NONE && habits.join_tick == 0)
            setup.players |= 1 << number;
        pilot_start(&pilots[number], habits, number, setup.seed, modes[mode].steers);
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

static void play(const Script *script, FILE *file)
{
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

static const char *path_in(int rules, const char *name, const char *suffix)
{
    static char path[FILENAME_MAX];
    snprintf(path, sizeof path, FOLDER "/%s%s", rules, name, suffix);
    return path;
}

static void record(const Script *script, int rules, FILE *list)
{
    set_up(script, rules);
    const char *path = path_in(rules, script->name, ".replay");
    FILE *file = open_or_exit(path, "wb");
    play(script, file);
    char line[DIGEST_LINE_MAX];
    if (fclose(file) != 0 || !digest_replay(path, line)) {
        fprintf(stderr, "%s was not written whole\n", path);
        exit(1);
    }
    fputs(line, list);
}

static bool is_released(int rules)
{
    return access(path_in(rules, "released.txt", ""), F_OK) == 0;
}

static bool record_corpus(int rules)
{
    mkdir(path_in(rules, "", ""), 0777);
    glob_t old;
    if (glob(path_in(rules, "*", ".replay"), 0, NULL, &old) == 0)
        for (size_t i = 0; i < old.gl_pathc; i++)
            remove(old.gl_pathv[i]);
    globfree(&old);

    FILE *list = open_or_exit(path_in(rules, "digests.txt", ""), "w");
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        Script script = short_script;
        script.name = script.mode = modes[mode].name;
        if (ruleset_has_mode(rules, mode))
            record(&script, rules, list);
    }
    for (int i = 0; i < script_count; i++)
        if (int_max(scripts[i].rules, RULES_2) == rules)
            record(&scripts[i], rules, list);
    return fclose(list) == 0;
}

int main(int count, char **arguments)
{
    if (count == 1) {
        for (int rules = 1; rules <= RULES_VERSION; rules++)
            if (!is_released(rules) && digest_check_list(path_in(rules, "digests.txt", "")) == 0 &&
                !record_corpus(rules))
                return 1;
        return 0;
    }
    long rules = strtol(arguments[1], NULL, 10);
    if (rules < 1 || rules > RULES_VERSION) {
        fprintf(stderr, "Give RULES=N, from 1 to %d.\n", RULES_VERSION);
        return 2;
    }
    if (is_released((int)rules)) {
        fprintf(stderr, "Rules %ld are released, so their corpus is never recorded again.\n",
                rules);
        return 1;
    }
    return !record_corpus((int)rules);
}
