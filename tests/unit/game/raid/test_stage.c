#include "game/modes/raid/formation.h"
#include "game/modes/raid/options.h"
#include "game/modes/raid/raid.h"
#include "game/modes/raid/stage.h"
#include "unit/game/raid/sortie.h"
#include "unit/unit.h"

#include <stdio.h>
#include <string.h>

#define HEAD "heatlock stage 1\n"

static Campaign campaign, expected;
static TextError error;
static char text[STAGE_TEXT_MAX + 2];

static bool parse(const char *source)
{
    return stage_parse(&campaign, source, (int)strlen(source), &error);
}

static const char *sample(const char *path)
{
    static char bytes[1024];
    memset(bytes, 0, sizeof bytes);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_in_range(fread(bytes, 1, sizeof bytes, file), 1, sizeof bytes - 1);
    fclose(file);
    return bytes;
}

static void expect_refusal(const char *source, int line, const char *cause)
{
    assert_false(parse(source));
    if (error.line != line || !strstr(error.cause, cause))
        fail_msg("wanted %d: %s, got %d: %s", line, cause, error.line, error.cause);
}

TEST(format_1_still_reads)
{
    assert_true(parse(sample("tests/samples/stage-v1.txt")));
    const Stage *stage = &campaign.stages[0];
    assert_string_equal(stage->title, "Room #1");
    assert_string_equal(stage->hint, "Every part of format 1, once.");
    assert_int_equal(stage->backdrop, BACKDROP_VOLCANO);
    const Entry entries[] = {
        {120, 6, 10, 80, KIND("drone"), MOVE_WEAVE, 20, 5, 3, {0x11, 0x0A, 0x04}},
        {45, 12, 12, 120, KIND("turret"), MOVE_DEFAULT, 24, 1, 1, {1}},
        {240, 13, 15, 200, KIND_PICKUP_GEM, MOVE_DEFAULT, 24, 2, 2, {3, 3}},
        {600, 16, 16, 120, KIND("leviathan"), MOVE_DEFAULT, 24, 1, 1, {1}},
    };
    assert_int_equal(stage->entry_count, COUNT_OF(entries));
    assert_memory_equal(stage->entries, entries, sizeof entries);
}

TEST(files_as_people_save_them_read_the_same)
{
    assert_true(parse(HEAD "title A b\n1.5 drone x=80 move=hover\no.o\n.o.\n"));
    expected = campaign;
    static const char *const saved[] = {
        "\xEF\xBB\xBFheatlock stage 1\r\ntitle A b\r\n1.5 drone x=80 move=hover\r\no.o\r\n.o.\r\n",
        "heatlock stage 1\rtitle A b\r1.5 drone x=80 move=hover\ro.o\r.o.",
        "HEATLOCK Stage 1\nTITLE A b\n1.5 Drone X=80 MOVE=Hover\nO.O\n.O.\n\n\n",
        ("heatlock\u00A0stage 1\ntitle\u00A0A b\u00A0\n1.5\u202Fdrone x=80 "
         "move=hover\n\u00A0o\u00A0.o\n.o."),
        " heatlock\tstage 1 \ntitle = A b \n1,50 drone move hover x = 080#c\n\to . o \n . o .\x1A",
    };
    for (int i = 0; i < COUNT_OF(saved); i++) {
        assert_true(parse(saved[i]));
        assert_memory_equal(&campaign, &expected, sizeof campaign);
    }
}

