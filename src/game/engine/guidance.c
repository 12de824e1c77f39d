#include "game/engine/guidance.h"

enum {
    // Nobody holds a course for longer, and a slow pursuer would aim off the field.
    LEAD_STEPS_MAX = 60,
    INTERCEPT_REFINEMENTS = 3,
};

// The length of `way` over `speed`, up to LEAD_STEPS_MAX. Halving needs no root and no division.
static int steps_to_cover(Vec way, Fixed speed)
{
    const int64_t squared = vec_dot(way, way);
    int steps = 0;
    for (int more = 32; more > 0; more /= 2) {
        const Fixed covered = (steps + more) * speed;
        steps += (int64_t)covered * covered <= squared ? more : 0;
    }
    return int_min(steps, LEAD_STEPS_MAX);
}

Vec guidance_intercept(const Target *target, Fixed speed)
{
    // Guess the flight time from the distance, move the aim by it, and guess again.
    Vec aim = target->offset;
    for (int i = 0; i < INTERCEPT_REFINEMENTS && speed > 0; i++)
        aim = vec_ahead(target->offset, target->velocity, steps_to_cover(aim, speed));
    return aim;
}

static Angle steer(const Guidance *guidance, const Course *course, const Target *target)
{
    Vec aim =
        guidance->law == LAW_LEAD ? guidance_intercept(target, course->speed) : target->offset;
    if (aim.x == 0 && aim.y == 0)
        return course->heading;
    if (guidance->law == LAW_DIRECT)
        return vec_angle(aim);
    return angle_approach(course->heading, vec_angle(aim), guidance->agility);
}

Vec guidance_step(const Guidance *guidance, Course *course, const Target *target)
{
    if (target && guidance->law != LAW_STRAIGHT)
        course->heading = steer(guidance, course, target);
    course->speed = int_min(course->speed + guidance->acceleration, guidance->top_speed);
    return vec_polar(course->heading, course->speed);
}
