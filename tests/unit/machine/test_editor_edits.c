// An edit changes only what it touches: random keys and drags on random stages, with no Host.
#include "core/random.h"
#include "game/modes/raid/raid.h"
#include "host/editor/editor.h"
#include "host/editor/map.h"
#include "host/editor/selection.h"
#include "unit/unit.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    STAGES = 150,
    EDITS_A_STAGE = 20,
    // What an edit may change: a bit for each EntryOption, and these.
    TIME = 1 << ENTRY_OPTION_COUNT,
    KIND = TIME << 1,
    DRAWING = TIME << 2,
};

static Editor editor;
static EditorLayout layout;
static Random dice;
static StageText made, before;
static Stage stage_before;

static void open_text(const char *text, int length)
{
    Rect screen = {0, 0, 480, 270};
    layout = editor_layout(screen, screen, screen, (Point){0}, false);
    assert_true(editor_open(&editor, "a.txt", "", (Words){text, length}, true, NULL));
    editor.shows_paths = false;
}

static void step(UiInput ui)
{
    layout.pointer = ui.pointer;
    editor_step(&editor, &layout, &ui);
}

static void strike(Keystroke stroke)
{
    step((UiInput){.keystroke_count = 1, .keystrokes = {stroke}});
}

static void assert_text(const StageText *expected)
{
    const StageText *text = document_text(&editor.document);
    if (!stage_text_equal(text, expected))
        fail_msg("got\n%.*s\nand not\n%.*s", text->length, text->text, expected->length,
                 expected->text);
}

__attribute__((format(printf, 1, 2))) static void add(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    made.length += vsnprintf(made.text + made.length, sizeof made.text - (size_t)made.length,
                             format, arguments);
    va_end(arguments);
}

static int roll(int low, int high)
{
    return random_between(&dice, low, high);
}

static const char *blank(void)
{
    return (const char *[]){" ", "    ", "\t", "\xC2\xA0"}[roll(0, 3)];
}

static Entry random_entry(void)
{
    Entry entry;
    do {
        entry = (Entry){0};
        entry.kind =
            (uint8_t)(roll(0, 1) ? raid_kind_named("drone") : roll(0, raid_kind_count - 1));
        for (EntryOption option = 0; option < ENTRY_OPTION_COUNT; option++) {
            const EntryOptionRow *row = &entry_options[option];
            int value = roll(row->low, option == ENTRY_GAP ? 70 : row->high);
            bool given = roll(0, 2) && (!row->word || row->word(value));
            entry_set(&entry, option, given ? value : row->default_value);
        }
        entry.columns = (uint8_t)roll(1, 8);
        entry.rows = (uint8_t)roll(1, 3);
        for (int row = 0; row < entry.rows; row++)
            entry.marks[row] = (uint16_t)roll(1, (1 << entry.columns) - 1);
        entry = entry_for_kind(entry);
    } while (!stage_kind_name(entry.kind) || !entry_fits(&entry));
    return entry;
}

// As people type them: options in any order, defaults spelt out, and comments.
static void add_entry(const char *newline)
{
    Entry entry = random_entry();
    add("%s%d", newline, (int[]){0, 1, 2, 3599}[roll(0, 3)]);
    if (roll(0, 1))
        add(",%d", roll(0, 99));
    add("%s%s", blank(), stage_kind_name(entry.kind));
    for (int i = 0, first = roll(0, 9); i < ENTRY_OPTION_COUNT && !raid_is_boss(entry.kind); i++) {
        EntryOption option = (first + i) % ENTRY_OPTION_COUNT;
        const EntryOptionRow *row = &entry_options[option];
        int value = entry_get(&entry, option);
        if (value == row->default_value && roll(0, 2))
            continue;
        add("%s%s", blank(), row->name);
        add(roll(0, 1) ? "=" : " = ");
        if (row->word)
            add("%s", row->word(value));
        else
            add("%d", value);
    }
    add("%s", roll(0, 2) ? "" : " # note");
    for (int row = 0; row < entry.rows && !raid_is_boss(entry.kind); row++) {
        add("%s", newline);
        for (int column = 0; column < entry.columns; column++)
            add(formation_has(&entry, column, row) ? " O" : " .");
        add("%s", roll(0, 5) ? "" : " # note");
    }
}

