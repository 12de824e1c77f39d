// The owner's stages, waves and replays as lists, and deleting from them. files_page.c shows them.
#pragma once

#include "app/app.h"

// Once a tick, on any screen, so that a deletion is seen through even if the page is left.
void files_step(App *app);
// Has the folders listed again.
void files_refresh(App *app);

// Of FILES_STAGES or FILES_REPLAYS.
int files_count(const App *app, FilesView list);
void files_get(const App *app, FilesView list, int index, OwnFile *file);

// True while anything is being copied, deleted or listed.
bool files_are_busy(const App *app);
// Its outcome becomes the chore's news. A replay's score stays in its top ten.
void files_delete(App *app, const OwnFile *file);
