// Where the owner is in the service menu, which outlasts a visit to one of its other screens.
#pragma once

#include "machine/screen.h"

typedef enum {
    PAGE_MAIN,
    PAGE_COINS,
    PAGE_AUDIT,
    PAGE_AUDIT_GAMES,
    PAGE_SCORES,
    PAGE_GAMES,
    PAGE_ENTRIES,
    PAGE_PUBLIC,
    PAGE_SOUND,
    PAGE_SCREEN,
    PAGE_MODES,
    PAGE_CONTROLS,
    PAGE_BACKUPS,
    PAGE_MESSAGES,
    PAGE_COUNT,
} PageId;

typedef struct {
    ScreenId opened_from;
    PageId page;
    int cursors[PAGE_COUNT];
    bool asking; // whether to go ahead with `asked_item` of the page
    int asked_item;
    bool shows_lifetime; // on the audit's pages
} ServiceState;
