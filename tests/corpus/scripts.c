// The games of each corpus, besides the half minute of each mode that record.c adds.
//
// Those of rules 2 were recorded with 1.1.0's sources. They take in every mode, hull, assist,
// upgrade, boss, ending and second loop; practice starts, late joins and continues; keys, stick,
// pointer and spinner; 4:3, wide, upright and square fields; and players' own stages and waves. The
// rows for rules 1 are in this file's history.
#include "corpus/scripts.h"

#define SQUARISH 320, 240
#define WIDE 480, 270
#define UPRIGHT 270, 480
#define SMALLEST 240, 240
#define WIDEST 512, 240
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
#define CARD(place) .card = (place)
#define TAPS .taps = true
#define HOVERS .hovers = true
#define STUDIES .studies_bosses = true
#define GIVES_UP .gives_up = true

#define WAVE(number) .start_wave = (number)
#define BOSS(number) .start_wave = (number), .start_at_boss = true
#define HULLS(first, second) .hulls = {HULL_##first, HULL_##second}

// A game's seed comes from its name, so adding a row changes no other.
// clang-format off
const Script short_script = {"", "", WIDE, NORMAL, SECONDS(30), {KEYS(FUMBLES(10)), SPINNER(FUMBLES(30), JOINS(15))}};

const Script scripts[] = {
    {"rocks-lap", "rocks", SQUARISH, NORMAL, SECONDS(900), {KEYS(FUMBLES(2), CARD(1)), SPINNER(FUMBLES(2), CARD(3))}, {.lives = 9}, HULLS(LANCE, EMBER)},
    {"rocks-slow-lap", "rocks", WIDE, NORMAL, SECONDS(900), {KEYS(FUMBLES(8), CARD(2), DAWDLES(25), STUDIES)}, {.lives = 9}},
    {"rocks-last-waves", "rocks", SQUARISH, EASY, SECONDS(60), {KEYS(FUMBLES(3)), KEYS(FUMBLES(3))}, WAVE(998)},
    {"rocks-furnace-watched", "rocks", SQUARISH, NORMAL, SECONDS(100), {KEYS(PEACE(100))}, BOSS(4)},
    {"rocks-wyrm-watched", "rocks", LARGEST, NORMAL, SECONDS(110), {KEYS(PEACE(110))}, BOSS(9)},
    {"rocks-dreadnought-watched", "rocks", SQUARISH, NORMAL, SECONDS(130), {POINTER(FUMBLES(100), PEACE(130))}, BOSS(15)},
    {"rocks-furnace", "rocks", WIDE, NORMAL, SECONDS(100), {KEYS(FUMBLES(3), STUDIES)}, BOSS(1), HULLS(FROST, LANCE)},
    {"rocks-wyrm", "rocks", UPRIGHT, EASY, SECONDS(120), {KEYS(FUMBLES(3), STUDIES), POINTER(FUMBLES(10), JOINS(30))}, BOSS(5), HULLS(EMBER, FROST)},
    {"rocks-dreadnought-smallest", "rocks", SMALLEST, HARD, SECONDS(70), {KEYS(FUMBLES(20), STUDIES)}, BOSS(150)},
    {"rocks-furnace-smallest", "rocks", SMALLEST, EASY, SECONDS(60), {KEYS(FUMBLES(20), STUDIES)}, BOSS(64)},
    {"rocks-sixth-lap", "rocks", LARGEST, HARD, SECONDS(120), {KEYS(FUMBLES(3)), KEYS(FUMBLES(3))}, {.lives = 9}, WAVE(76)},
    {"rocks-dreadnought-widest", "rocks", WIDEST, NORMAL, SECONDS(90), {KEYS(FUMBLES(20), STUDIES)}, BOSS(30)},
    {"rocks-ending", "rocks", WIDE, NORMAL, SECONDS(200), {KEYS(FUMBLES(3), STUDIES)}, {.lives = 9}, BOSS(15), .assists = ASSIST_AUTO_FIRE},
    {"rocks-second-lap", "rocks", SMALLEST, HARD, SECONDS(120), {KEYS(FUMBLES(3))}, WAVE(18), .assists = ASSIST_SLOW},
    {"rocks-keys", "rocks", SQUARISH, NORMAL, SECONDS(50), {KEYS(FUMBLES(50))}, {.lives = 1}},
    {"rocks-pointer", "rocks", WIDE, EASY, SECONDS(60), {POINTER(FUMBLES(30)), SPINNER(FUMBLES(30), JOINS(9))}},
    {"rocks-game-over", "rocks", UPRIGHT, HARD, SECONDS(30), {STICK(FUMBLES(100), GIVES_UP)}, {.lives = 1}},
    {"rocks-past-par", "rocks", SMALLEST, NORMAL, SECONDS(110), {KEYS(FUMBLES(5), PEACE(90))}},
    {"rocks-crowd", "rocks", SQUARISH, HARD, SECONDS(150), {KEYS(FUMBLES(5)), KEYS(FUMBLES(5))},
     {.lives = 9, .extra_life_points = 1000, .hazard_percent = 250}},
    {"rocks-hover", "rocks", SQUARISH, EASY, SECONDS(15), {POINTER(FUMBLES(80), HOVERS)}},
    {"rocks-mines", "rocks", LARGEST, NORMAL, SECONDS(75), {KEYS(PEACE(75))}, {.enemy_speed_percent = 25, .hazard_percent = 400}},

    {"evade-lap", "evade", SQUARISH, NORMAL, SECONDS(720), {KEYS(FUMBLES(2))}, {.lives = 9}},
    {"evade-fumbled-lap", "evade", WIDE, HARD, SECONDS(520), {KEYS(FUMBLES(70))}, {.lives = 9}, WAVE(4)},
    {"evade-last-waves", "evade", SMALLEST, NORMAL, SECONDS(50), {KEYS(FUMBLES(5))}, WAVE(998)},
    {"evade-own-ending", "evade", WIDE, NORMAL, SECONDS(120), {STICK(FUMBLES(0))}, .stage = "waves-own.txt", WAVE(3)},
    {"evade-warden", "evade", UPRIGHT, HARD, SECONDS(70), {KEYS(FUMBLES(5)), KEYS(FUMBLES(5))}, BOSS(5), HULLS(EMBER, FROST)},
    {"evade-ending", "evade", WIDE, EASY, SECONDS(130), {KEYS(FUMBLES(2)), SPINNER(FUMBLES(5))}, BOSS(20), .assists = ASSIST_ALL},
    {"evade-crowd", "evade", LARGEST, NORMAL, SECONDS(14), {KEYS(FUMBLES(10))}, {.lives = 9}, "waves-crowd.txt"},
    {"evade-limits", "evade", SQUARISH, NORMAL, SECONDS(6), {KEYS(FUMBLES(10))}, .stage = "waves-limits.txt", WAVE(50)},
    {"evade-queen", "evade", LARGEST, HARD, SECONDS(70), {KEYS(FUMBLES(100)), STICK(FUMBLES(100))}, {.lives = 9}, BOSS(20), HULLS(EMBER, EMBER)},
    {"evade-brood-1", "evade", LARGEST, NORMAL, SECONDS(40), {KEYS(FUMBLES(50)), KEYS(FUMBLES(0))}, {.lives = 9, .enemy_speed_percent = 100, .enemy_fire_percent = 400}, "waves-brood.txt", HULLS(EMBER, EMBER)},
    {"evade-second-lap", "evade", WIDE, NORMAL, SECONDS(80), {STICK(FUMBLES(5))}, WAVE(29), HULLS(FROST, LANCE)},
    {"evade-own", "evade", SQUARISH, NORMAL, SECONDS(90), {KEYS(FUMBLES(5))}, .stage = "waves.txt"},
    {"evade-own-cast", "evade", UPRIGHT, NORMAL, SECONDS(90), {KEYS(FUMBLES(5))}, .stage = "waves-own.txt"},
    {"evade-keys", "evade", SQUARISH, NORMAL, SECONDS(60), {KEYS(FUMBLES(30)), POINTER(FUMBLES(30), JOINS(20))}},
    {"evade-spinner", "evade", UPRIGHT, EASY, SECONDS(45), {SPINNER(FUMBLES(30))}, {.lives = 1}},
    {"evade-fastest", "evade", SMALLEST, HARD, SECONDS(70), {KEYS(FUMBLES(10))},
     {.enemy_speed_percent = 390, .seeker_agility_percent = 290, .hazard_percent = 400}},

    {"range-pointer", "range", WIDE, NORMAL, SECONDS(60), {POINTER(FUMBLES(100))}},
    {"range-keys", "range", SQUARISH, NORMAL, SECONDS(90), {KEYS(FUMBLES(90)), SPINNER(FUMBLES(60), JOINS(5))}},
    {"range-taps", "range", WIDE, NORMAL, SECONDS(40), {KEYS(FUMBLES(100), TAPS), POINTER(FUMBLES(100), TAPS)}},
    {"range-clicks", "range", SMALLEST, NORMAL, SECONDS(60), {POINTER(FUMBLES(100), TAPS)}},
    {"range-fuel-1", "range", WIDE, NORMAL, SECONDS(90), {KEYS(FUMBLES(100))}},
    {"range-upright", "range", UPRIGHT, NORMAL, SECONDS(60), {POINTER(FUMBLES(100)), STICK(FUMBLES(50))}},

    {"raid-lap", "raid", SQUARISH, NORMAL, SECONDS(1000), {KEYS(FUMBLES(2))}, {.lives = 9}},
    {"raid-ending", "raid", WIDE, EASY, SECONDS(170), {KEYS(FUMBLES(3), STUDIES), KEYS(FUMBLES(3), STUDIES)}, BOSS(5), HULLS(EMBER, FROST)},
    {"raid-second-lap", "raid", UPRIGHT, HARD, SECONDS(60), {KEYS(FUMBLES(5))}, WAVE(8), HULLS(FROST, LANCE), .assists = ASSIST_ALL},
    {"raid-bosses", "raid", SQUARISH, NORMAL, SECONDS(330), {KEYS(FUMBLES(5), STUDIES)}, {.lives = 9}, "bosses.txt"},
    {"raid-mid-bosses-watched", "raid", SQUARISH, NORMAL, SECONDS(240), {KEYS(FUMBLES(10), PEACE(240))}, .stage = "mid-bosses.txt"},
    {"raid-mid-bosses", "raid", UPRIGHT, NORMAL, SECONDS(200), {KEYS(FUMBLES(5), STUDIES)}, .stage = "mid-bosses.txt"},
    {"raid-overtime", "raid", SQUARISH, NORMAL, SECONDS(130), {KEYS(FUMBLES(30), PEACE(95))}, .stage = "bosses.txt", WAVE(4)},
    {"raid-fifth-lap", "raid", SQUARISH, HARD, SECONDS(40), {KEYS(FUMBLES(10))}, .stage = "after-ending.txt", WAVE(12)},
    {"raid-new-cast", "raid", SQUARISH, NORMAL, SECONDS(80), {KEYS(FUMBLES(40), PEACE(45))}, .stage = "new-cast.txt"},
    {"raid-spaces-1", "raid", SQUARISH, NORMAL, SECONDS(30), {KEYS(FUMBLES(20))}, .stage = "spaces-1.txt"},
    {"raid-spaces-2", "raid", SQUARISH, NORMAL, SECONDS(30), {KEYS(FUMBLES(20))}, .stage = "spaces-2.txt"},
    {"raid-after-ending", "raid", SQUARISH, NORMAL, SECONDS(70), {KEYS(FUMBLES(5))}, .stage = "after-ending.txt"},
    {"raid-cast-watched", "raid", UPRIGHT, NORMAL, SECONDS(75), {KEYS(FUMBLES(30), PEACE(75))}, .stage = "cast.txt"},
    {"raid-cast-fought", "raid", WIDE, EASY, SECONDS(150), {POINTER(FUMBLES(15)), SPINNER(FUMBLES(15), JOINS(30))},
     .stage = "cast.txt"},
    {"raid-bosses-two", "raid", UPRIGHT, HARD, SECONDS(80), {STICK(FUMBLES(10)), KEYS(FUMBLES(10))}, .stage = "bosses.txt"},
    {"raid-loops", "raid", SQUARISH, HARD, SECONDS(200), {KEYS(FUMBLES(5))}, .stage = "loops.txt"},
    {"raid-swarm", "raid", SQUARISH, NORMAL, SECONDS(12), {KEYS(FUMBLES(60)), STICK(FUMBLES(60), JOINS(1))}, .stage = "swarm.txt"},
    {"raid-full", "raid", SQUARISH, NORMAL, SECONDS(3), {KEYS(FUMBLES(60)), STICK(JOINS(1))}, .stage = "full.txt"},
    {"raid-limits", "raid", SQUARISH, NORMAL, SECONDS(4), {KEYS(FUMBLES(0))}, .stage = "limits.txt"},
    {"raid-slow", "raid", LARGEST, NORMAL, SECONDS(40), {KEYS(FUMBLES(60))}, {.enemy_speed_percent = 25}, "cast.txt", SECONDS(18)},
    {"raid-late-start", "raid", WIDE, NORMAL, SECONDS(30), {STICK(FUMBLES(80), GIVES_UP)}, {.lives = 1}, "cast.txt", SECONDS(20)},

    {"endless-far", "endless", SQUARISH, EASY, SECONDS(330), {KEYS(FUMBLES(2))}, {.lives = 9}},
    {"endless-boss", "endless", WIDE, NORMAL, SECONDS(70), {KEYS(FUMBLES(5))}, BOSS(15), HULLS(EMBER, LANCE)},
    {"endless-last-waves", "endless", SQUARISH, NORMAL, SECONDS(60), {KEYS(FUMBLES(5))}, WAVE(998)},
    {"endless-middle", "endless", UPRIGHT, NORMAL, SECONDS(240), {KEYS(FUMBLES(5)), KEYS(FUMBLES(5))}, WAVE(9)},
    {"endless-two", "endless", UPRIGHT, HARD, SECONDS(60), {SPINNER(FUMBLES(20)), POINTER(FUMBLES(20), JOINS(12))}},

    {"duel-keys", "duel", SQUARISH, NORMAL, SECONDS(200), {KEYS(FUMBLES(10)), KEYS(FUMBLES(10))}, HULLS(EMBER, FROST)},
    {"duel-upright", "duel", UPRIGHT, HARD, SECONDS(120), {POINTER(FUMBLES(30)), SPINNER(FUMBLES(30))}},
    {"duel-wide", "duel", WIDE, NORMAL, SECONDS(130), {KEYS(FUMBLES(3)), KEYS(FUMBLES(3))}},
    {"duel-smallest", "duel", SMALLEST, EASY, SECONDS(130), {KEYS(FUMBLES(20)), KEYS(FUMBLES(20))}},
    {"duel-largest", "duel", LARGEST, HARD, SECONDS(130), {KEYS(FUMBLES(5)), KEYS(FUMBLES(5))}},
    {"duel-fumbled", "duel", SQUARISH, NORMAL, SECONDS(130), {KEYS(FUMBLES(100)), KEYS(FUMBLES(100))}},
    {"duel-swarm", "duel", LARGEST, NORMAL, SECONDS(60), {KEYS(PEACE(60)), KEYS(PEACE(60))}, {.enemy_speed_percent = 25, .enemy_fire_percent = 400, .hazard_percent = 400}},
    {"duel-peace", "duel", WIDE, EASY, SECONDS(200), {KEYS(PEACE(200)), STICK(PEACE(200))}},

    {"lesson-through", "lesson", SQUARISH, NORMAL, SECONDS(100), {STICK(FUMBLES(0))}},
    {"lesson-wide", "lesson", WIDE, NORMAL, SECONDS(120), {STICK(FUMBLES(35))}},
    {"lesson-fumbled", "lesson", UPRIGHT, NORMAL, SECONDS(120), {POINTER(FUMBLES(60))}},

    // Rules 3.
    {"raid-drawings", "raid", SQUARISH, NORMAL, SECONDS(15), {KEYS(FUMBLES(20))}, .stage = "drawings.txt", .rules = 3},
    {"rocks-own-waves", "rocks", SQUARISH, NORMAL, SECONDS(70), {KEYS(FUMBLES(0))}, .stage = "rocks.txt", .rules = 3},
    {"rocks-lap", "rocks", SQUARISH, NORMAL, SECONDS(720), {KEYS(FUMBLES(2), CARD(1)), SPINNER(FUMBLES(2), CARD(3))}, {.lives = 9}, HULLS(LANCE, EMBER), .rules = 3},
    {"rocks-fumbled-lap", "rocks", WIDE, EASY, SECONDS(600), {KEYS(FUMBLES(15), CARD(2)), POINTER(FUMBLES(10))}, {.lives = 9}, HULLS(FROST, LANCE), .rules = 3},
    {"rocks-late-draft", "rocks", UPRIGHT, HARD, SECONDS(150), {KEYS(FUMBLES(10)), STICK(FUMBLES(20))}, {.lives = 9}, WAVE(24), .rules = 3},
    {"rocks-ending", "rocks", WIDE, NORMAL, SECONDS(150), {KEYS(FUMBLES(3), STUDIES)}, {.lives = 9}, BOSS(15), .assists = ASSIST_AUTO_FIRE, .rules = 3},
    {"rocks-still", "rocks", SMALLEST, NORMAL, SECONDS(60), {POINTER(FUMBLES(100), HOVERS)}, {.lives = 9}, WAVE(7), .rules = 3},
    {"rocks-gasp", "rocks", SQUARISH, NORMAL, SECONDS(60), {KEYS(FUMBLES(40), CARD(1))}, {.lives = 9}, "rocks-gasp.txt", .rules = 3},
    {"raid-lap", "raid", SQUARISH, NORMAL, SECONDS(800), {KEYS(FUMBLES(4))}, {.lives = 9}, .rules = 3},
    {"raid-second-lap", "raid", UPRIGHT, HARD, SECONDS(60), {STICK(FUMBLES(20)), POINTER(FUMBLES(20), JOINS(10))}, WAVE(8), HULLS(FROST, EMBER), .assists = ASSIST_ALL, .rules = 3},
    {"endless-far", "endless", WIDE, NORMAL, SECONDS(180), {KEYS(FUMBLES(5))}, {.lives = 9}, WAVE(9), HULLS(EMBER, LANCE), .rules = 3},
    {"evade-frost", "evade", WIDE, NORMAL, SECONDS(90), {STICK(FUMBLES(20))}, WAVE(8), HULLS(FROST, LANCE), .rules = 3},
    {"evade-gemini", "evade", WIDE, NORMAL, SECONDS(40), {KEYS(FUMBLES(30))}, {.lives = 2, .extra_life_points = 1000}, BOSS(15), .rules = 3},
    {"evade-queen", "evade", WIDE, NORMAL, SECONDS(110), {KEYS(FUMBLES(5))}, {.lives = 5, .extra_life_points = 1000}, BOSS(20), .rules = 3},
    {"blitz-whole", "blitz", SQUARISH, NORMAL, SECONDS(190), {KEYS(FUMBLES(10))}, .rules = 3},
    {"blitz-two", "blitz", UPRIGHT, HARD, SECONDS(50), {STICK(FUMBLES(60)), POINTER(FUMBLES(30), JOINS(10))}, HULLS(FROST, EMBER), .rules = 3},
    // These two names give courses in which the chance of a mirror image only just fails.
    {"blitz-flip-34", "blitz", WIDE, NORMAL, SECONDS(10), {KEYS(FUMBLES(10))}, .rules = 3},
    {"blitz-flip-69", "blitz", WIDE, NORMAL, SECONDS(10), {KEYS(FUMBLES(10))}, .rules = 3},
    {"range-clicks-2", "range", SMALLEST, NORMAL, SECONDS(60), {POINTER(FUMBLES(100), TAPS), POINTER(FUMBLES(100), TAPS)}, .rules = 3},
    {"duel-match", "duel", SQUARISH, NORMAL, SECONDS(150), {KEYS(FUMBLES(10)), KEYS(FUMBLES(10))}, HULLS(EMBER, FROST), .rules = 3},
    {"duel-upright", "duel", UPRIGHT, HARD, SECONDS(90), {POINTER(FUMBLES(30)), SPINNER(FUMBLES(30))}, .rules = 3},
    {"duel-peace", "duel", WIDE, EASY, SECONDS(120), {KEYS(PEACE(120)), STICK(PEACE(120))}, .rules = 3},
    {"lesson-through", "lesson", SQUARISH, NORMAL, SECONDS(120), {STICK(FUMBLES(0))}, .rules = 3},
    {"lesson-fumbled", "lesson", UPRIGHT, NORMAL, SECONDS(120), {POINTER(FUMBLES(50))}, .rules = 3},
};
// clang-format on

const int script_count = COUNT_OF(scripts);
