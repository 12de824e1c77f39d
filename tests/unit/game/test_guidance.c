#include "game/engine/guidance.h"
#include "unit/unit.h"

static double pixels(Fixed value)
{
    return (double)value / FIXED_ONE;
}

static void fly(const Guidance *guidance, Course *course, Vec *at, Vec target, int steps)
{
    for (int step = 0; step < steps; step++)
        *at = vec_add(*at, guidance_step(guidance, course, &(Target){vec_sub(target, *at), {0}}));
}

TEST(the_worked_cases_match_the_reference)
{
    const Guidance direct = {LAW_DIRECT, 0, FIXED(2), FIXED(30)};
    const Guidance limited = {LAW_LIMITED, DEGREES(3), 0, FIXED(30)};
    const struct {
        const Guidance *guidance;
        Point start;
        int degrees, speed;
        Point target;
        int steps;
        double x, y, heading;
    } cases[] = {
        {&direct, {275, 200}, 0, 0, {520, 40}, 10, 367.10, 139.85, 326.85},
        {&direct, {20, 380}, 0, 0, {530, 20}, 20, 338.62, 155.09, 324.78},
        {&limited, {240, 250}, 0, 2, {100, 100}, 60, 239.33, 169.31, 206.45},
        {&limited, {400, 200}, 170, 4, {40, 150}, 40, 241.57, 179.86, 188.43},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Course course = {(Angle)DEGREES(cases[i].degrees), FIXED(cases[i].speed)};
        Vec at = vec_pixels(cases[i].start.x, cases[i].start.y);
        fly(cases[i].guidance, &course, &at, vec_pixels(cases[i].target.x, cases[i].target.y),
            cases[i].steps);
        assert_near(pixels(at.x), cases[i].x, 0.5);
        assert_near(pixels(at.y), cases[i].y, 0.5);
        assert_near(course.heading * 360.0 / ANGLE_TURN, cases[i].heading, 0.2);
    }
}

// Zigzag and jitter are both a turn that reverses.
static void reach_without_reversing(Law law, Angle heading, Vec target)
{
    const Guidance guidance = {law, DEGREES(3), 0, FIXED(2)};
    const int rounding = DEGREES(1) / 20;
    Course course = {heading, FIXED(2)};
    Vec at = {0};
    int way = 0;
    for (int step = 0; !vec_within(vec_sub(target, at), FIXED(3)); step++) {
        assert_between(step, 0, 200);
        Angle before = course.heading;
        fly(&guidance, &course, &at, target, 1);
        int turn = angle_between(before, course.heading);
        if (law != LAW_DIRECT)
            assert_between(turn, -guidance.agility, guidance.agility);
        if (int_abs(turn) > rounding) {
            assert_true(way == 0 || way == int_sign(turn));
            way = int_sign(turn);
        }
    }
}

TEST(a_target_at_every_bearing_is_reached_without_zigzag_or_jitter)
{
    for (Law law = LAW_DIRECT; law < LAW_COUNT; law++)
        for (int heading = 0; heading < 360; heading += 45)
            for (int bearing = 0; bearing < 360; bearing++)
                reach_without_reversing(law, (Angle)DEGREES(heading),
                                        vec_polar((Angle)DEGREES(bearing), FIXED(150)));
}

TEST(straight_keeps_its_heading_and_may_accelerate)
{
    Course course = {ANGLE_DOWN, 0};
    Vec at = {0};
    fly(&(Guidance){LAW_STRAIGHT, DEGREES(9), FIXED(1), FIXED(3)}, &course, &at, vec_pixels(90, 0),
        5);
    assert_int_equal(at.x, 0);
    assert_int_equal(at.y, FIXED(1 + 2 + 3 + 3 + 3));
}

static int steps_to_catch_a_crossing_target(Law law)
{
    const Guidance guidance = {law, DEGREES(5), 0, FIXED(3)};
    Course course = {ANGLE_RIGHT, FIXED(3)};
    Target quarry = {vec_pixels(120, 0), vec_pixels(0, 2)};
    int steps = 0;
    for (; !vec_within(quarry.offset, FIXED(3)) && steps < 500; steps++) {
        Vec moved = guidance_step(&guidance, &course, &quarry);
        quarry.offset = vec_add(vec_sub(quarry.offset, moved), quarry.velocity);
    }
    return steps;
}

TEST(lead_cuts_off_a_target_that_limited_chases)
{
    // A perfect intercept takes 120 / sqrt(3 * 3 - 2 * 2) = 54 steps, and pure pursuit 72.
    assert_between(steps_to_catch_a_crossing_target(LAW_LEAD), 52, 58);
    assert_between(steps_to_catch_a_crossing_target(LAW_LIMITED), 68, 74);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_cases_match_the_reference),
        cmocka_unit_test(a_target_at_every_bearing_is_reached_without_zigzag_or_jitter),
        cmocka_unit_test(straight_keeps_its_heading_and_may_accelerate),
        cmocka_unit_test(lead_cuts_off_a_target_that_limited_chases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
