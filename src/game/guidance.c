#include "game/guidance.h"

enum {
    // Nobody holds a course for longer, and a slow pursuer would aim off the field.
    LEAD_STEPS_MAX = 60,
    INTERCEPT_REFINEMENTS = 3,
};

Vec guidance_intercept(const Quarry *quarry, Fixed speed)
{
    // Guess the flight time from the distance, move the aim by it, and guess again.
    Vec aim = quarry->offset;
    for (int i = 0; i < INTERCEPT_REFINEMENTS && speed > 0; i++) {
        int steps = int_min(vec_length(aim) / speed, LEAD_STEPS_MAX);
        aim = vec_ahead(quarry->offset, quarry->velocity, steps);
    }
    return aim;
}

static Angle steer(const Guidance *guidance, const Course *course, const Quarry *quarry)
{
    Vec aim =
        guidance->law == LAW_LEAD ? guidance_intercept(quarry, course->speed) : quarry->offset;
    if (aim.x == 0 && aim.y == 0)
        return course->heading;
    if (guidance->law == LAW_DIRECT)
        return vec_angle(aim);
    return angle_approach(course->heading, vec_angle(aim), guidance->agility);
}

Vec guidance_step(const Guidance *guidance, Course *course, const Quarry *quarry)
{
    if (quarry && guidance->law != LAW_STRAIGHT)
        course->heading = steer(guidance, course, quarry);
    course->speed = int_min(course->speed + guidance->acceleration, guidance->top_speed);
    return vec_polar(course->heading, course->speed);
}
