// An axis says nothing between the centre and where it rests. It rests where it was found, however
// far over, or where it has since lain still: for half a second near the centre, or for three
// seconds within half its travel. Full speed is the furthest that it has been pushed, and at least
// half way from the dead zone to the end.
#include "platform/controls/devices/axis.h"

enum {
    // Out of STICK_FULL.
    NEAR_MIDDLE = 8,
    JITTER = 4,
    REST_MARGIN = 10, // the dead zone beyond a rest that is off centre
    CENTRED = STICK_FULL / 4,
    WEAR_MAX = STICK_FULL / 2,
    // How long an axis must keep still before it is taken to rest there.
    CENTRED_TICKS = SECONDS(1) / 2,
    WORN_TICKS = SECONDS(3),
};

static int32_t middle_of(const AxisRange *range)
{
    return (int32_t)(((int64_t)range->minimum + range->maximum) / 2);
}

static int deflection(const AxisRange *range, int32_t rest, int32_t value)
{
    int64_t offset = (int64_t)int_clamp(value, range->minimum, range->maximum) - rest;
    int64_t travel = offset > 0 ? (int64_t)range->maximum - rest : (int64_t)rest - range->minimum;
    return travel ? (int)(offset * STICK_FULL / travel) : 0;
}

Axis axis_start(const AxisRange *range, AxisKind kind)
{
    bool at_end = range->value == range->minimum || range->value == range->maximum;
    Axis axis = {.kind = kind,
                 .centre = kind == AXIS_TRIGGER && at_end ? range->value : middle_of(range)};
    // Until a device's first report, the kernel gives every axis a meaningless zero.
    if (range->value && axis_is_analogue(range))
        axis.rest = axis.position = (int8_t)deflection(range, axis.centre, range->value);
    return axis;
}

static void take_first_report(Axis *axis, const AxisRange *range, int32_t value)
{
    // A report from the middle shows that the supposed trigger was a stick yet to report.
    if (axis->centre != middle_of(range) &&
        int_abs(deflection(range, middle_of(range), value)) < NEAR_MIDDLE)
        axis->centre = middle_of(range);
    // After a meaningless zero this is where the axis rests. The exception is an encoder, with
    // its axes of one byte, that reports nothing until its stick is thrown.
    int position = deflection(range, axis->centre, value);
    bool thrown = axis->kind == AXIS_STICK && position == STICK_FULL && range->maximum <= UINT8_MAX;
    if (!range->value && axis->centre && axis_is_analogue(range) && !thrown)
        axis->rest = (int8_t)position;
    axis->reported = true;
}

void axis_move(Axis *axis, const AxisRange *range, int32_t value, int dead_zone_percent)
{
    if (!axis->reported)
        take_first_report(axis, range, value);
    axis->position = (int8_t)deflection(range, axis->centre, value);
    int sign = int_sign(axis->position), pushed = int_abs(axis->position);
    int dead_zone = int_percent(STICK_FULL + 1, dead_zone_percent);
    if (sign * axis->rest > 0)
        dead_zone = int_max(dead_zone, sign * axis->rest + REST_MARGIN);
    int past = pushed - dead_zone, travel = STICK_FULL + 1 - dead_zone;
    if (past <= 0) {
        axis->side = axis->lean = 0;
        return;
    }
    // It presses a third of the way past the dead zone and lets go at a sixth, so that a stick on
    // the threshold does not chatter.
    axis->side = (int8_t)(past >= travel / (sign == axis->side ? 6 : 3) ? sign : 0);

    // Many sticks stop well short of their range, so half of it is full speed until more is seen.
    int8_t *reach = &axis->reach[sign > 0];
    *reach = (int8_t)int_max(*reach, pushed);
    int full = int_max(*reach - dead_zone, travel / 2);
    axis->lean = (int8_t)(axis_is_analogue(range) ? sign * past * STICK_FULL / full : 0);
}

void axis_learn_rest(Axis *axis)
{
    if (int_abs(axis->position - axis->still_at) > JITTER) {
        axis->still_at = axis->position;
        axis->still_ticks = 0;
    }
    axis->still_ticks = int_min(axis->still_ticks + 1, WORN_TICKS);
    int offset = int_abs(axis->position);
    bool settled = axis->still_ticks >= (offset < CENTRED ? CENTRED_TICKS : WORN_TICKS);
    bool held_pedal = axis->kind == AXIS_PEDAL && int_abs(axis->rest) > WEAR_MAX;
    if (settled && offset < WEAR_MAX && !held_pedal) {
        axis->rest = axis->position;
        axis->side = axis->lean = 0;
    }
}

Fixed axis_place(const AxisRange *range)
{
    int64_t steps = (int64_t)range->maximum - range->minimum + 1;
    int64_t step =
        (int64_t)int_clamp(range->value, range->minimum, range->maximum) - range->minimum;
    return steps > 0 ? (Fixed)((step * FIXED_ONE + FIXED_HALF) / steps) : 0;
}
