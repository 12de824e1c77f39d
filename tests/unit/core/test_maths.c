#include "core/bytes.h"
#include "core/checksum.h"
#include "core/random.h"
#include "core/vec.h"
#include "unit/unit.h"

#include <math.h>

TEST(sine_and_cosine_are_within_two_units_of_libm)
{
    for (int angle = 0; angle < ANGLE_TURN; angle++) {
        double radians = angle * 2 * M_PI / ANGLE_TURN;
        assert_near(angle_sin((Angle)angle), sin(radians) * FIXED_ONE, 2);
        assert_near(angle_cos((Angle)angle), cos(radians) * FIXED_ONE, 2);
    }
}

TEST(atan2_is_within_a_hundredth_of_a_degree_at_every_scale)
{
    Random random = random_seeded(1);
    for (int i = 0; i < 100000; i++) {
        int32_t x = (int32_t)random_next(&random) >> (i % 31);
        int32_t y = (int32_t)random_next(&random) >> (i % 29);
        double error = angle_atan2(y, x) * 360.0 / ANGLE_TURN - atan2(y, x) * 180 / M_PI;
        assert_near(remainder(error, 360), 0, 0.01);
    }
    assert_int_equal(angle_atan2(INT32_MIN, INT32_MIN), DEGREES(225));
}

TEST(products_and_quotients_are_within_one_unit)
{
    Random random = random_seeded(2);
    for (int i = 0; i < 10000; i++) {
        Fixed a = random_between(&random, -FIXED(180), FIXED(180));
        Fixed b = random_between(&random, FIXED_ONE / 8, FIXED(180));
        assert_near(fixed_mul(a, -b), -(double)a * b / FIXED_ONE, 0.5);
        assert_near(fixed_div(a, b), (double)a / b * FIXED_ONE, 1);
    }
}

TEST(long_distances_do_not_overflow)
{
    assert_int_equal(vec_length(vec_pixels(-12000, 16000)), FIXED(20000));
    assert_false(vec_within(vec_pixels(256, 0), FIXED(10)));
    assert_int_equal(fixed_isqrt(UINT64_MAX), UINT32_MAX);
    for (uint64_t root = 1; root < 1ULL << 32; root = root * 3 + 1) {
        assert_int_equal(fixed_isqrt(root * root), root);
        assert_int_equal(fixed_isqrt(root * root - 1), root - 1);
    }
    Random random = random_seeded(1);
    for (int i = 0; i < 6400; i++) {
        uint64_t value = ((uint64_t)random_next(&random) << 32 | random_next(&random)) >> i % 64;
        uint64_t root = fixed_isqrt(value);
        assert_true(root * root <= value && value - root * root <= 2 * root);
    }
}

TEST(random_ranges_include_both_ends_evenly)
{
    Random random = random_seeded(3);
    int seen[5] = {0};
    for (int i = 0; i < 50000; i++)
        seen[random_between(&random, -2, 2) + 2]++;
    for (int i = 0; i < COUNT_OF(seen); i++)
        assert_near(seen[i], 10000, 400);
}

TEST(the_checksum_is_crc32)
{
    assert_int_equal(checksum_add(checksum_add(0, "1234", 4), "56789", 5), 0xCBF43926);
}

TEST(byte_fields_stop_at_the_end)
{
    uint8_t data[5] = {0};
    ByteWriter writer = {.data = data, .size = sizeof data};
    bytes_put(&writer, 0x04030201, 4);
    assert_false(writer.overrun);
    bytes_put(&writer, 0xFFFF, 2);
    assert_true(writer.overrun);
    assert_memory_equal(data, "\1\2\3\4\0", 5);

    ByteReader reader = {.data = data, .size = sizeof data};
    assert_int_equal(bytes_get(&reader, 3), 0x030201);
    assert_int_equal(bytes_get(&reader, 3), 0);
    assert_true(reader.overrun);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_are_within_two_units_of_libm),
        cmocka_unit_test(atan2_is_within_a_hundredth_of_a_degree_at_every_scale),
        cmocka_unit_test(products_and_quotients_are_within_one_unit),
        cmocka_unit_test(long_distances_do_not_overflow),
        cmocka_unit_test(random_ranges_include_both_ends_evenly),
        cmocka_unit_test(the_checksum_is_crc32),
        cmocka_unit_test(byte_fields_stop_at_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
