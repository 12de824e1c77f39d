#include "corpus/scripts.h"

#define SQUARISH 320, 240
#define WIDE 480, 270
#define UPRIGHT 270, 480
#define SMALLEST 240, 240
#define LARGEST 512, 512

#define EASY DIFFICULTY_EASY
#define NORMAL DIFFICULTY_NORMAL
#define HARD DIFFICULTY_HARD

// A player: the control, and then any other Habits.
#define KEYS(...)                                                                                  \
    {                                                                                              \
        .control = CONTROL_KEYS, __VA_ARGS__                                                       \
    }
#define STICK(...)                                                                                 \
    {                                                                                              \
        .control = CONTROL_STICK, __VA_ARGS__                                                      \
    }
#define POINTER(...)                                                                               \
    {                                                                                              \
        .control = CONTROL_POINTER, __VA_ARGS__                                                    \
    }
#define SPINNER(...)                                                                               \
    {                                                                                              \
        .control = CONTROL_SPINNER, __VA_ARGS__                                                    \
    }
#define FUMBLES(percent) .fumble_percent = (percent)
#define JOINS(seconds) .join_tick = SECONDS(seconds)
#define PEACE(seconds) .peace_ticks = SECONDS(seconds)
#define DAWDLES(seconds) .wave_peace_ticks = SECONDS(seconds)
#define TAPS .taps = true
#define HOVERS .hovers = true
#define STUDIES .studies_bosses = true
#define GIVES_UP .gives_up = true

// A game's seed comes from its name, so adding a row changes no other.
// clang-format off
const Script scripts[] = {
    {"rocks-keys", "rocks", SQUARISH, NORMAL, SECONDS(50), {KEYS(FUMBLES(50))}, {.lives = 1}},
    {"rocks-pointer", "rocks", WIDE, EASY, SECONDS(60), {POINTER(FUMBLES(30)), SPINNER(FUMBLES(30), JOINS(9))}},
    {"rocks-game-over", "rocks", UPRIGHT, HARD, SECONDS(30), {STICK(FUMBLES(100), GIVES_UP)}, {.lives = 1}},
    {"rocks-past-par", "rocks", SMALLEST, NORMAL, SECONDS(110), {KEYS(FUMBLES(5), PEACE(90))}},
    {"rocks-far", "rocks", SMALLEST, NORMAL, SECONDS(540), {KEYS(FUMBLES(2), STUDIES), SPINNER(FUMBLES(2), STUDIES)},
     {.lives = 9, .extra_life_points = 4000}},
    {"rocks-crowd", "rocks", SQUARISH, HARD, SECONDS(150), {KEYS(FUMBLES(5)), KEYS(FUMBLES(5))},
     {.lives = 9, .extra_life_points = 1000, .hazard_percent = 250}},
    {"rocks-hover", "rocks", SQUARISH, EASY, SECONDS(15), {POINTER(FUMBLES(80), HOVERS)}},
    {"rocks-mines", "rocks", LARGEST, NORMAL, SECONDS(75), {KEYS(PEACE(75))}, {.enemy_speed_percent = 25, .hazard_percent = 400}},
    {"rocks-saucers", "rocks", SQUARISH, EASY, SECONDS(260), {KEYS(DAWDLES(19))}, {.lives = 9, .hazard_percent = 25}},

    {"evade-keys", "evade", SQUARISH, NORMAL, SECONDS(60), {KEYS(FUMBLES(30)), POINTER(FUMBLES(30), JOINS(20))}},
    {"evade-spinner", "evade", UPRIGHT, EASY, SECONDS(45), {SPINNER(FUMBLES(30))}, {.lives = 1}},
    {"evade-far", "evade", WIDE, HARD, SECONDS(260), {STICK(FUMBLES(3))}, {.lives = 9}},
    {"evade-fastest", "evade", SMALLEST, HARD, SECONDS(70), {KEYS(FUMBLES(10))},
     {.enemy_speed_percent = 390, .seeker_agility_percent = 290, .hazard_percent = 400}},
    {"evade-crowd", "evade", SMALLEST, NORMAL, SECONDS(340), {KEYS(FUMBLES(2)), KEYS(FUMBLES(2))},
     {.lives = 9, .enemy_speed_percent = 25, .enemy_fire_percent = 50, .hazard_percent = 300}},

    {"range-pointer", "range", WIDE, NORMAL, SECONDS(60), {POINTER(FUMBLES(100))}},
    {"range-keys", "range", SQUARISH, NORMAL, SECONDS(90), {KEYS(FUMBLES(90)), SPINNER(FUMBLES(60), JOINS(5))}},
    {"range-upright", "range", UPRIGHT, NORMAL, SECONDS(60), {POINTER(FUMBLES(100)), STICK(FUMBLES(50))}},
    {"range-clicks", "range", SMALLEST, NORMAL, SECONDS(120), {POINTER(FUMBLES(100), TAPS)}},
    {"range-taps", "range", WIDE, NORMAL, SECONDS(120), {KEYS(FUMBLES(100), TAPS), POINTER(FUMBLES(100), TAPS)}},

    {"raid-cast-watched", "raid", UPRIGHT, NORMAL, SECONDS(75), {KEYS(FUMBLES(30), PEACE(75))}, .stage = "cast.txt"},
    {"raid-cast-fought", "raid", WIDE, EASY, SECONDS(150), {POINTER(FUMBLES(15)), SPINNER(FUMBLES(15), JOINS(30))},
     .stage = "cast.txt"},
    {"raid-bosses", "raid", SQUARISH, NORMAL, SECONDS(360), {KEYS(FUMBLES(5), STUDIES)}, {.lives = 9}, "bosses.txt"},
    {"raid-bosses-two", "raid", UPRIGHT, HARD, SECONDS(80), {STICK(FUMBLES(10)), KEYS(FUMBLES(10))}, .stage = "bosses.txt"},
    {"raid-loops", "raid", SQUARISH, HARD, SECONDS(200), {KEYS(FUMBLES(5))}, .stage = "loops.txt"},
    {"raid-swarm", "raid", SQUARISH, NORMAL, SECONDS(12), {KEYS(FUMBLES(60)), STICK(FUMBLES(60), JOINS(1))}, .stage = "swarm.txt"},
    {"raid-full", "raid", SQUARISH, NORMAL, SECONDS(3), {KEYS(FUMBLES(60)), STICK(JOINS(1))}, .stage = "full.txt"},
    {"raid-limits", "raid", SQUARISH, NORMAL, SECONDS(4), {KEYS(FUMBLES(0))}, .stage = "limits.txt"},
    {"raid-slow", "raid", LARGEST, NORMAL, SECONDS(40), {KEYS(FUMBLES(60))}, {.enemy_speed_percent = 25}, "cast.txt", SECONDS(18)},
    {"raid-late-start", "raid", WIDE, NORMAL, SECONDS(30), {STICK(FUMBLES(80), GIVES_UP)}, {.lives = 1}, "cast.txt", SECONDS(20)},

    {"endless-far", "endless", SQUARISH, EASY, SECONDS(760), {KEYS(FUMBLES(2))}, {.lives = 9}},
    {"endless-two", "endless", UPRIGHT, HARD, SECONDS(60), {SPINNER(FUMBLES(20)), POINTER(FUMBLES(20), JOINS(12))}},
};
// clang-format on

const int script_count = COUNT_OF(scripts);
