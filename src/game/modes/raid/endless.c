// The endless raid: random formations at random times, from a cast that grows with each wave.
#include "game/modes/raid/formation.h"
#include "game/modes/raid/internal.h"

#include <stddef.h>

enum {
    WAVE_TICKS = SECONDS(25),
    WAVES_PER_BOSS = 4,     // and a mid-boss half way
    WAVE_SPEED_PERCENT = 2, // added with each wave
    WAVE_FIRE_PERCENT = 7,
    GENTLE_WAVES = 8, // after these, each wave adds twice as much
    // The opening: a wall of barges, and seekers that have to come through it.
    WALL_BARGES = 9,
    LURE_TICKS = SECONDS(3),
    OPENING_TICKS = SECONDS(6),

    ENEMY_TICKS = 130, // on average, in the first wave
    LAUNCHER_TICKS = 210,
    HASTE_PERCENT_PER_WAVE = 8,
    PICKUP_TICKS = SECONDS(11),
    OTHER_MOVEMENT_PERCENT = 50,
    GAP_PIXELS = 26,
    EDGE_PIXELS = 24,
};

// The wave in which it first comes, and the most places across that a formation of them has.
typedef struct {
    const char *kind;
    int wave, size_max;
} CastMember;

static const CastMember enemies[] = {
    {"drone", 1, 6},  {"drone", 1, 5},   {"zigzag", 1, 2},   {"bulwark", 1, 2}, {"turret", 1, 2},
    {"barge", 2, 3},  {"skimmer", 2, 4}, {"chaser", 3, 2},   {"mine", 5, 3},    {"cloud", 5, 2},
    {"lancer", 5, 2}, {"bomber", 6, 1},  {"sentinel", 7, 2}, {"tank", 9, 3},    {"vent", 9, 1},
    {"urchin", 9, 3}, {"wraith", 13, 3}, {"skimmer", 13, 6}, {"corona", 17, 2},
};
static const CastMember launchers[] = {
    {"battery", 1, 1}, {"carrier", 1, 1}, {"hornet", 1, 2}, {"hound", 1, 3},   {"battery", 2, 1},
    {"manta", 3, 1},   {"swarmer", 4, 5}, {"silo", 5, 2},   {"torpedo", 6, 2}, {"carrier", 10, 2},
};
static const char *const pickups[] = {"twin", "flares", "gem", "spread", "missiles", "shield"};
// Each is met over its own stage's backdrop.
static const char *const bosses[BACKDROP_COUNT][2] = {
    {"corsair", "leviathan"}, {"plough", "rime"},   {"salamander", "crucible"},
    {"warden", "phantom"},    {"herald", "helios"},
};

static void next_wave(World *world)
{
    world->raid.clock = 0;
    world_next_wave(world);
    bool steepens = world_has(world, RAID_EXPECTS_VENTS) && world->wave > GENTLE_WAVES;
    raid_harden(world, WAVE_SPEED_PERCENT << steepens, WAVE_FIRE_PERCENT << steepens);
    world->raid.campaign.stages[0].backdrop =
        (Backdrop)((world->wave - 1) / WAVES_PER_BOSS % BACKDROP_COUNT);
}

static bool ends_in_boss(int wave)
{
    return wave % (WAVES_PER_BOSS / 2) == 0;
}

void endless_start(World *world, const Setup *setup)
{
    RaidState *state = &world->raid;
    raid_start_shared(world);
    state->campaign.stage_count = 1;
    state->campaign.stages[0] = (Stage){.title = "Endless Raid"};
    state->endless = true;
    while (world->wave < setup->start_wave ||
           (setup->start_at_boss && !ends_in_boss(world->wave) && world->wave < WAVE_MAX))
        next_wave(world);
    state->clock = setup->start_at_boss ? WAVE_TICKS - 1 : 0;
    state->head_start = world->wave - 1;
}

static void send(World *world, const char *kind, Shape shape, int size)
{
    Entry entry = {.kind = (uint8_t)raid_kind_named(kind), .gap = GAP_PIXELS};
    formation_stamp(&entry, shape, size);
    int margin = EDGE_PIXELS + (entry.columns - 1) * GAP_PIXELS / 2;
    entry.x = (int16_t)random_between(&world->random, margin, STAGE_WIDTH - margin);
    if (raid_takes_movement(entry.kind) && random_chance(&world->random, OTHER_MOVEMENT_PERCENT))
        entry.movement = (uint8_t)random_between(&world->random, MOVE_WEAVE, MOVE_COUNT - 1);
    formation_spawn(world, &entry);
}

// Returns how long to wait for the next.
static int send_one_of(World *world, const CastMember *cast, int count, int mean_ticks)
{
    while (cast[count - 1].wave > world->wave)
        count--;
    const CastMember *pick = &cast[random_between(&world->random, 0, count - 1)];
    int size = random_between(&world->random, (pick->size_max + 1) / 2, pick->size_max);
    // A solid block of the numerous kinds would be a wall.
    Shape first = size > 2 ? SHAPE_RING : SHAPE_VEE;
    send(world, pick->kind, (Shape)random_between(&world->random, (int)first, SHAPE_COLUMN), size);

    int haste = world->tuning.hazard_percent + HASTE_PERCENT_PER_WAVE * (world->wave - 1);
    int wait = int_max(mean_ticks * 100 / haste, WARNING_TICKS);
    return random_between(&world->random, wait * 2 / 3, wait * 4 / 3);
}

static void send_row(World *world, const char *kind, int count, int gap)
{
    formation_spawn(world, &(Entry){.kind = (uint8_t)raid_kind_named(kind),
                                    .x = STAGE_WIDTH / 2,
                                    .gap = (uint8_t)gap,
                                    .columns = (uint8_t)count,
                                    .rows = 1,
                                    .marks = {(uint16_t)((1 << count) - 1)}});
}

static void stage_first_lure(World *world)
{
    if (world->raid.clock == 0)
        send_row(world, "barge", WALL_BARGES, GAP_PIXELS);
    if (world->raid.clock != LURE_TICKS)
        return;
    send_row(world, "hound", 2, STAGE_WIDTH / 3);
    world_announce(world, "", "Let the seekers hit the barges.", OPENING_TICKS - LURE_TICKS);
}

static void send_what_is_due(World *world)
{
    RaidState *state = &world->raid;
    if (--state->enemy_wait_ticks <= 0)
        state->enemy_wait_ticks = send_one_of(world, enemies, COUNT_OF(enemies), ENEMY_TICKS);
    if (--state->launcher_wait_ticks <= 0)
        state->launcher_wait_ticks =
            send_one_of(world, launchers, COUNT_OF(launchers), LAUNCHER_TICKS);
    if (--state->pickup_wait_ticks > 0)
        return;
    const char *pickup = pickups[state->next_pickup];
    send(world, pickup, SHAPE_BLOCK, raid_kind_named(pickup) == KIND_PICKUP_GEM ? 2 : 1);
    state->next_pickup = (state->next_pickup + 1) % COUNT_OF(pickups);
    state->pickup_wait_ticks = PICKUP_TICKS;
}

void endless_step(World *world)
{
    RaidState *state = &world->raid;
    if (world->wave == 1 && state->clock < OPENING_TICKS)
        stage_first_lure(world);
    else
        send_what_is_due(world);
    if (++state->clock > WAVE_TICKS) {
        next_wave(world);
        world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    } else if (state->clock == WAVE_TICKS && ends_in_boss(world->wave)) {
        bool last = world->wave % WAVES_PER_BOSS == 0;
        boss_spawn(world, raid_kind_named(bosses[raid_stage(world)->backdrop][last]));
    }
}
