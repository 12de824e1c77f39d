#include "platform/controls/axis.h"

// Out of STICK_FULL. The gap between the last two keeps a stick on the threshold from chattering.
enum {
    DEAD_ZONE = 32,
    RELEASE_BELOW = 48,
    PRESS_FROM = 64,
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

void axis_move(Axis *axis, const AxisRange *range, int32_t value)
{
    // A first report from the middle shows that the supposed trigger was a stick yet to report.
    if (!axis->reported && int_abs(deflection(range, middle_of(range), value)) < DEAD_ZONE / 4)
        axis->rest = middle_of(range);
    axis->reported = true;

    int pushed = deflection(range, axis->rest, value);
    int sign = int_sign(pushed);
    int threshold = sign == axis->side ? RELEASE_BELOW : PRESS_FROM;
    axis->side = (int8_t)(int_abs(pushed) >= threshold ? sign : 0);

    bool analogue = (int64_t)range->maximum - range->minimum > 2;
    int past = analogue ? int_max(int_abs(pushed) - DEAD_ZONE, 0) : 0;
    axis->lean = (int8_t)(sign * past * STICK_FULL / (STICK_FULL - DEAD_ZONE));
}
