#include "platform/linux/kms/modes.h"

#include "core/command.h"

enum {
    MILLIHERTZ_WANTED = 1000 * TICKS_PER_SECOND,
    MILLIHERTZ_NEAR = 1000,
    MILLIHERTZ_SMOOTH = 49000,
    MILLIHERTZ_MAX = 1000000,
    SIDE_MIN = 240,
    TELEVISION_LINES_MAX = 288, // in a field of PAL; NTSC has 240
    // More pixels than these add memory traffic and no detail.
    PIXELS_MAX = 1920 * 1080,
    PIXELS_MAX_LOW_BANDWIDTH = 1280 * 720,
    SHAPE_TOLERANCE_PERCENT = 2, // 1366x768 counts as 16:9
};

// What makes a mode good, weightiest first. The first difference decides, and more is better.
enum {
    MERIT_LARGE_ENOUGH,
    MERIT_SET_BY_OWNER,  // with video= on the kernel's command line
    MERIT_NATIVE_FORMAT, // the preferred mode's shape or, if that is PAL or NTSC, its standard
    MERIT_SMOOTH,
    MERIT_PROGRESSIVE,
    MERIT_NEAR_60_HZ,
    MERIT_AFFORDABLE,
    MERIT_NATIVE_SIZE,
    MERIT_SIZE,
    MERIT_EXACT_RATE,
    MERIT_COUNT,
};

typedef struct {
    int of[MERIT_COUNT];
} Merits;

typedef struct {
    const drmModeModeInfo *modes, *native;
    int count, pixels_max;
} Offer;

static int millihertz(const drmModeModeInfo *mode)
{
    int64_t dots = (int64_t)mode->htotal * mode->vtotal;
    int64_t rate = dots ? (int64_t)mode->clock * 1000000 / dots : 0; // the clock is in kHz
    if (mode->flags & DRM_MODE_FLAG_INTERLACE)
        rate *= 2;
    if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
        rate /= 2;
    return rate < MILLIHERTZ_MAX ? (int)rate : MILLIHERTZ_MAX;
}

VideoMode mode_summary(const drmModeModeInfo *mode)
{
    return (VideoMode){mode->hdisplay, mode->vdisplay, (millihertz(mode) + 500) / 1000};
}

bool mode_matches(const drmModeModeInfo *mode, VideoMode wanted)
{
    VideoMode actual = mode_summary(mode);
    return (!wanted.width || wanted.width == actual.width) &&
           (!wanted.height || wanted.height == actual.height) &&
           (!wanted.hertz || wanted.hertz == actual.hertz);
}

static bool is_interlaced(const drmModeModeInfo *mode)
{
    return mode->flags & DRM_MODE_FLAG_INTERLACE;
}

static bool has_television_lines(const drmModeModeInfo *mode)
{
    return mode->vdisplay <= TELEVISION_LINES_MAX * (is_interlaced(mode) ? 2 : 1);
}

bool mode_is_interlaced_television(const drmModeModeInfo *mode)
{
    return is_interlaced(mode) && has_television_lines(mode);
}

int64_t mode_blanking_nanoseconds(const drmModeModeInfo *mode)
{
    int64_t dots = (int64_t)int_max(mode->vtotal - mode->vdisplay, 0) * mode->htotal;
    return mode->clock ? dots * 1000000 / mode->clock / (is_interlaced(mode) ? 2 : 1) : 0;
}

// Whether the mode has the screen's own shape. A tube is filled by any shape, but shows only its
// own standard, whichever others the composite output can make.
static bool has_format_of(const drmModeModeInfo *mode, const drmModeModeInfo *native)
{
    if (mode_is_interlaced_television(native))
        return has_television_lines(mode) &&
               int_abs(millihertz(mode) - millihertz(native)) <= MILLIHERTZ_NEAR;
    return video_mode_has_shape_of(mode_summary(mode), mode_summary(native),
                                   SHAPE_TOLERANCE_PERCENT);
}

