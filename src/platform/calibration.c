#include "platform/calibration.h"

#include "core/integer.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NUMBER_MAX = FIXED(8),
    AREA_MIN = FIXED_ONE / 64, // the share of the glass that a matrix must reach
    DECIMALS_READ = 1000000,
    DECIMALS_WRITTEN = 10000,
};

static int64_t determinant(const Calibration *calibration)
{
    const Fixed(*rows)[3] = calibration->rows;
    return ((int64_t)rows[0][0] * rows[1][1] - (int64_t)rows[0][1] * rows[1][0]) / FIXED_ONE;
}

static Fixed apply_row(const Fixed row[3], Vec raw)
{
    return fixed_mul(row[0], raw.x) + fixed_mul(row[1], raw.y) + row[2];
}

Vec calibration_apply(const Calibration *calibration, Vec raw)
{
    if (!determinant(calibration))
        return raw;
    return (Vec){apply_row(calibration->rows[0], raw), apply_row(calibration->rows[1], raw)};
}

// By Cramer's rule, on the two sides of the triangle that meet at its first corner.
static bool solve_row(Fixed row[3], const Vec raw[3], Fixed first, Fixed second, Fixed third)
{
    Vec u = vec_sub(raw[1], raw[0]), v = vec_sub(raw[2], raw[0]);
    int64_t along_u = second - first, along_v = third - first;
    int64_t area = ((int64_t)u.x * v.y - (int64_t)u.y * v.x) / FIXED_ONE;
    if (!area)
        return false;
    int64_t by_x = (along_u * v.y - along_v * u.y) / area,
            by_y = (along_v * u.x - along_u * v.x) / area;
    int64_t offset = first - (by_x * raw[0].x + by_y * raw[0].y) / FIXED_ONE;
    row[0] = (Fixed)by_x;
    row[1] = (Fixed)by_y;
    row[2] = (Fixed)offset;
    return llabs(by_x) <= NUMBER_MAX && llabs(by_y) <= NUMBER_MAX && llabs(offset) <= NUMBER_MAX;
}

bool calibration_solve(Calibration *calibration, const Vec raw[CALIBRATION_POINTS],
                       const Vec wanted[CALIBRATION_POINTS])
{
    return solve_row(calibration->rows[0], raw, wanted[0].x, wanted[1].x, wanted[2].x) &&
           solve_row(calibration->rows[1], raw, wanted[0].y, wanted[1].y, wanted[2].y) &&
           llabs(determinant(calibration)) >= AREA_MIN;
}

// Takes the blanks after the number too.
static bool take_decimal(const char **text, Fixed *number)
{
    const char *at = *text;
    int sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';
    bool has_digits = isdigit((unsigned char)at[*at == '.']);
    int64_t scaled = 0;
    for (; isdigit((unsigned char)*at) && scaled < INT32_MAX; at++)
        scaled = 10 * scaled + (int64_t)(*at - '0') * DECIMALS_READ;
    if (*at == '.')
        for (int64_t unit = DECIMALS_READ / 10; isdigit((unsigned char)*++at); unit /= 10)
            scaled += (*at - '0') * unit;
    int64_t size = (scaled * FIXED_ONE + DECIMALS_READ / 2) / DECIMALS_READ;
    *number = (Fixed)(sign * size);
    *text = at + strspn(at, " \t");
    return has_digits && size <= NUMBER_MAX && (*text > at || !*at);
}

bool calibration_parse(const char *text, Calibration *calibration)
{
    for (int i = 0; i < 6; i++)
        if (!take_decimal(&text, &calibration->rows[i / 3][i % 3]))
            return false;
    return !*text && llabs(determinant(calibration)) >= AREA_MIN;
}

void calibration_format(const Calibration *calibration, char text[CALIBRATION_TEXT_MAX])
{
    int length = 0;
    for (int i = 0; i < 6; i++) {
        Fixed number = calibration->rows[i / 3][i % 3];
        int scaled = (int)(((int64_t)int_abs(number) * DECIMALS_WRITTEN + FIXED_HALF) / FIXED_ONE);
        length += snprintf(text + length, CALIBRATION_TEXT_MAX - length, "%s%s%d.%04d",
                           i ? " " : "", number < 0 && scaled ? "-" : "", scaled / DECIMALS_WRITTEN,
                           scaled % DECIMALS_WRITTEN);
        while (text[length - 1] == '0')
            length--;
        length -= text[length - 1] == '.';
        text[length] = '\0';
    }
}
