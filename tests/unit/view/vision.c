#include "unit/view/vision.h"

#include <math.h>

const char *const vision_names[VISION_COUNT] = {"full", "protanopia", "deuteranopia", "tritanopia"};

typedef struct {
    double of[3];
} Triple;

// For linear RGB at full severity, from Machado, Oliveira and Fernandes, "A Physiologically-based
// Model for Simulation of Color Vision Deficiency" (2009).
static const double matrices[VISION_COUNT][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}},
    {{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}},
    {{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}},
};

static Triple linear_times(const double matrix[3][3], Colour colour)
{
    Triple result = {0};
    for (int channel = 0; channel < 3; channel++) {
        double level = (colour >> (16 - 8 * channel) & 0xff) / 255.0;
        double light = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
        for (int row = 0; row < 3; row++)
            result.of[row] += matrix[row][channel] * light;
    }
    return result;
}

Colour vision_see(Vision vision, Colour colour)
{
    if (vision == VISION_FULL)
        return colour;
    Triple seen = linear_times(matrices[vision], colour);
    Colour result = 0;
    for (int channel = 0; channel < 3; channel++) {
        double light = fmin(fmax(seen.of[channel], 0), 1);
        double level = light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
        result = result << 8 | (Colour)lround(255 * level);
    }
    return result;
}

static Triple to_lab(Colour colour)
{
    // To XYZ, as fractions of the D65 white.
    static const double to_xyz[3][3] = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0178, 0.1094, 0.8728}};
    Triple xyz = linear_times(to_xyz, colour);
    for (int i = 0; i < 3; i++)
        xyz.of[i] = xyz.of[i] > 0.008856 ? cbrt(xyz.of[i]) : 7.787 * xyz.of[i] + 16 / 116.0;
    return (Triple){
        {116 * xyz.of[1] - 16, 500 * (xyz.of[0] - xyz.of[1]), 200 * (xyz.of[1] - xyz.of[2])}};
}

double vision_difference(Colour a, Colour b)
{
    Triple p = to_lab(a);
    Triple q = to_lab(b);
    return hypot(hypot(p.of[0] - q.of[0], p.of[1] - q.of[1]), p.of[2] - q.of[2]);
}
