// The text that the waves of Rocks are written in.
#include "game/modes/rocks/rocks.h"
#include "unit/arena.h"
#include "unit/unit.h"

#include <stdio.h>
#include <string.h>

#define HEAD "heatlock rocks 1\nwave A\n"
#define ROCK "0 small ice\n"

static RocksWaves list;
static TextError error;
static Setup setup;

static bool parse(const char *text)
{
    return rocks_waves_parse(&list, RULES_VERSION, text, (int)strlen(text), &error);
}

TEST(format_1_still_reads)
{
    FILE *file = fopen("tests/samples/rocks-v1.txt", "rb");
    assert_non_null(file);
    int length = (int)fread(setup.stage_text, 1, sizeof setup.stage_text, file);
    fclose(file);
    assert_true(rocks_waves_parse(&list, RULES_VERSION, setup.stage_text, length, &error));
    const RocksWave waves[] = {
        {"Gravel #1", "Mind the saucer.", false, SKY_CRATERS, 30, ROCKS_LEECH, 3, .group_count = 3,
         .groups = {{ROCKS_ROCK(MATERIAL_ICE, ROCK_SMALL), 5, LAYOUT_RING, 0, 0, 1},
                    {ROCKS_ROCK(MATERIAL_MAGMA, ROCK_MEDIUM), 4, LAYOUT_STRING, 90, 300, 2},
                    {ROCKS_SAUCER_LARGE, 1, LAYOUT_CROSSING, 240, 600, 0}}},
        {"THE FORGE", "", true, SKY_CRATERS, 55, ROCKS_HOUND, 2, .group_count = 1,
         .groups = {{ROCKS_FURNACE, 1, LAYOUT_LANDMARK, 0, 0, 1}}, .offer_count = 3,
         .offer = {ROCKS_LAST_GASP, ROCKS_QUAKE, ROCKS_ENCORE}},
    };
    assert_int_equal(list.count, COUNT_OF(waves));
    assert_memory_equal(list.waves, waves, sizeof waves);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    static RocksWaves clean;
    assert_true(parse(HEAD "1.5 large ice count 2\n"));
    clean = list;
    assert_true(
        parse("\xEF\xBB\xBF\r\n Heatlock  ROCKS 1\rWave = A \r\n\t1,5 Large\u00A0ICE Count=2"));
    assert_memory_equal(&list, &clean, sizeof list);
}

TEST(a_kind_may_be_written_in_the_plural)
{
    static RocksWaves singular;
    assert_true(parse(HEAD "seekers 3 leech\n0 large saucer\n0 mine count 2\n" ROCK));
    singular = list;
    assert_true(parse(HEAD "seekers 3 leeches\n0 large Saucers\n0 mines count 2\n" ROCK));
    assert_memory_equal(&list, &singular, sizeof list);
    assert_false(parse(HEAD "seekers 3 houndz\n" ROCK));
}

TEST(a_mistake_is_named_with_its_line)
{
    static const struct {
        int line;
        const char *text, *cause;
    } cases[] = {
        {1, "wave A\n", "starts with \"heatlock rocks 1\""},
        {1, "heatlock waves 1\n", "for evade, not for rocks"},
        {1, "heatlock rocks 2\n", "needs a newer Heatlock"},
        {2, "heatlock rocks 1\n" ROCK, "belongs in a wave"},
        {2, HEAD "1 large saucer\n5 hive every 5", "over at once"},
        {2, HEAD ROCK "upgrade quake", "3 upgrades or none"},
        {3, HEAD "0 stone", "\"stone\" is not a kind"},
        {3, HEAD "0 wyrm coil", "\"coil\" is not one of"},
        {3, HEAD "-1 hive", "not a time"},
        {3, HEAD "0 hive count 21", "from 1 to 20"},
        {3, HEAD "0 hive times 2", "needs an every"},
        {3, HEAD "0 hive every 0.5", "at least 1"},
        {3, HEAD "0 hive layout rain", "scatter, exact, string, ring"},
        {3, HEAD "0 meteor layout ring", "takes no layout"},
        {3, HEAD "0 wyrm count 2", "takes no count"},
        {3, HEAD "0 hive every 6 times 3\npar 11", "raise par"},
        {3, HEAD "seekers 0", "from 1 to 12"},
        {3, HEAD "seekers 2 hive", "not a seeker"},
        {4, HEAD "upgrade quake\nupgrade quake", "twice"},
        {9, HEAD ROCK ROCK ROCK ROCK ROCK ROCK ROCK, "at most 6"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(parse(cases[i].text));
        assert_non_null(strstr(error.cause, cases[i].cause));
        assert_int_equal(error.line, cases[i].line);
    }
}

TEST(a_file_holds_fifty_waves)
{
    char *end = setup.stage_text;
    for (int count = 1; count <= ROCKS_WAVES_MAX + 1; count++) {
        end = stpcpy(end, HEAD ROCK);
        assert_int_equal(parse(setup.stage_text), count <= ROCKS_WAVES_MAX);
    }
}

TEST(waves_with_no_upgrades_reach_the_ending_and_go_round)
{
    static const char text[] = HEAD ROCK "wave B\n" ROCK;
    setup_init(&setup, MODE_ROCKS, 1, 320, 240);
    setup_set_text(&setup, text, sizeof text - 1);
    setup.start_wave = 2;
    world_start(&arena, &setup);
    arena_run(1, 0, EVENT_HIT);
    FOR_EACH_ACTOR (Actor, actor, &arena)
        actor->gone |= actor->role == ROLE_ENEMY;
    assert_int_equal(arena_run(ENDING_TICKS + CHOICE_TICKS + SECONDS(4), 0, EVENT_WAVE_STARTED), 1);
    assert_int_equal(arena.endings, 1);
    assert_string_equal(arena.caption.title, "A");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_still_reads),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(a_file_holds_fifty_waves),
        cmocka_unit_test(waves_with_no_upgrades_reach_the_ending_and_go_round),
        cmocka_unit_test(a_kind_may_be_written_in_the_plural),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