static void open_random_stage(void)
{
    const char *newline = (const char *[]){"\n", "\r\n", "\r"}[roll(0, 2)];
    made.length = 0;
    add("%sheatlock stage 2", roll(0, 3) ? "" : "\xEF\xBB\xBF");
    for (int entries = roll(1, 6); entries > 0; entries--) {
        add_entry(newline);
        if (roll(0, 3) == 0)
            add("%s%s", newline, roll(0, 1) ? "# note" : "7 say Hello");
    }
    add("%s", roll(0, 1) ? newline : "");
    open_text(made.text, made.length);
}

static int count_comments(const StageText *text)
{
    int count = 0;
    for (int i = 0; i < text->length; i++)
        count += text->text[i] == '#';
    return count;
}

static int differences(const Entry *a, const Entry *b)
{
    int found = (a->tick != b->tick ? TIME : 0) | (a->kind != b->kind ? KIND : 0) |
                (entry_same_drawing(a, b) ? 0 : DRAWING);
    for (EntryOption option = 0; option < ENTRY_OPTION_COUNT; option++)
        found |= (entry_get(a, option) != entry_get(b, option)) << option;
    return found;
}

// What the two kinds do not both take.
static int goes_with_kind(int a, int b)
{
    int found = raid_is_boss(a) || raid_is_boss(b) ? DRAWING : 0;
    for (EntryOption option = 0; option < ENTRY_OPTION_COUNT; option++)
        found |= !(entry_takes(a, option) && entry_takes(b, option)) << option;
    return found;
}

static void assert_only_changed(int touched)
{
    const Stage *stage = editor_stage(&editor);
    assert_int_equal(stage->entry_count, stage_before.entry_count);
    assert_memory_equal(stage->sayings, stage_before.sayings, sizeof stage->sayings);
    assert_int_equal(count_comments(document_text(&editor.document)), count_comments(&before));
    int leader = editor.selection.leader;
    for (int index = 0; index < stage->entry_count; index++) {
        const Entry *was = &stage_before.entries[index], *is = &stage->entries[index];
        int allowed = touched | (touched & KIND ? goes_with_kind(was->kind, is->kind) : 0);
        assert_int_equal(differences(was, is) & ~(editor.selection.chosen[index] ? allowed : 0), 0);
        if (editor.selection.chosen[index])
            assert_int_equal(is->tick - was->tick,
                             stage->entries[leader].tick - stage_before.entries[leader].tick);
    }
}

static void remember(void)
{
    stage_text_copy(&before, document_text(&editor.document));
    stage_before = *editor_stage(&editor);
}

static const struct {
    Keystroke key, inverse;
    int touches;
    bool is_relative; // so its inverse also restores a selection whose entries differ
} edits[] = {
    {{TYPED_UP}, {TYPED_DOWN}, TIME, true},
    {{TYPED_LEFT}, {TYPED_RIGHT}, 1 << ENTRY_X, true},
    {{'x'}, {'x'}, 1 << ENTRY_X | 1 << ENTRY_MOVE | DRAWING, true},
    {{'f'}, {'F', .shift = true}, DRAWING, true},
    {{'n'}, {'N', .shift = true}, DRAWING, true},
    {{'k'}, {'K', .shift = true}, KIND},
    {{'g'}, {'G', .shift = true}, 1 << ENTRY_GAP},
    {{'m'}, {'M', .shift = true}, 1 << ENTRY_MOVE},
    {{'e'}, {'E', .shift = true}, 1 << ENTRY_SPEED},
    {{'l'}, {'L', .shift = true}, 1 << ENTRY_DROP},
};

// Returns how many it chose.
static int select_at_random(void)
{
    int last = editor_stage(&editor)->entry_count - 1, count = 0;
    selection_set(&editor, roll(0, last));
    while (roll(0, 1))
        selection_lead(&editor, roll(0, last));
    for (int index = 0; index <= last; index++)
        count += editor.selection.chosen[index];
    return count;
}

