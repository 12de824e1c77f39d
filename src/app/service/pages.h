// The service menu as data: pages of rows. service.c shows them and acts on them.
#pragma once

#include "app/app.h"

typedef enum {
    ITEM_NONE,
    ITEM_PAGE,    // `target` is a PageId
    ITEM_SCREEN,  // a ScreenId
    ITEM_HELPED,  // the same, but shown only where there are helpers
    ITEM_SETTING, // a SettingId
    ITEM_COUNT,   // a BookId
    ITEM_HOURS,   // a BookId of seconds
    ITEM_GAMES,   // a count for each mode
    ITEM_ACTION,  // calls `action`
    ITEM_MODES,   // a row for each that the screen offers
    ITEM_MESSAGES,
} ItemKind;

typedef struct {
    ItemKind kind;
    int target;
    const char *label; // a setting brings its own
    const char *hint;
    void (*action)(App *app);
} Item;

enum {
    PAGE_ITEMS_MAX = 16
};

typedef struct {
    const char *title;
    PageId parent;
    const char *question; // if it asks one, it opens on "no" and closes after its action
    Item items[PAGE_ITEMS_MAX];
} Page;

extern const Page service_pages[PAGE_COUNT];
