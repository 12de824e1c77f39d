// cmocka, with the headers that it expects first.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Defines a test that takes no fixture.
#define TEST(name) static void name(void **state __attribute__((unused)))

// cmocka's own range check is unsigned.
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        double checked = (value);                                                                  \
        if (checked < (low) || checked > (high))                                                   \
            fail_msg("%s is %g, outside %g..%g", #value, checked, (double)(low), (double)(high));  \
    } while (0)

#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