TEST(a_mistake_names_its_line_and_cause)
{
    expect_refusal("", 1, "starts with \"heatlock stage 2\"");
    expect_refusal("# notes\n5 drone\n", 2, "starts with");
    expect_refusal("heatlock stage 3\n", 1, "needs a newer");
    expect_refusal(HEAD "\r\n5 dorne\n", 3, "\"dorne\" is not a kind");
    expect_refusal(HEAD "5 ship\n", 2, "not a kind");
    expect_refusal(HEAD "1:30 drone\n", 2, "not a time");
    expect_refusal(HEAD "1,000 drone\n", 2, "not a time");
    expect_refusal(HEAD "-1 drone\n", 2, "not a time");
    expect_refusal(HEAD "99999999999999 drone\n", 2, "not a time");
    expect_refusal(HEAD "drone 5\n", 2, "not a time, title");
    expect_refusal(HEAD "5 drone x=241\n", 2, "from 0 to 240");
    expect_refusal(HEAD "5 drone x=\n", 2, "x must be");
    expect_refusal(HEAD "5 drone gap=9.5\n", 2, "whole number");
    expect_refusal(HEAD "5 drone x=1 x=2\n", 2, "twice");
    expect_refusal(HEAD "title a\ntitle b\n", 3, "twice");
    expect_refusal(HEAD "5 drone y=1\n", 2, "not one of x, gap, move");
    expect_refusal(HEAD "5 drone move=fly\n", 2, "orbit, chase");
    expect_refusal(HEAD "5 turret move=weave\n", 2, "only flying");
    expect_refusal(HEAD "5 turret speed=150\n", 2, "only flying");
    expect_refusal(HEAD "5 drone speed=201\n", 2, "from 50 to 200");
    expect_refusal(HEAD "5 gem drop=twin\n", 2, "only enemies");
    expect_refusal(HEAD "5 drone drop=drone\n", 2, "nothing, missiles, flares");
    expect_refusal(HEAD "5 say\n", 2, "1 to 72 bytes");
    expect_refusal(HEAD "5 drone\n0 . . . 0\n", 3, "the letter o");
    expect_refusal(HEAD "5 drone\n000\n", 3, "the letter o");
    expect_refusal(HEAD "5 drone\no 0 o\n", 3, "the letter o");
    expect_refusal(HEAD "5 helios x=9\n", 2, "too many");
    expect_refusal(HEAD "5 helios\noo\n", 3, "not a boss");
    expect_refusal(HEAD "backdrop moon\n", 2, "coast, glacier");
    expect_refusal(HEAD "o o\n", 2, "under an entry");
    expect_refusal(HEAD "5 drone\no x\n", 3, "o and . alone");
    expect_refusal("heatlock waves 1\n", 1, "for evade, not for raid");
    expect_refusal(HEAD "5 drone\n. .\n6 drone\n", 2, "empty");
    expect_refusal(HEAD "5 drone x=10\nooo\n", 2, "reaches x=-14");
    assert_false(stage_parse(&campaign, "\xFF\xFEh\0e\0", 6, &error));
    assert_non_null(strstr(error.cause, "UTF-8"));
}

static StageFaults faults;

static bool parse_all(const char *source)
{
    return stage_parse_all(&campaign, RULES_VERSION, source, (int)strlen(source), &faults);
}

TEST(every_mistake_is_listed_once_and_in_order)
{
    assert_false(parse_all(HEAD "1 dorne\no . o\n2 drone x=999 move=fly\n3 drone x=0\nooo\n"
                                "backdrop moon\n4 gem\n"));
    static const int lines[] = {2, 4, 4, 5, 7};
    assert_int_equal(faults.count, COUNT_OF(lines));
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_int_equal(faults.listed[i].line, lines[i]);
}

// The first entry's drawing, as in "o.o/.o.".
static const char *drawing_under(int rules, int format, const char *rest)
{
    static char picture[(ENTRY_SIDE_MAX + 1) * ENTRY_SIDE_MAX];
    int length = snprintf(text, sizeof text, "heatlock stage %d\n1 drone%s", format, rest);
    if (!stage_parse_all(&campaign, rules, text, length, &faults))
        return "refused";
    const Entry *entry = &campaign.stages[0].entries[0];
    char *end = picture;
    for (int row = 0; row < entry->rows; row++) {
        for (int column = 0; column < entry->columns; column++)
            *end++ = formation_has(entry, column, row) ? 'o' : '.';
        *end++ = row + 1 < entry->rows ? '/' : '\0';
    }
    return picture;
}

TEST(drawings_keep_spaces)
{
    static const char *const cases[][2] = {
        {"\n o       o\n   o   o\n     o", "o...o/.o.o./..o.."},
        {"\no   o\n o o\n  o", "o...o/.o.o./..o.."},
        {"\no      o\n  o  o", "o......o/..o..o.."},
        {"\n      o\n   o # left\no", "..o/.o./o.."},
        {"\n\to\t\to\to", "o.oo"},
        {"\n\to o   o\n\t  o", "oo.o/.o.."},
        {"\noo oo", "oo.oo"},
        {"\nooo\no o\nooo", "ooo/o.o/ooo"},
        {"\no\u00A0o\u00A0\u00A0\u00A0o", "oo.o"},
        {"\no   o\no   o", "oo/oo"},
        {"\no . o\n  o", "o.o/.o."},
        {"\no . o\n  o . o", "o.o./.o.o"},
        {"\no . o   o", "o.o.o"},
        {"\no  o o o\n o .   . o", "oooo/o..o"},
    };
    for (int format = 1; format <= STAGE_FORMAT_VERSION; format++) {
        for (int i = 0; i < COUNT_OF(cases); i++) {
            assert_string_equal(drawing_under(RULES_VERSION, format, cases[i][0]), cases[i][1]);
            assert_int_equal(faults.count, 0);
        }
    }
    assert_string_equal(drawing_under(RULES_2, 2, "\no     o\n  o o"), "oo/oo");
    assert_string_equal(drawing_under(RULES_2, 1, "\noo oo"), "oooo");
    assert_string_equal(drawing_under(RULES_2, 2, "\noo oo"), "refused");
}

