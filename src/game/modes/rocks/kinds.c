#include "game/modes/rocks/internal.h"

#define SHIP .name = "ship", .role = ROLE_SHIP, .blast = BLAST_LARGE, .step = rocks_ship_fly
#define ROCK .role = ROLE_ENEMY, .flags = ROCKS_IS_GOAL, .step = rock_step, .ended = rock_burst
#define LARGE ROCK, .frame_ticks = 8, .points = 20, .blast = BLAST_LARGE
#define MEDIUM ROCK, .frame_ticks = 6, .points = 50, .blast = BLAST_MEDIUM
#define SMALL ROCK, .frame_ticks = 4, .points = 100, .blast = BLAST_SMALL
#define ENEMY .role = ROLE_ENEMY, .step = rocks_enemy_step, .ended = rocks_enemy_ended
#define SEEKER                                                                                     \
    .role = ROLE_SEEKER, .points = 10, .blast = BLAST_SMALL, .step = rocks_seeker_step,            \
    .ended = rocks_seeker_ended
#define BOSS                                                                                       \
    .role = ROLE_ENEMY, .boss = true, .roams = true, .flags = ROCKS_IS_GOAL, .heat = 2000,         \
    .blast = BLAST_BOSS, .step = rocks_boss_step
#define BOSS_PART                                                                                  \
    .role = ROLE_ENEMY, .boss = true, .roams = true, .heat = 900, .blast = BLAST_MEDIUM,           \
    .step = rocks_part_step, .ended = rocks_enemy_ended
#define UPGRADE .role = ROLE_PICKUP, .flags = ROCKS_IS_UPGRADE, .life_ticks = 2 * CHOICE_TICKS
#define DRAWN(id, title, family, words)                                                            \
    [ROCKS_##id] = {title, SPRITE_UPGRADE_##id, UPGRADE, .variant = FAMILY_##family,               \
                    .description = (words)}
#define HUNDREDTHS(count) FIXED_RATIO(count, 100)