TEST(a_key_changes_only_its_own_property_and_its_inverse_restores_every_byte)
{
    int changes[COUNT_OF(edits)] = {0};
    for (int seed = 0; seed < STAGES; seed++) {
        dice = random_seeded((uint32_t)seed);
        open_random_stage();
        for (int round = 0; round < EDITS_A_STAGE; round++) {
            bool alone = select_at_random() == 1;
            int edit = roll(0, COUNT_OF(edits) - 1);
            bool backwards = roll(0, 1);
            Keystroke key = backwards ? edits[edit].inverse : edits[edit].key;
            remember();
            int presses = 0;
            for (int wanted = roll(1, 4); wanted > 0; wanted--) {
                editor.message_ticks = 0;
                strike(key);
                presses += editor.message_ticks == 0; // a refusal says why
            }
            assert_only_changed(edits[edit].touches);
            changes[edit] += !stage_text_equal(&before, document_text(&editor.document));
            if (roll(0, 1) || !(alone || edits[edit].is_relative))
                continue;
            while (presses-- > 0)
                strike(backwards ? edits[edit].key : edits[edit].inverse);
            assert_text(&before);
        }
        remember();
        while (document_travel(&editor.document, -1))
            continue;
        assert_text(&made);
        while (document_travel(&editor.document, 1))
            continue;
        assert_text(&before);
    }
    // The size tool needs a shape, and the test below gives it one.
    for (int edit = 0; edit < COUNT_OF(edits); edit++)
        assert_true(changes[edit] > STAGES / 3 || edits[edit].key.key == 'n');
}

TEST(the_size_tool_and_a_drag_along_one_axis_change_nothing_else)
{
    int drags = 0;
    for (int seed = 0; seed < STAGES; seed++) {
        dice = random_seeded((uint32_t)seed);
        open_random_stage();
        select_at_random();
        strike((Keystroke){'f'});
        remember();
        strike((Keystroke){'n'});
        assert_only_changed(DRAWING);
        strike((Keystroke){'N', .shift = true});
        assert_text(&before);

        bool across = roll(0, 1);
        Point to = {240, 100};
        editor.drag = (Drag){DRAG_SELECTION, to, map_tick_at(&editor, &layout, to)};
        *(across ? &to.x : &to.y) += roll(-300, 300);
        step((UiInput){to});
        assert_only_changed(across ? 1 << ENTRY_X : TIME);
        drags += !stage_text_equal(&before, document_text(&editor.document));
    }
    assert_true(drags > STAGES / 2);
}

TEST(deleting_copies_leaves_the_stage_as_it_was)
{
    for (int seed = 0; seed < STAGES; seed++) {
        dice = random_seeded((uint32_t)seed);
        open_random_stage();
        int count = select_at_random();
        remember();
        strike(roll(0, 1) ? (Keystroke){'d', .ctrl = true} : (Keystroke){'X', .shift = true});
        if (editor.message_ticks > 0) {
            assert_text(&before);
            continue;
        }
        assert_int_equal(editor_stage(&editor)->entry_count, stage_before.entry_count + count);
        strike((Keystroke){TYPED_DELETE});
        assert_only_changed(0);
    }
}

static void assert_keys_give(const char *text, const char *keys, const char *expected)
{
    made.length = 0;
    add("heatlock stage 2\n%s", text);
    open_text(made.text, made.length);
    strike((Keystroke){'a', .ctrl = true});
    for (; *keys; keys++)
        strike((Keystroke){*keys == '^' ? TYPED_UP : *keys == 'v' ? TYPED_DOWN : (uint8_t)*keys});
    made.length = 0;
    add("heatlock stage 2\n%s", expected);
    assert_text(&made);
}

TEST(empty_places_may_hang_off_the_field_and_a_group_stops_as_one)
{
    assert_keys_give("1 drone x=20 gap=24\n . . . . o o\n", "e",
                     "1 drone x=20 gap=24 speed=110\n . . . . o o\n");
    assert_keys_give("1 drone gap=50\n . . o . o . .\n", "e",
                     "1 drone gap=50 speed=110\n . . o . o . .\n");
    assert_keys_give("0.1 gem\n0.2 gem\n5 gem\n", "vvv", "0.00 gem\n0.10 gem\n4.90 gem\n");
    assert_keys_give("0.1 gem\n0.2 gem\n5 gem\n", "vvv^", "0.1 gem\n0.2 gem\n5 gem\n");
}

TEST(a_drawing_in_blanks_keeps_its_shape)
{
    assert_keys_give("1 drone\n o   o\n   o\n", "g", "1 drone gap=28\n o   o\n   o\n");
    // It plays as a column, since the diagonal would be off the field until the gap shrinks.
    assert_keys_give("1 drone x=8 gap=240\n o\n   o\n", "g",
                     "1 drone x=8 gap=8\n        o\n        o\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_changes_only_its_own_property_and_its_inverse_restores_every_byte),
        cmocka_unit_test(the_size_tool_and_a_drag_along_one_axis_change_nothing_else),
        cmocka_unit_test(deleting_copies_leaves_the_stage_as_it_was),
        cmocka_unit_test(empty_places_may_hang_off_the_field_and_a_group_stops_as_one),
        cmocka_unit_test(a_drawing_in_blanks_keeps_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
