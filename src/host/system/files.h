// The owner's stages, waves and replays as lists, and deleting from them. files_page.c shows them.
#pragma once

#include "host/host.h"

// Once a tick, on any screen, so that a deletion is seen through even if the page is left.
void files_step(Host *host);
// Has the folders listed again.
void files_refresh(Host *host);

// Of FILES_STAGES or FILES_REPLAYS.
int files_count(const Host *host, FilesView list);
void files_get(const Host *host, FilesView list, int index, OwnFile *file);

// True while anything is being copied, deleted or listed.
bool files_are_busy(const Host *host);
// Its outcome becomes the task's news. A replay's score stays in its top ten.
void files_delete(Host *host, const OwnFile *file);
