// Prints the baked sheets as C, on stdout.
#pragma once

#include "tools/sprites/manifest.h"

// What core/sheet.h declares.
void print_sheets(const Manifest *manifest);
// What gfx/packed.h declares.
void print_pixels(const Manifest *manifest);
