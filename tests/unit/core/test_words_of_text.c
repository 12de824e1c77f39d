#include "core/words.h"
#include "unit/unit.h"

TEST(every_line_end_and_blank_reads_alike)
{
    static const char text[] = "\uFEFFa b\r\na\tb\ra\u00A0b\n\uFEFFa\u202Fb";
    int count = 0;
    for (Words rest = {text, sizeof text - 1}; rest.length > 0; count++) {
        char line[4];
        assert_true(words_copy(words_next_line(&rest), line, sizeof line));
        assert_string_equal(line, "a b");
    }
    assert_int_equal(count, 4);
}

TEST(a_copy_that_does_not_fit_says_so)
{
    char line[4];
    assert_false(words_copy((Words){"four", 4}, line, sizeof line));
    assert_string_equal(line, "fou");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_and_blank_reads_alike),
        cmocka_unit_test(a_copy_that_does_not_fit_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