// The kernel sorts the screen's preferred mode first, and the rest by size. If the card cannot make
// the preferred one, the largest may be a cinema mode such as 4096x2160 at 24 Hz.
static const drmModeModeInfo *native_mode(const drmModeModeInfo *modes, int count)
{
    for (int i = 0; i < count; i++) {
        if ((modes[i].type & DRM_MODE_TYPE_PREFERRED) || millihertz(&modes[i]) >= MILLIHERTZ_SMOOTH)
            return &modes[i];
    }
    return modes;
}

static Merits merits_of(const drmModeModeInfo *mode, const Offer *offer)
{
    const drmModeModeInfo *native = offer->native;
    int width = mode->hdisplay, height = mode->vdisplay, pixels = width * height;
    int rate_error = int_abs(millihertz(mode) - MILLIHERTZ_WANTED);
    bool affordable = pixels <= offer->pixels_max;
    bool smooth = millihertz(mode) >= MILLIHERTZ_SMOOTH;
    return (Merits){{
        [MERIT_LARGE_ENOUGH] = int_min(width, height) >= SIDE_MIN,
        // The Pi's firmware adds a video= of its own, which on a 4K set is for 30 Hz.
        [MERIT_SET_BY_OWNER] = (mode->type & DRM_MODE_TYPE_USERDEF) && smooth,
        [MERIT_NATIVE_FORMAT] = has_format_of(mode, native),
        [MERIT_PROGRESSIVE] = !is_interlaced(mode),
        [MERIT_NEAR_60_HZ] = rate_error <= MILLIHERTZ_NEAR,
        [MERIT_SMOOTH] = smooth,
        [MERIT_AFFORDABLE] = affordable,
        [MERIT_NATIVE_SIZE] = affordable && width == native->hdisplay && height == native->vdisplay,
        [MERIT_SIZE] = affordable ? pixels : -pixels,
        [MERIT_EXACT_RATE] = -rate_error,
    }};
}

static bool is_better(Merits a, Merits b)
{
    for (int merit = 0; merit < MERIT_COUNT; merit++) {
        if (a.of[merit] != b.of[merit])
            return a.of[merit] > b.of[merit];
    }
    return false;
}

// Returns list->count if there is none.
static int first_match(const ModeList *list, VideoMode wanted)
{
    int index = 0;
    while (index < list->count && !mode_matches(&list->modes[index], wanted))
        index++;
    return index;
}

static const drmModeModeInfo *best_unlisted(const ModeList *list, const Offer *offer,
                                            VideoMode wanted)
{
    const drmModeModeInfo *best = NULL;
    for (const drmModeModeInfo *mode = offer->modes; mode < offer->modes + offer->count; mode++) {
        if (!mode_matches(mode, wanted) || first_match(list, mode_summary(mode)) < list->count)
            continue;
        if (!best || is_better(merits_of(mode, offer), merits_of(best, offer)))
            best = mode;
    }
    return best;
}

void modes_rank(ModeList *list, const drmModeModeInfo *offered, int count,
                const DisplayOptions *options)
{
    const Offer offer = {.modes = offered,
                         .native = native_mode(offered, count),
                         .count = count,
                         .pixels_max =
                             options->low_bandwidth ? PIXELS_MAX_LOW_BANDWIDTH : PIXELS_MAX};
    *list = (ModeList){0};
    while (list->count < DISPLAY_MODES_MAX) {
        const drmModeModeInfo *next = best_unlisted(list, &offer, (VideoMode){0});
        if (!next)
            break;
        list->modes[list->count++] = *next;
    }

    list->chosen = first_match(list, options->mode);
    if (list->chosen < list->count)
        return;
    // A television can offer more modes than the list holds.
    const drmModeModeInfo *left_out = best_unlisted(list, &offer, options->mode);
    list->chosen = left_out ? list->count - 1 : 0;
    if (left_out)
        list->modes[list->chosen] = *left_out;
}