TEST(a_doubtful_drawing_gets_a_message_and_plays_if_it_ever_did)
{
    static const char *const cases[][3] = {
        {"\no o  o o", "oooo", "unevenly spaced"},
        {"\no          o", "oo", "far apart"},
        {"\n\to o\n        o o", "oo/oo", "how wide a tab is"},
        {"\n\to o\n        o", "refused", "how wide a tab is"},
        {"\no\n o\n             o", "o/o/o", "over 12 places"},
        {" x=20\no\n o\n  o", "o/o/o", "reaches x=-4"},
        {" x=40\noo oo", "refused", "reaches x=-8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(drawing_under(RULES_VERSION, 2, cases[i][0]), cases[i][1]);
        assert_int_equal(faults.count, 1);
        assert_non_null(strstr(faults.listed[0].cause, cases[i][2]));
    }
}

TEST(texts_end_at_comments)
{
    static const char *const cases[][2] = {
        {"Duck! # louder?", "Duck!"}, {"Duck!\t#louder", "Duck!"}, {"Room #1 # or 2", "Room #1"},
        {"C# minor", "C# minor"},     {"#WINNING", "#WINNING"},    {"# to do", ""},
    };
    const Stage *stage = &campaign.stages[0];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *typed = cases[i][0];
        int length = sprintf(text, HEAD "title %s\nhint %s\n1 say %s\n", typed, typed, typed);
        assert_true(parse(text));
        assert_string_equal(stage->title, cases[i][1]);
        assert_string_equal(stage->hint, cases[i][1]);
        assert_string_equal(stage->sayings[0].text, cases[i][1]);
        assert_true(stage_parse_all(&campaign, RULES_2, text, length, &faults));
        assert_string_equal(stage->sayings[0].text, typed);
    }
}

TEST(a_stage_after_the_ending_gets_a_warning)
{
    assert_true(parse_all(HEAD "1 gem\nending\n" HEAD "1 drone\n"));
    assert_true(faults.count == 1 && faults.listed[0].line == 4);
}

TEST(the_shipped_stages_read_as_under_the_rules_of_their_top_ten)
{
    const char *shipped = (const char *)raid_shipped_text;
    int oldest = top_ten_version(RULES_VERSION, MODE_RAID);
    assert_true(stage_parse_all(&expected, oldest, shipped, raid_shipped_length, &faults));
    assert_true(stage_parse_all(&campaign, RULES_VERSION, shipped, raid_shipped_length, &faults));
    assert_int_equal(faults.count, 0);
    assert_memory_equal(&campaign, &expected, sizeof campaign);
}

TEST(format_2_still_reads_and_its_options_print_as_written)
{
    assert_true(parse(sample("tests/samples/stage-v2.txt")));
    const Stage *stage = &campaign.stages[0];
    assert_int_equal(stage->sayings[0].tick, 90);
    assert_string_equal(stage->sayings[0].text, "Here they come, #2.");
    assert_int_equal(stage->entries[0].drop, KIND_PICKUP_TWIN);
    entry_print_options(&stage->entries[0], text, sizeof text);
    assert_string_equal(text, " x=40 gap=20 move=loop speed=150 drop=twin");
    assert_true(!stage->ending && campaign.stages[1].ending);
}

static const char *repeated(const char *head, const char *piece, int count)
{
    char *end = stpcpy(text, head);
    for (int i = 0; i < count; i++)
        end = stpcpy(end, piece);
    return text;
}

TEST(each_limit_is_reached_and_not_passed)
{
    static const struct {
        const char *head, *piece;
        int most, line;
    } limits[] = {
        {"", HEAD, CAMPAIGN_STAGES_MAX, CAMPAIGN_STAGES_MAX + 1},
        {HEAD, "1 gem\n", STAGE_ENTRIES_MAX, STAGE_ENTRIES_MAX + 2},
        {HEAD "1 gem gap=8\n", "o", ENTRY_SIDE_MAX, 3},
        {HEAD "1 gem\n", "o\n", ENTRY_SIDE_MAX, ENTRY_SIDE_MAX + 3},
        {HEAD, "1 say a\n", STAGE_SAYINGS_MAX, STAGE_SAYINGS_MAX + 2},
        {HEAD "title ", "a", STAGE_TITLE_MAX, 2},
        {HEAD "hint ", "a", STAGE_HINT_MAX, 2},
        {HEAD, "\n", STAGE_TEXT_MAX - (sizeof HEAD - 1), 1},
    };
    for (int i = 0; i < COUNT_OF(limits); i++) {
        assert_true(parse(repeated(limits[i].head, limits[i].piece, limits[i].most)));
        assert_false(parse(repeated(limits[i].head, limits[i].piece, limits[i].most + 1)));
        assert_int_equal(error.line, limits[i].line);
    }
}

