// Where the owner is in the service menu, which outlasts a visit to one of its other screens.
#pragma once

#include "machine/screen.h"

typedef struct {
    ScreenId opened_from;
    PageId page, first_page;
    int cursors[PAGE_COUNT];
    bool asking; // whether to go ahead with `asked_item` of the page
    int asked_item;
    bool shows_lifetime; // on the audit's pages
} ServiceState;
