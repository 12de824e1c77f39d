#include "platform/controls/devices/axis.h"

enum {
    NEAR_MIDDLE = 8 // out of STICK_FULL
};

static int32_t middle_of(const AxisRange *range)
{
    return (int32_t)(((int64_t)range->minimum + range->maximum) / 2);
}

static int deflection(const AxisRange *range, int32_t rest, int32_t value)
{
    int64_t offset = (int64_t)int_clamp(value, range->minimum, range->maximum) - rest;
    int64_t travel = offset > 0 ? (int64_t)range->maximum - rest : (int64_t)rest - range->minimum;
    return offset ? (int)(offset * STICK_FULL / travel) : 0;
}

Axis axis_start(const AxisRange *range, bool may_be_trigger)
{
    bool at_end = range->value == range->minimum || range->value == range->maximum;
    return (Axis){.rest = may_be_trigger && at_end ? range->value : middle_of(range)};
}

void axis_move(Axis *axis, const AxisRange *range, int32_t value, int dead_zone_percent)
{
    // A first report from the middle shows that the supposed trigger was a stick yet to report.
    if (!axis->reported && int_abs(deflection(range, middle_of(range), value)) < NEAR_MIDDLE)
        axis->rest = middle_of(range);
    axis->reported = true;

    int pushed = deflection(range, axis->rest, value);
    int sign = int_sign(pushed);
    // It presses a third of the way past the dead zone and lets go at a sixth, so that a stick on
    // the threshold does not chatter.
    int dead_zone = int_percent(STICK_FULL + 1, dead_zone_percent);
    int threshold = dead_zone + (STICK_FULL + 1 - dead_zone) / (sign == axis->side ? 6 : 3);
    axis->side = (int8_t)(int_abs(pushed) >= threshold ? sign : 0);

    bool analogue = (int64_t)range->maximum - range->minimum > 2;
    int past = analogue ? int_max(int_abs(pushed) - dead_zone, 0) : 0;
    axis->lean = (int8_t)(sign * past * STICK_FULL / (STICK_FULL - dead_zone));
}

Fixed axis_place(const AxisRange *range)
{
    int64_t steps = (int64_t)range->maximum - range->minimum + 1;
    int64_t step =
        (int64_t)int_clamp(range->value, range->minimum, range->maximum) - range->minimum;
    return steps > 0 ? (Fixed)((step * FIXED_ONE + FIXED_HALF) / steps) : 0;
}
