// One line of SDL's gamecontrollerdb.txt: which of a pad's buttons, axes and hats is where.
//
//     03000000830500006020000010010000,Name,a:b1,b:b0,start:b7,dpup:-a1,leftx:a0,platform:Linux,
//
// This is only the text. pad_mappings.h keeps and matches lines, and pad_layout.h numbers a device.
#pragma once

#include "platform/controls/traits.h"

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
