// Padding holds whatever was on the stack, so it must be cleared before two values' bytes can be
// compared, as netplay compares save states.
#pragma once

// Before 12.5 and 13.4, GCC's builtin clears the wrong bytes after a large array, unless that is in
// a union. Clang has no such builtin.
#if __has_builtin(__builtin_clear_padding)
#define CLEAR_PADDING(Type, pointer) __builtin_clear_padding((union { Type value; } *)(pointer))
// For a function that clears a large type: optimising its thousands of stores takes seconds.
#define UNOPTIMISED __attribute__((optimize("O0"), noinline, no_sanitize("address", "undefined")))
#else
#define CLEAR_PADDING(Type, pointer) (void)(pointer)
#define UNOPTIMISED
#endif
