// Keeps the mappings, and finds a device's. Numbering and matching are SDL's, except that:
//
// - A line that does not fit is not used: the pad lacks a face button, Start, Select or d-pad
//   button that it names, or every direction; or it puts Start or Select on the kernel's d-pad.
// - If no line has the pad's exact version, SDL takes the first of another version. This prefers
//   one whose controls the pad has, and that agrees with the kernel's names for them.
// - The encoders in devices/quirks.c share ids with pads, and keep their button order. Only
//   SDL_GAMECONTROLLERCONFIG, or a line with the whole id that --list-devices prints, maps them.
// - A hat mask with several bits, such as h0.7, is taken for a slip and ignored.
// - A line needs no "platform:" field, and an action that it leaves out keeps its default.
#include "platform/controls/mappings/mappings.h"

#include "core/words.h"
#include "platform/controls/devices/device.h"

#include <string.h>

static struct {
    PadMapping mapping;
    uint8_t origin;
} added[USER_MAPPINGS_MAX];
static int added_count;

void pad_mappings_clear(void)
{
    added_count = 0;
}

// NULL, or what is wrong.
static const char *add_line(Words text, MappingOrigin origin)
{
    static char problem[MAPPING_PROBLEM_MAX];
    char line[MAPPING_LINE_MAX];
    if (!words_copy(text, line, sizeof line))
        return "this line is too long; the most is 2047 bytes";
    PadMapping mapping;
    MappingOutcome outcome = pad_mapping_parse(line, &mapping, problem);
    if (outcome != MAPPING_READ)
        return outcome == MAPPING_BAD ? problem : NULL;
    if (added_count == USER_MAPPINGS_MAX)
        return "there is room for 4096 mappings; remove those of pads that you do not have";
    added[added_count].mapping = mapping;
    added[added_count++].origin = (uint8_t)origin;
    return NULL;
}

void pad_mappings_add(const char *text, size_t size, MappingOrigin origin, MappingProblem *tell,
                      void *context)
{
    if (size && memchr(text, '\0', size)) {
        tell(context, 1, "this is not UTF-8 text; save it again with the encoding UTF-8");
        return;
    }
    Words rest = {text, (int)size};
    for (int line = 1; rest.length > 0; line++) {
        const char *problem = add_line(words_next_line(&rest), origin);
        if (problem)
            tell(context, line, problem);
    }
}

typedef enum {
    FIT_NONE,
    FIT_ANY_PAD,
    FIT_XBOX,
    FIT_OTHER_VERSION,
    FIT_EXACT,
} Fit;

static bool is_named_xbox(const Capabilities *caps)
{
    return strcasestr(caps->name, "xbox") || strcasestr(caps->name, "x-box");
}

static Fit fit_of(const PadMapping *mapping, const Capabilities *caps)
{
    if (mapping->scope == MAPS_XBOX) // a driver that names Start knows better than this guess
        return is_named_xbox(caps) && !caps_has_key(caps, BTN_START) ? FIT_XBOX : 0;
    if (mapping->scope == MAPS_ANY)
        return FIT_ANY_PAD;
    uint8_t guid[GUID_BYTES];
    memcpy(guid, caps->guid, GUID_BYTES);
    guid[GUID_CRC] = guid[GUID_CRC + 1] = 0;
    if (memcmp(guid, mapping->guid, GUID_BYTES) == 0)
        return FIT_EXACT;
    bool has_ids = !pad_guid_word(guid, GUID_VENDOR + 2) && !pad_guid_word(guid, GUID_PRODUCT + 2);
    memcpy(guid + GUID_VERSION, mapping->guid + GUID_VERSION, 2);
    return has_ids && memcmp(guid, mapping->guid, GUID_BYTES) == 0 ? FIT_OTHER_VERSION : FIT_NONE;
}

// Where the driver names buttons by position, a mapping made for that driver will agree with it.
static bool agrees_with_driver(const PadLayout *layout, const Capabilities *caps)
{
    return !caps_has_key(caps, BTN_C) && pad_layout_control(layout, BTN_SOUTH) == BTN_SOUTH &&
           pad_layout_control(layout, BTN_START) == BTN_START;
}

static bool contradicts_driver(const PadLayout *layout, const Capabilities *caps)
{
    Control start = pad_layout_control(layout, BTN_START);
    return caps_has_key(caps, BTN_START) && !caps_has_key(caps, BTN_C) && start &&
           start != BTN_START;
}

// 0 if it is not for this device, or -1 if it should be but does not fit; otherwise the higher the
// better. As in SDL, the right version beats any other, and then the user's mapping and the right
// name win. SDL takes the first of several other versions, which may have been made for another
// driver; this takes one that fits.
static int rank_of(MappingMatch match, const Capabilities *caps)
{
    const PadMapping *mapping = match.mapping;
    Fit fit = fit_of(mapping, caps);
    if (fit == FIT_NONE)
        return 0;
    bool users = match.origin > ORIGIN_BUILT_IN;
    // SDL2 sums the name once tidied, and SDL3 as it is.
    bool named = mapping->crc && (mapping->crc == pad_guid_word(caps->guid, GUID_CRC) ||
                                  mapping->crc == pad_guid_crc(caps->name));
    bool misnamed = mapping->crc && !named;
    if (quirk_is_encoder(caps) && match.origin != ORIGIN_ENVIRONMENT && !(users && named))
        return 0;
    PadLayout layout = pad_layout_make(mapping, caps);
    if (misnamed && !users && !layout.is_whole)
        return 0;
    if (!layout.fits || (fit != FIT_EXACT && !users && contradicts_driver(&layout, caps)))
        return -1;

    // SDL renames some pads before it sums the name, so a wrong CRC is a last resort.
    int rank = fit;
    rank = 2 * rank + (fit == FIT_EXACT || layout.is_whole);
    rank = 2 * rank + !(misnamed && (!users || !layout.is_whole));
    rank = 4 * rank + (int)match.origin;
    rank = 3 * rank + (named ? 2 : !misnamed);
    return 2 * rank + (fit != FIT_EXACT && agrees_with_driver(&layout, caps));
}

MappingMatch pad_mappings_find(const Capabilities *caps)
{
    MappingMatch best = {0};
    int best_rank = 0;
    bool has_misfit = false;
    for (int i = 0; i < built_in_mapping_count + added_count; i++) {
        int user = i - built_in_mapping_count;
        MappingMatch match = user < 0 ? (MappingMatch){&built_in_mappings[i], ORIGIN_BUILT_IN}
                                      : (MappingMatch){&added[user].mapping, added[user].origin};
        int rank = rank_of(match, caps);
        has_misfit |= rank < 0 && user >= 0;
        bool replaces = rank && rank == best_rank &&
                        memcmp(match.mapping->guid, best.mapping->guid, GUID_BYTES) == 0;
        if (rank > best_rank || replaces) {
            best = match;
            best_rank = rank;
        }
    }
    best.has_misfit = has_misfit;
    return best;
}
