// The board's name and sensors, from files that stand in for the kernel's.
// wrap: open64
#include "platform/board.h"
#include "platform/storage.h"
#include "unit/machine/scratch.h"
#include "unit/unit.h"

#include <string.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
int __real_open64(const char *path, int flags, int mode);

// Of a path in /sys, the last folder and the name are looked for in the scratch folder.
int __wrap_open64(const char *path, int flags, int mode)
{
    if (strncmp(path, "/sys/", strlen("/sys/")) != 0)
        return __real_open64(path, flags, mode);
    char name[STORAGE_PATH_MAX];
    storage_path(name, "%s", path);
    *strrchr(name, '/') = '-';
    return __real_open64(scratch_path(strrchr(name, '/') + 1), flags, mode);
}
// NOLINTEND(bugprone-reserved-identifier)

static void put(const char *name, const char *text)
{
    assert_int_equal(storage_write(scratch_path(name), text, strlen(text)), 0);
}

TEST(a_pi_has_a_name_a_thermometer_and_a_voltage_alarm)
{
    Board board;
    scratch_folder();
    put("base-model", "Raspberry Pi 4 Model B Rev 1.4");
    put("thermal_zone0-temp", "48686\n");
    put("hwmon0-name", "cpu_thermal\n");
    put("hwmon1-name", "rpi_volt\n");
    for (int alarm = 0; alarm <= 1; alarm++) {
        put("hwmon1-in0_lcrit_alarm", alarm ? "1\n" : "0\n");
        board_read(&board);
        assert_true(board.watches_voltage);
        assert_int_equal(board.under_voltage, alarm);
    }
    assert_string_equal(board.model, "Raspberry Pi 4 Model B Rev 1.4");
    assert_true(board.has_thermometer);
    assert_int_equal(board.degrees_celsius, 48);
}

TEST(a_real_file_of_the_kernels_is_read_though_it_claims_a_page)
{
    Board board;
    scratch_folder();
    assert_int_equal(symlink("/sys/devices/system/cpu/online", scratch_path("id-product_name")), 0);
    board_read(&board);
    assert_in_range(*board.model, '0', '9');
    assert_false(board.has_thermometer || board.watches_voltage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pi_has_a_name_a_thermometer_and_a_voltage_alarm),
        cmocka_unit_test(a_real_file_of_the_kernels_is_read_though_it_claims_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
