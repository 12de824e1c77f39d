#include "game/modes/evade/evade.h"
#include "unit/unit.h"

#include <stdio.h>
#include <string.h>

#define HEAD "heatlock waves 1\nwave A\n"

static WaveList list;
static TextError error;

static bool parse(const char *text)
{
    return waves_parse(&list, RULES_VERSION, text, (int)strlen(text), &error);
}

TEST(the_sample_of_format_1_reads_as_it_always_has)
{
    char text[1024] = {0};
    FILE *file = fopen("tests/samples/waves-v1.txt", "rb");
    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    assert_true(parse(text));
    assert_true(list.wave_count == 2 && list.cue_count == 6 && list.loops);

    const EvadeWave *first = &list.waves[0];
    assert_string_equal(first->title, "Théâtre #1");
    assert_string_equal(first->hint, "Keep it between you.");
    assert_true(first->ticks == SECONDS(6) && first->boss_tick == -1 && first->cue_count == 4);
    const EvadeWave *second = &list.waves[1];
    assert_true(second->sky == EVADE_SKY_ECLIPSE && second->pace_percent == 90);
    assert_int_equal(second->boss_tick, SECONDS(1));

    const Cue *cue = list.cues;
    assert_true(cue[0].kind == EVADE_PYLON && cue[0].at.x == 30 && cue[0].at.y == 50);
    assert_true(cue[1].kind == EVADE_HOUND_LAUNCHER && cue[1].tick == 30 && cue[1].volleys == 2);
    assert_true(cue[2].is_row && cue[2].to.y == 100 && cue[2].gap == 13 && cue[2].hole == 4);
    assert_true(cue[2].drift == DRIFT_LEFT && cue[2].speed == 40);
    assert_true(cue[3].anchor == ANCHOR_ANYWHERE && cue[3].count == 3 && cue[3].every_ticks == 90);
    assert_true(cue[4].anchor == ANCHOR_SHIP && cue[4].ring == 20);
    assert_int_equal(cue[4].drift, DRIFT_ANTICLOCKWISE);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    static WaveList clean;
    assert_true(parse(HEAD "1.5 hounds at 0 50\n"));
    memcpy(&clean, &list, sizeof list);
    assert_true(
        parse("\xEF\xBB\xBF\r\n Heatlock  WAVES 1\r\n\r\nWave = A \r\n\t1,5 HOUNDS At=0\t50"));
    assert_memory_equal(&list, &clean, sizeof list);
}

TEST(a_mistake_is_named_with_its_line)
{
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"", 1, "starts with \"heatlock waves 1\""},
        {"heatlock stage 1\n", 1, "for raid, not for evade"},
        {"\nheatlock waves 2\n", 2, "needs a newer Heatlock"},
        {"heatlock waves 1\n", 1, "no waves"},
        {"heatlock waves 1\n1 hounds\n", 2, "belongs in a wave"},
        {"heatlock waves 1\nwave\n", 2, "1 to 24 bytes"},
        {HEAD "wave B\n1 gem", 2, "nothing comes"},
        {HEAD "1 gem\n20 gem\n2 gem", 4, "over after 20 seconds"},
        {HEAD "seconds 9\n1 queen", 2, "until its boss falls"},
        {HEAD "pace 90\npace 80", 4, "given twice"},
        {HEAD "backdrop sun", 3, "not one of comet"},
        {HEAD "hounds", 3, "not one of wave, hint"},
        {HEAD "-1 gem", 3, "not a time"},
        {HEAD "1 spark", 3, "not a kind"},
        {HEAD "1 twin", 3, "not a kind"},
        {HEAD "1 gem at 5", 3, "y must be"},
        {HEAD "1 gem at 101 5", 3, "from 0 to 100"},
        {HEAD "1 gem to 5 5 count 2", 3, "both ends"},
        {HEAD "1 gem ring 5", 3, "a count or a gap"},
        {HEAD "1 gem ring 5 count 2 gap 9", 3, "keep one"},
        {HEAD "1 gem ring 5 count 2 hole 2", 3, "leaves nothing"},
        {HEAD "1 gem at 5 5 count 2", 3, "one place"},
        {HEAD "1 gem speed 5", 3, "needs a move"},
        {HEAD "1 gem every 0.1", 3, "at least 0.25"},
        {HEAD "1 gem volleys 2", 3, "only a launcher"},
        {HEAD "1 hound ring 9 count 2 move clockwise", 3, "steers itself"},
        {HEAD "1 warden at 5 5", 3, "its own place"},
        {HEAD "1 gem\nloop\nwave B", 5, "nothing may follow"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        error = (TextError){0};
        if (parse(cases[i].text) || error.line != cases[i].line ||
            !strstr(error.cause, cases[i].cause))
            fail_msg("%s gave line %d: %s", cases[i].text, error.line, error.cause);
    }
}

static bool parse_repeated(const char *line, int count)
{
    static char text[SETUP_STAGE_TEXT_MAX];
    int length = sprintf(text, HEAD "1 gem\n");
    for (int i = 1; i < count; i++)
        length += sprintf(text + length, "%s", line);
    return parse(text);
}

TEST(the_limits_are_exact)
{
    assert_true(parse_repeated("1 gem\n", CUES_MAX));
    assert_false(parse_repeated("1 gem\n", CUES_MAX + 1));
    assert_true(parse_repeated("wave B\n1 gem\n", EVADE_WAVES_MAX));
    assert_false(parse_repeated("wave B\n1 gem\n", EVADE_WAVES_MAX + 1));
}

TEST(twenty_named_waves_ship_with_a_different_boss_every_fifth)
{
    assert_true(waves_parse(&list, RULES_VERSION, (const char *)evade_shipped_text,
                            evade_shipped_length, &error));
    assert_true(list.wave_count == 20 && list.loops);
    uint64_t bosses = 0;
    for (int i = 0; i < list.wave_count; i++) {
        const EvadeWave *wave = &list.waves[i];
        assert_true(*wave->hint);
        assert_int_equal(wave->boss_tick >= 0, i % 5 == 4);
        if (wave->boss_tick >= 0) {
            assert_int_equal(wave->cue_count, 1); // so that every missile is the boss's own
            bosses |= 1ULL << list.cues[wave->first_cue].kind;
        }
        for (int earlier = 0; earlier < i; earlier++)
            assert_string_not_equal(wave->title, list.waves[earlier].title);
    }
    assert_int_equal(__builtin_popcountll(bosses), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_format_1_reads_as_it_always_has),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(twenty_named_waves_ship_with_a_different_boss_every_fifth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
