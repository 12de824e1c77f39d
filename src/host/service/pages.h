// The service menu as data: pages of rows. service.c shows them and acts on them.
#pragma once

#include "host/host.h"

typedef enum {
    ITEM_NONE,
    ITEM_PAGE,    // `target` is a PageId
    ITEM_SCREEN,  // a ScreenId
    ITEM_SETTING, // a SettingId
    ITEM_COUNT,   // a CounterId
    ITEM_HOURS,   // a CounterId of seconds
    ITEM_PERIOD,  // chooses which of the audit's counts are shown
    ITEM_ACTION,  // calls `action`
    // Each of these is a list of rows, and is the last item of its page.
    ITEM_GAMES,   // a count and a mean time for each mode
    ITEM_ENTRIES, // of the customers' menu
    ITEM_MODES,   // that the screen offers
    ITEM_MESSAGES,
} ItemKind;

typedef struct {
    ItemKind kind;
    int target;
    const char *label; // a setting brings its own
    const char *hint;
    // These may be NULL.
    void (*action)(Host *host);
    const char *question; // asked before the action
    bool (*shown)(const Host *host);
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
