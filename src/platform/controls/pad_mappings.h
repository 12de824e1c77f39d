// All the mappings that there are, and which one a device gets. Add the user's before a driver
// opens.
#pragma once

#include "platform/controls/pad_mapping.h"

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
} MappingMatch;

MappingMatch pad_mappings_find(const Traits *traits);
