// Pad mappings: lines of SDL's gamecontrollerdb.txt, which say where a pad's buttons and axes are.
//
//     03000000830500006020000010010000,Name,a:b1,b:b0,start:b7,dpup:-a1,leftx:a0,platform:Linux,
//
// parse.c reads a line, guid.c makes a device's id, match.c keeps the lines and finds a device's,
// and layout.c applies that line to the device. Add the user's lines before a driver opens.
#pragma once

#include "platform/controls/devices/capabilities.h"

typedef enum {
    SOURCE_NONE,
    SOURCE_BUTTON,
    SOURCE_AXIS_LOW,
    SOURCE_AXIS_HIGH,
    SOURCE_HAT_UP,
    SOURCE_HAT_RIGHT,
    SOURCE_HAT_DOWN,
    SOURCE_HAT_LEFT,
} SourceKind;

typedef struct {
    uint8_t kind, index;
} PadSource;

// A place on the standard pad. Each direction of a stick is one.
typedef struct {
    const char *name; // SDL's
    Control control;  // Linux's, for the same place
} PadPosition;

enum {
    PAD_POSITION_COUNT = 25,
    MAPPING_PROBLEM_MAX = 120,
};

extern const PadPosition pad_positions[PAD_POSITION_COUNT];

typedef enum {
    MAPS_GUID,
    MAPS_XBOX, // "xinput": any other pad that calls itself an Xbox's
    MAPS_ANY,  // "default"
} MappingScope;

typedef struct {
    uint8_t guid[GUID_BYTES]; // with its CRC taken out
    uint16_t crc;             // of the device's name; 0 for any
    uint8_t scope;
    bool has_nintendo_letters;
    PadSource sources[PAD_POSITION_COUNT];
} PadMapping;

typedef enum {
    MAPPING_READ,
    MAPPING_SKIPPED, // blank, a comment, another platform's, or by letters rather than position
    MAPPING_BAD,
} MappingOutcome;

// `line` has no line ending, and is cut up. A MAPPING_BAD line fills in `problem`.
MappingOutcome pad_mapping_parse(char *line, PadMapping *mapping,
                                 char problem[MAPPING_PROBLEM_MAX]);

// SDL's id for a pad is the bus, a CRC of the name, the vendor, the product and the version, as
// little-endian words. With no vendor or product, the start of the name replaces the last three.
enum {
    GUID_CRC = 2, // where each word is
    GUID_VENDOR = 4,
    GUID_PRODUCT = 8,
    GUID_VERSION = 12,
};

// From the name, model and keys already in `caps`.
void pad_guid_make(Capabilities *caps, int bus, int version);
uint16_t pad_guid_crc(const char *name);

static inline uint16_t pad_guid_word(const uint8_t guid[GUID_BYTES], int at)
{
    return (uint16_t)(guid[at] | guid[at + 1] << 8);
}

// A later origin beats an earlier one.
typedef enum {
    ORIGIN_NONE,
    ORIGIN_BUILT_IN,
    ORIGIN_FILE,
    ORIGIN_ENVIRONMENT, // SDL_GAMECONTROLLERCONFIG, where a front end puts the pads set up in it
} MappingOrigin;

enum {
    USER_MAPPINGS_MAX = 4096,
    MAPPING_LINE_MAX = 2048,
};

// The build bakes these: see mk/bake/mappings.mk.
extern const PadMapping built_in_mappings[];
extern const int built_in_mapping_count;

typedef void MappingProblem(void *context, int line, const char *problem);

void pad_mappings_clear(void);
// Keeps the good lines, and tells of each bad one. Among equals, the later wins.
void pad_mappings_add(const char *text, size_t size, MappingOrigin origin, MappingProblem *tell,
                      void *context);

typedef struct {
    const PadMapping *mapping; // NULL if there is none
    MappingOrigin origin;
    bool has_misfit; // one of the user's was passed over, because it does not fit
} MappingMatch;

MappingMatch pad_mappings_find(const Capabilities *caps);

// Where on the standard pad each of one device's controls is. A zeroed PadLayout places nothing.
typedef struct {
    Control controls[PAD_POSITION_COUNT]; // the device's own, by `pad_positions`; 0 if it has none
    bool is_whole;                        // it has every control that the mapping names
    bool fits; // it has those that the game uses, so the mapping is likely to be for it
} PadLayout;

PadLayout pad_layout_make(const PadMapping *mapping, const Capabilities *caps);

// Linux's code for the place that this control has, or 0.
Control pad_layout_position(const PadLayout *layout, Control control);
// The device's control in that place, or 0.
Control pad_layout_control(const PadLayout *layout, Control position);
