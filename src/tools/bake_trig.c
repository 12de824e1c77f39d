// Prints the sine and arctangent tables as C.
#include "core/angle.h"
#include "core/trig_tables.h"

#include <math.h>
#include <stdio.h>

static double sine(double position)
{
    return sin(position * M_PI / 2) * FIXED_ONE;
}

static double arctangent(double slope)
{
    return atan(slope) / (2 * M_PI) * ANGLE_TURN;
}

static void print_table(const char *name, double (*function)(double))
{
    printf("const int32_t %s[TRIG_TABLE_SIZE] = {\n", name);
    for (int step = 0; step < TRIG_TABLE_SIZE; step++)
        printf("    %ld,\n", lround(function((double)step / TRIG_TABLE_STEPS)));
    puts("};");
}

int main(void)
{
    puts("#include \"core/trig_tables.h\"");
    print_table("trig_sine", sine);
    print_table("trig_arctangent", arctangent);
    return 0;
}
