// The service menu as data: pages of rows. service.c shows them and acts on them.
#pragma once

#include "host/host.h"

typedef enum {
    ITEM_NONE,
    ITEM_PAGE,   // `target` is a PageId
    ITEM_SCREEN, // a ScreenId
    ITEM_COUNT,  // a CounterId
    ITEM_HOURS,  // a CounterId of seconds
    ITEM_PERIOD, // chooses which of the audit's counts are shown
    ITEM_ACTION, // calls `action`
    // Each of these is a list of rows. A page has at most one.
    ITEM_SETTINGS, // those that settings.def puts on this page
    ITEM_GAMES,    // a count and a mean time for each mode
    ITEM_ENTRIES,  // of the customers' menu
    ITEM_MODES,    // that the screen offers
    ITEM_MESSAGES,
} ItemKind;

typedef struct {
    ItemKind kind;
    int target;
    const char *label, *hint;
    // These may be NULL.
    void (*action)(Host *host);
    const char *question; // asked before the action
    bool (*visible)(const Host *host);
} Item;

enum {
    PAGE_ITEMS_MAX = 16
};

typedef struct {
    const char *title;
    PageId parent;
    Item items[PAGE_ITEMS_MAX];
} Page;

extern const Page service_pages[PAGE_COUNT];

// For setting up a screen: the canvas's edge, the safe area, a ring that should be round, and
// colour bars.
void test_pattern_draw(Canvas *canvas, Rect safe_area);
