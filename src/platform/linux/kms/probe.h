// Finding a screen: which card, which of its connectors, and which CRTC can feed that.
//
// A probe reads the screen's EDID over a slow wire and libdrm allocates its answers, so none of
// this is for a running frame.
#pragma once

#include "platform/linux/kms/modes.h"

enum {
    CARDS_MAX = 16,
    CARD_PATH_MAX = 256,
    CONNECTOR_NAME_MAX = 32,
};

// From least to most promising. With several cards, the most promising verdict is the one told.
typedef enum {
    CARD_MISSING,
    CARD_CANNOT_DISPLAY, // only renders, as the Pi 4's v3d does, or has no dumb buffers
    CARD_NO_SCREEN,
    CARD_FORBIDDEN,
    CARD_BUSY,
    CARD_REFUSED_MODES,
    CARD_MAYBE_SCREEN,     // composite, for one, cannot sense a television
    CARD_HAS_PANEL,        // a laptop's own, which stays connected with the lid shut
    CARD_HAS_OTHER_SCREEN, // not on the connector that the options name
    CARD_HAS_SCREEN,
} Verdict;

typedef struct {
    uint32_t connector, crtc, dpms_property;
    char name[CONNECTOR_NAME_MAX];
    int rotation; // degrees clockwise
    ModeList list;
} Output;

typedef struct {
    char path[CARD_PATH_MAX];
    Verdict verdict;
    int fd;        // -1 unless it could be opened
    Output output; // its best, if it has one
} Card;

static inline bool card_is_usable(const Card *card)
{
    return card->verdict >= CARD_MAYBE_SCREEN;
}

// The paths to try, by number from 0: the one in the options, or else /dev/dri/card*.
// False after the last.
bool card_path(char path[CARD_PATH_MAX], const DisplayOptions *options, int number);

// Opens and judges the card at card->path, or with probe_best_card the most promising one.
// Either way the caller closes it.
void probe_card(Card *card, const DisplayOptions *options);
void probe_best_card(Card *card, const DisplayOptions *options);
void card_close(Card *card);

// After a hotplug event: would a fresh start choose the same screen and modes?
bool probe_is_unchanged(const Card *card, const DisplayOptions *options);

// As the kernel spells it, such as "HDMI-A-2".
void connector_name(const drmModeConnector *connector, char name[CONNECTOR_NAME_MAX]);
