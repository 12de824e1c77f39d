// Whole-pixel points and rectangles. A rectangle holds x but not x + width.
#pragma once

#include "core/integer.h"

#include <stdbool.h>

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

// A negative margin grows it.
static inline Rect rect_inset(Rect rect, int margin)
{
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin,
                  rect.height - 2 * margin};
}

// Empty when they do not meet.
static inline Rect rect_intersect(Rect a, Rect b)
{
    int left = int_max(a.x, b.x);
    int top = int_max(a.y, b.y);
    return (Rect){left, top, int_min(a.x + a.width, b.x + b.width) - left,
                  int_min(a.y + a.height, b.y + b.height) - top};
}

// The smallest rectangle that holds both. An empty one counts for nothing.
static inline Rect rect_union(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    int left = int_min(a.x, b.x);
    int top = int_min(a.y, b.y);
    return (Rect){left, top, int_max(a.x + a.width, b.x + b.width) - left,
                  int_max(a.y + a.height, b.y + b.height) - top};
}

static inline Rect rect_moved(Rect rect, Point offset)
{
    return (Rect){rect.x + offset.x, rect.y + offset.y, rect.width, rect.height};
}