// A guidance is a law, agility, acceleration and top speed. What drifts does so at that speed.
// clang-format off
const Kind rocks_kinds[ROCKS_KIND_COUNT] = {
    [ROCKS_SHIP_P1] = {SHIP, .sprite = SPRITE_SHIP_P1},
    [ROCKS_SHIP_P2] = {SHIP, .sprite = SPRITE_SHIP_P2},

    [ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE)] =
        {"stone", SPRITE_ROCK_STONE_LARGE, LARGE, .heat = 100},
    [ROCKS_ROCK(MATERIAL_STONE, ROCK_MEDIUM)] =
        {"stone", SPRITE_ROCK_STONE_MEDIUM, MEDIUM, .heat = 100},
    [ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL)] =
        {"stone", SPRITE_ROCK_STONE_SMALL, SMALL, .heat = 100},
    [ROCKS_ROCK(MATERIAL_ICE, ROCK_LARGE)] = {"ice", SPRITE_ROCK_ICE_LARGE, LARGE},
    [ROCKS_ROCK(MATERIAL_ICE, ROCK_MEDIUM)] = {"ice", SPRITE_ROCK_ICE_MEDIUM, MEDIUM},
    [ROCKS_ROCK(MATERIAL_ICE, ROCK_SMALL)] = {"ice", SPRITE_ROCK_ICE_SMALL, SMALL},
    [ROCKS_ROCK(MATERIAL_IRON, ROCK_LARGE)] =
        {"iron", SPRITE_ROCK_IRON_LARGE, LARGE, .health = 6, .heat = 100},
    [ROCKS_ROCK(MATERIAL_IRON, ROCK_MEDIUM)] =
        {"iron", SPRITE_ROCK_IRON_MEDIUM, MEDIUM, .health = 4, .heat = 100},
    [ROCKS_ROCK(MATERIAL_IRON, ROCK_SMALL)] =
        {"iron", SPRITE_ROCK_IRON_SMALL, SMALL, .health = 2, .heat = 100},
    [ROCKS_ROCK(MATERIAL_MAGMA, ROCK_LARGE)] =
        {"magma", SPRITE_ROCK_MAGMA_LARGE, LARGE, .heat = 700},
    [ROCKS_ROCK(MATERIAL_MAGMA, ROCK_MEDIUM)] =
        {"magma", SPRITE_ROCK_MAGMA_MEDIUM, MEDIUM, .heat = 700},
    [ROCKS_ROCK(MATERIAL_MAGMA, ROCK_SMALL)] =
        {"magma", SPRITE_ROCK_MAGMA_SMALL, SMALL, .heat = 700},
    [ROCKS_ROCK(MATERIAL_SHADE, ROCK_LARGE)] = {"shade", SPRITE_ROCK_SHADE_LARGE, LARGE},
    [ROCKS_ROCK(MATERIAL_SHADE, ROCK_MEDIUM)] = {"shade", SPRITE_ROCK_SHADE_MEDIUM, MEDIUM},
    [ROCKS_ROCK(MATERIAL_SHADE, ROCK_SMALL)] = {"shade", SPRITE_ROCK_SHADE_SMALL, SMALL},

    [ROCKS_GEODE] = {
        "geode", SPRITE_GEODE, .frame_ticks = 8, .role = ROLE_ENEMY, .armour = ARMOUR_HARDENED,
        .flags = ROCKS_IS_GOAL, .points = 200, .blast = BLAST_LARGE,
        .guidance = {.top_speed = HUNDREDTHS(25)},
        .step = rocks_straggle, .ended = rocks_geode_burst},
    [ROCKS_HIVE] = {
        "hive", SPRITE_HIVE, .frame_ticks = 8, .role = ROLE_ENEMY, .flags = ROCKS_IS_GOAL,
        .health = 12, .points = 300, .heat = 600, .blast = BLAST_LARGE,
        .guidance = {.top_speed = HUNDREDTHS(20)},
        .volley = {.period_ticks = 220, .kind = ROCKS_WASP, .count = 4,
                   .spacing_degrees = 30, .aim = AIM_SHIP, .speed_tenths = 14},
        .step = rocks_enemy_step, .ended = rocks_hive_burst},
    [ROCKS_SAUCER_LARGE] = {
        "large saucer", SPRITE_SAUCER_LARGE, .frame_ticks = 6, ENEMY, .flags = ROCKS_DROPS,
        .health = 2, .points = 200, .heat = 800, .blast = BLAST_MEDIUM, .roams = true,
        .movement = ROCKS_CROSSES, .guidance = {.top_speed = HUNDREDTHS(80)},
        .volley = {.period_ticks = 80, .kind = KIND_HOSTILE_SHOT, .count = 1,
                   .aim = AIM_AHEAD, .speed_tenths = 15}},
    [ROCKS_SAUCER_SMALL] = {
        "small saucer", SPRITE_SAUCER_SMALL, .frame_ticks = 4, ENEMY, .flags = ROCKS_DROPS,
        .health = 1, .points = 500, .heat = 800, .blast = BLAST_MEDIUM, .roams = true,
        .movement = ROCKS_CROSSES, .guidance = {.top_speed = HUNDREDTHS(90)},
        .volley = {.period_ticks = 100, .kind = KIND_HOSTILE_SHOT, .count = 1,
                   .aim = AIM_SHIP, .speed_tenths = 12}},
    [ROCKS_MINE] = {
        "mine", SPRITE_MINE, .frame_ticks = 10, ENEMY, .flags = ROCKS_DROPS | ROCKS_SENSES_HEAT,
        .health = 4, .points = 150, .heat = 300, .blast = BLAST_MEDIUM,
        .guidance = {.top_speed = HUNDREDTHS(15)},
        .volley = {.period_ticks = 330, .kind = ROCKS_WASP, .count = 1,
                   .aim = AIM_SHIP, .speed_tenths = 6}},
    [ROCKS_HUNTER] = {
        "hunter", SPRITE_HUNTER, ENEMY, .flags = ROCKS_IS_GOAL | ROCKS_DROPS,
        .health = 6, .points = 250, .heat = 1000, .blast = BLAST_LARGE, .movement = ROCKS_CHASES,
        .guidance = {LAW_LIMITED, DEGREES(1), HUNDREDTHS(1), HUNDREDTHS(55)},
        .volley = {.period_ticks = 260, .kind = ROCKS_HOUND, .count = 2,
                   .spacing_degrees = 100, .aim = AIM_AHEAD, .speed_tenths = 8}},
    [ROCKS_BURR] = {
        "burr", SPRITE_BURR, .frame_ticks = 4, ENEMY, .flags = ROCKS_IS_GOAL,
        .health = 2, .points = 30, .heat = 400, .blast = BLAST_SMALL, .movement = ROCKS_CHASES,
        .guidance = {LAW_LIMITED, DEGREES(1), HUNDREDTHS(1) / 3, HUNDREDTHS(80)}},
    [ROCKS_FLAIL] = {
        "flail", SPRITE_FLAIL_HUB, .frame_ticks = 6, .role = ROLE_ENEMY, .armour = ARMOUR_SOLID,
        .blast = BLAST_MEDIUM, .guidance = {.top_speed = HUNDREDTHS(25)}, .step = rocks_flail_step},
    [ROCKS_FLAIL_LINK] = {
        "flail", SPRITE_FLAIL_LINK, .role = ROLE_ENEMY, .armour = ARMOUR_SOLID,
        .step = rocks_part_step},
    [ROCKS_FLAIL_WEIGHT] = {
        "flail", SPRITE_FLAIL_WEIGHT, .frame_ticks = 5, .role = ROLE_ENEMY, .armour = ARMOUR_SOLID,
        .blast = BLAST_MEDIUM, .step = rocks_part_step},

    // A ship with inertia needs longer to dodge, so these are slower and turn wider than elsewhere.
    [ROCKS_DART] = {
        "dart", SPRITE_SEEKER_STRAIGHT, SEEKER, .flocks = true, .life_ticks = SECONDS(4),
        .guidance = {LAW_STRAIGHT, 0, HUNDREDTHS(1), HUNDREDTHS(130)}},
    [ROCKS_LEECH] = {
        "leech", SPRITE_SEEKER_DIRECT, SEEKER, .life_ticks = SECONDS(9),
        .guidance = {LAW_DIRECT, 0, HUNDREDTHS(1), HUNDREDTHS(55)}},
    [ROCKS_HOUND] = {
        "hound", SPRITE_SEEKER_LIMITED, SEEKER, .life_ticks = SECONDS(9),
        .guidance = {LAW_LIMITED, DEGREES(1), HUNDREDTHS(1), HUNDREDTHS(110)}},
    [ROCKS_SHRIKE] = {
        "shrike", SPRITE_SEEKER_LEAD, SEEKER, .life_ticks = SECONDS(8),
        .guidance = {LAW_LEAD, DEGREES(4) / 5, HUNDREDTHS(2), HUNDREDTHS(125)}},
    [ROCKS_WASP] = {
        "wasp", SPRITE_WASP, SEEKER, .flocks = true, .life_ticks = SECONDS(7),
        .guidance = {LAW_LIMITED, DEGREES(3) / 4, HUNDREDTHS(2), HUNDREDTHS(90)}},

    [ROCKS_RIFT] = {
        "rift", SPRITE_RIFT, .frame_ticks = 8, .role = ROLE_SCENERY, .life_ticks = 63,
        .step = rocks_rift_step},
    [ROCKS_METEOR] = {
        "meteor", SPRITE_METEOR, .frame_ticks = 3, .role = ROLE_ENEMY, .health = 6, .points = 100,
        .heat = 1200, .blast = BLAST_MEDIUM, .roams = true,
        .guidance = {.top_speed = HUNDREDTHS(250)}, .step = rocks_meteor_step},
    [ROCKS_WELL] = {
        "black hole", SPRITE_WELL, .frame_ticks = 4, .role = ROLE_ENEMY, .armour = ARMOUR_SOLID,
        .roams = true, .blast = BLAST_LARGE, .step = rocks_well_step},
    [ROCKS_PULSAR] = {
        "pulsar", SPRITE_PULSAR_CORE, .frame_ticks = 4, .role = ROLE_ENEMY, .armour = ARMOUR_SOLID,
        .roams = true, .blast = BLAST_LARGE, .step = rocks_pulsar_step},

    [ROCKS_FURNACE] = {
        "furnace", SPRITE_FURNACE, .frame_ticks = 8, BOSS, .health = 240, .points = 3000,
        .guidance = {LAW_LIMITED, DEGREES(1) / 2, HUNDREDTHS(1) / 2, HUNDREDTHS(30)}},
    [ROCKS_FURNACE_GUN] = {
        "furnace gun", SPRITE_FURNACE_POD, BOSS_PART, .flags = ROCKS_DROPS, .health = 24,
        .points = 250,
        .volley = {.period_ticks = 380, .kind = KIND_HOSTILE_SHOT, .count = 1,
                   .aim = AIM_SHIP, .speed_tenths = 7}},
    [ROCKS_FURNACE_RACK] = {
        "furnace rack", SPRITE_MISSILE_POD, BOSS_PART, .health = 24, .points = 250,
        .volley = {.period_ticks = 400, .kind = ROCKS_WASP, .count = 2,
                   .spacing_degrees = 40, .aim = AIM_AHEAD, .speed_tenths = 14}},
    [ROCKS_WYRM] = {
        "wyrm", SPRITE_WYRM_HEAD, BOSS, .health = 240, .points = 5000,
        .guidance = {LAW_LIMITED, DEGREES(1), HUNDREDTHS(2), HUNDREDTHS(85)}},
    [ROCKS_WYRM_SEGMENT] = {
        "wyrm coil", SPRITE_WYRM_SEGMENT, BOSS_PART, .armour = ARMOUR_HARDENED, .health = 12,
        .points = 200},
    [ROCKS_DREADNOUGHT] = {
        "dreadnought", SPRITE_DREADNOUGHT, BOSS, .armour = ARMOUR_HARDENED,
        .health = 620, .points = 8000,
        .guidance = {LAW_DIRECT, 0, HUNDREDTHS(1), HUNDREDTHS(35)}},
    [ROCKS_DREADNOUGHT_GUN] = {
        "dreadnought gun", SPRITE_FURNACE_POD, BOSS_PART, .flags = ROCKS_DROPS, .health = 72,
        .points = 300,
        .volley = {.period_ticks = 240, .kind = KIND_HOSTILE_SHOT, .count = 2,
                   .spacing_degrees = 30, .aim = AIM_SHIP, .speed_tenths = 10}},
    [ROCKS_DREADNOUGHT_RACK] = {
        "dreadnought rack", SPRITE_MISSILE_POD, BOSS_PART, .health = 72, .points = 300,
        .volley = {.period_ticks = 280, .kind = ROCKS_WASP, .count = 3,
                   .spacing_degrees = 30, .aim = AIM_AHEAD, .speed_tenths = 15}},

    [ROCKS_MORTAR] = {
        "mortar", SPRITE_MORTAR, .frame_ticks = 6, .role = ROLE_SCENERY, .blast = BLAST_LARGE,
        .step = rocks_mortar_step},
    [ROCKS_SHELL] = {
        "shell", SPRITE_MORTAR_SHELL, .frame_ticks = 8, .role = ROLE_ENEMY, .armour = ARMOUR_SOLID,
        .life_ticks = SECONDS(30), .blast = BLAST_SMALL, .step = rocks_shell_step},
    [ROCKS_CINDER] = {
        "cinder", SPRITE_CINDER, .frame_ticks = 4, .role = ROLE_MISSILE, .damage = 6,
        .life_ticks = 150, .step = rocks_cinder_step},
    [ROCKS_SPARK] = {
        "spark", SPRITE_CORONA_SPARK, .frame_ticks = 3, .role = ROLE_MISSILE, .damage = 6,
        .step = rocks_spark_step},
    [ROCKS_NUGGET] = {
        "nugget", SPRITE_PICKUP_GEM, .frame_ticks = 6, .role = ROLE_PICKUP, .points = 320,
        .life_ticks = SECONDS(8), .step = rocks_nugget_step},

    [ROCKS_TWIN_GUN] = {
        "TWIN GUN", SPRITE_UPGRADE_TWIN_GUN, UPGRADE, .description = "One more barrel"},
    [ROCKS_AUTOLOADER] = {
        "AUTOLOADER", SPRITE_UPGRADE_AUTOLOADER, UPGRADE, .description = "Missiles load faster"},
    [ROCKS_WARHEADS] = {
        "WARHEADS", SPRITE_UPGRADE_WARHEADS, UPGRADE, .description = "Blasts chain further"},
    [ROCKS_TAIL_GUN] = {
        "TAIL GUN", SPRITE_UPGRADE_TAIL_GUN, UPGRADE, .description = "Fires behind you too"},
    [ROCKS_FLARE_POD] = {
        "FLARE POD", SPRITE_UPGRADE_FLARE_POD, UPGRADE, .description = "Flares grow back"},
    [ROCKS_LONG_BURN] = {
        "LONG BURN", SPRITE_UPGRADE_LONG_BURN, UPGRADE, .description = "Multiplier lasts longer"},

    DRAWN(FIREBRAND, "FIREBRAND", HEAT, "Red shots chain, and pay more"),
    DRAWN(WILDFIRE, "WILDFIRE", HEAT, "The hotter, the wider you fire"),
    DRAWN(CORONA, "CORONA", HEAT, "Sparks guard you in the red"),
    DRAWN(AFTERBURN, "AFTERBURN", HEAT, "Thrust lays a trail of fire"),
    DRAWN(FIREBALL, "FIREBALL", HEAT, "In the red, ram foes unharmed"),
    DRAWN(BACKDRAFT, "BACKDRAFT", HEAT, "Vents leave you nearly red"),
    DRAWN(BELLOWS, "BELLOWS", VENT, "Vents reach much further"),
    DRAWN(QUAKE, "QUAKE", VENT, "Vents break rocks and shells"),
    DRAWN(TURNCOAT, "TURNCOAT", VENT, "Vented seekers fly for you"),
    DRAWN(ECHO, "ECHO", VENT, "A full vent rings twice"),
    DRAWN(LAST_GASP, "LAST GASP", VENT, "Survive one hit a wave, and vent"),
    DRAWN(BAIT, "BAIT", LURE, "More seekers, and each pays more"),
    DRAWN(POWDER, "POWDER", LURE, "Chains reach far, and pay more"),
    DRAWN(LODESTONE, "LODESTONE", LURE, "Seekers swerve into rocks"),
    DRAWN(PAY_DIRT, "PAY DIRT", LURE, "Lures throw gems to you"),
    DRAWN(SPOTTER, "SPOTTER", LURE, "Mortars blast foes far around"),
    DRAWN(CLUSTER, "CLUSTER", SALVO, "Missiles burst into shots"),
    DRAWN(ENCORE, "ENCORE", SALVO, "Every salvo fires twice"),
    DRAWN(PURGE, "PURGE", SALVO, "Every salvo vents a wide ring"),
    DRAWN(INTERCEPT, "INTERCEPT", SALVO, "Salvos hunt seekers too"),
};
// clang-format on
