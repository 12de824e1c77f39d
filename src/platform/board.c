#include "platform/board.h"

#include "platform/storage.h"

#include <stdlib.h>
#include <string.h>

enum {
    SENSORS_MAX = 16
};

// The first line of a file in /sys. False, and empty, if there is none.
static bool read_line(const char *path, char line[BOARD_MODEL_MAX])
{
    size_t size;
    storage_read(path, line, BOARD_MODEL_MAX - 1, &size);
    line[size] = '\0';
    line[strcspn(line, "\n")] = '\0';
    return *line;
}

static bool read_sensor(int number, const char *file, char line[BOARD_MODEL_MAX])
{
    char path[STORAGE_PATH_MAX];
    storage_path(path, "/sys/class/hwmon/hwmon%d/%s", number, file);
    return read_line(path, line);
}

void board_read(Board *board)
{
    char line[BOARD_MODEL_MAX];
    *board = (Board){0};
    if (!read_line("/sys/firmware/devicetree/base/model", board->model))
        read_line("/sys/class/dmi/id/product_name", board->model);

    board->has_thermometer = read_line("/sys/class/thermal/thermal_zone0/temp", line);
    board->degrees_celsius = (int)(strtol(line, NULL, 10) / 1000);

    read_line("/sys/devices/system/cpu/cpu0/cpufreq/scaling_cur_freq", line);
    board->megahertz = (int)(strtol(line, NULL, 10) / 1000);

    for (int i = 0; i < SENSORS_MAX && !board->watches_voltage; i++) {
        board->watches_voltage = read_sensor(i, "name", line) && strcmp(line, "rpi_volt") == 0 &&
                                 read_sensor(i, "in0_lcrit_alarm", line);
        board->under_voltage = board->watches_voltage && *line == '1';
    }
}
