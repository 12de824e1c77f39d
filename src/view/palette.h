// The colours of assets/palette.gpl as 0xRRGGBB, in ramps from dark to light. Each ramp leans
// towards violet in its shadows and towards yellow or white in its lights.
#pragma once

#include "gfx/paint.h" // black and white

enum {
    // Outlines and backdrops.
    COLOUR_INK = 0x05030D,
    COLOUR_VOID = 0x0B0A1F,
    COLOUR_NIGHT = 0x171738,
    COLOUR_DUSK = 0x272653,

    // Metal, smoke and text.
    COLOUR_SLATE = 0x3B4170,
    COLOUR_STEEL = 0x5D6B99,
    COLOUR_SILVER = 0x8FA3C4,
    COLOUR_MIST = 0xC9DBEA,

    // Blues.
    COLOUR_NAVY = 0x14308A,
    COLOUR_BLUE = 0x1F62D6,
    COLOUR_SKY = 0x2FB4F5,
    COLOUR_CYAN = 0x8FF4FF,

    // Greens.
    COLOUR_PINE = 0x0D3D45,
    COLOUR_GREEN = 0x13804F,
    COLOUR_LEAF = 0x45C742,
    COLOUR_LIME = 0xB8F45A,

    // Fire.
    COLOUR_WINE = 0x3D0F2E,
    COLOUR_MAROON = 0x82153A,
    COLOUR_RED = 0xD4263A,
    COLOUR_ORANGE = 0xF76A25,
    COLOUR_AMBER = 0xFFB336,
    COLOUR_YELLOW = 0xFFF08A,

    // Violets.
    COLOUR_GRAPE = 0x36155C,
    COLOUR_VIOLET = 0x70209A,
    COLOUR_MAGENTA = 0xC42FB5,
    COLOUR_PINK = 0xFF7FD4,

    // Stone.
    COLOUR_UMBER = 0x35262F,
    COLOUR_BROWN = 0x61443F,
    COLOUR_CLAY = 0x966D52,
    COLOUR_SAND = 0xC9A06F,
    COLOUR_BONE = 0xF0D9A8,
};

// On the field each hue has one meaning. Blasts, smoke and scenery have none, so they use the stone
// and metal ramps. tests/unit/view/test_roles.c holds the sprites to this.
enum {
    COLOUR_THREAT = COLOUR_RED,          // it kills
    COLOUR_THREAT_LIGHT = COLOUR_ORANGE, // for thin lines, since red is nearly black to some eyes
    COLOUR_PLAYER_1 = COLOUR_SKY,
    COLOUR_PLAYER_2 = COLOUR_LEAF,
    COLOUR_LURE = COLOUR_VIOLET, // lead a seeker into it
    COLOUR_LURE_LIGHT = COLOUR_MAGENTA,
    COLOUR_PICKUP = COLOUR_YELLOW,
};