TEST(damaged_text_is_read_or_refused_at_a_real_line)
{
    Random random = random_seeded(1);
    int length = (int)strlen(sample("tests/samples/stage-v1.txt"));
    int refused = 0;
    for (int trial = 0; trial < 2000; trial++) {
        memcpy(text, sample("tests/samples/stage-v1.txt"), (size_t)length);
        int at = random_between(&random, 0, length - 1);
        text[at] = (char)random_next(&random);
        if (!stage_parse(&campaign, text, random_between(&random, at, length), &error)) {
            assert_in_range(error.line, 1, 17);
            refused++;
        }
    }
    assert_in_range(refused, 200, 1800);
}

static void expect_stamp(Shape shape, int size, const char *drawing)
{
    snprintf(text, sizeof text, HEAD "1 drone\n%s", drawing);
    assert_true(parse(text));
    Entry stamped = campaign.stages[0].entries[0];
    formation_stamp(&stamped, SHAPE_BLOCK, ENTRY_SIDE_MAX);
    formation_stamp(&stamped, shape, size);
    assert_memory_equal(&stamped, &campaign.stages[0].entries[0], sizeof stamped);
}

TEST(stamps_look_like_their_names)
{
    expect_stamp(SHAPE_RING, 5, ".ooo.\no...o\no...o\no...o\n.ooo.");
    expect_stamp(SHAPE_SQUARE, 3, "ooo\no.o\nooo");
    expect_stamp(SHAPE_VEE, 5, "o...o\n.o.o.\n..o..");
    expect_stamp(SHAPE_COLUMN, 3, "o\no\no");
    expect_stamp(SHAPE_BLOCK, 2, "oo\noo");
}

TEST(the_shipped_stages_use_everything)
{
    assert_true(
        stage_parse(&campaign, (const char *)raid_shipped_text, raid_shipped_length, &error));
    assert_int_equal(campaign.stage_count, 5);
    bool used[RAID_KINDS_MAX] = {false};
    for (int i = 0; i < campaign.stage_count; i++) {
        const Stage *stage = &campaign.stages[i];
        const Entry *last = &stage->entries[stage->entry_count - 1];
        assert_int_equal(stage->backdrop, i);
        assert_int_equal(raid_group(last->kind), RAID_GROUP_BOSS);
        assert_int_equal(stage->ending, i == campaign.stage_count - 1);
        assert_in_range(last->tick, SECONDS(110), SECONDS(140));
        int mid_bosses = 0;
        for (const Entry *entry = stage->entries; entry <= last; entry++) {
            used[entry->kind] = used[entry->drop] = true;
            mid_bosses += raid_group(entry->kind) == RAID_GROUP_MID_BOSS;
        }
        assert_int_equal(mid_bosses, 1);
    }
    used[KIND("heart")] = true; // it comes out of Helios
    for (int kind = 1; kind < raid_kind_count; kind++)
        assert_int_equal(used[kind], stage_kind_name(kind) != NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_still_reads),
        cmocka_unit_test(files_as_people_save_them_read_the_same),
        cmocka_unit_test(a_mistake_names_its_line_and_cause),
        cmocka_unit_test(every_mistake_is_listed_once_and_in_order),
        cmocka_unit_test(drawings_keep_spaces),
        cmocka_unit_test(a_doubtful_drawing_gets_a_message_and_plays_if_it_ever_did),
        cmocka_unit_test(texts_end_at_comments),
        cmocka_unit_test(a_stage_after_the_ending_gets_a_warning),
        cmocka_unit_test(the_shipped_stages_read_as_under_the_rules_of_their_top_ten),
        cmocka_unit_test(format_2_still_reads_and_its_options_print_as_written),
        cmocka_unit_test(each_limit_is_reached_and_not_passed),
        cmocka_unit_test(damaged_text_is_read_or_refused_at_a_real_line),
        cmocka_unit_test(stamps_look_like_their_names),
        cmocka_unit_test(the_shipped_stages_use_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
