// Where the editor's work goes. The worker writes it: to its file when asked, and after every
// change to a draft beside it, so that not even a power cut loses work. Saving removes the draft.
#pragma once

#include "app/editor/document.h"

// `on_disk` is false for a stage that has no file yet.
void stage_file_open(const char *path, const StageText *text, bool on_disk);
// Once a tick. Says so in a notice when a write fails.
void stage_file_step(const StageText *text);
void stage_file_save(void);
// Gives up the unsaved work.
void stage_file_discard(void);

bool stage_file_is_saved(const StageText *text);
// False once all that was asked for has been done, or has failed.
bool stage_file_is_busy(void);
const char *stage_file_name(void);
