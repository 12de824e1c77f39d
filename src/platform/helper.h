// A program that does what the game should not do itself, such as mounting a stick. The card image
// has some, in the folder that $HEATLOCK_HELPERS names. They are spoken to in lines of text.
//
// Nothing here waits: the worker starts the program, and its lines are read as they come.
#pragma once

#include "platform/storage.h"
#include "platform/worker.h"

#include <sys/types.h>

enum {
    HELPER_LINE_MAX = 512, // bytes; the rest of a longer line is dropped
    HELPER_VERB_MAX = 16,
    HELPER_ARGUMENT_MAX = 4096,
};

// A zeroed Helper is idle.
typedef struct {
    Job job;
    // The worker's while the job is busy.
    char path[STORAGE_PATH_MAX], verb[HELPER_VERB_MAX], argument[HELPER_ARGUMENT_MAX];
    pid_t process; // 0 once it has ended, or if it would not start
    int socket;    // its standard input and output

    char line[HELPER_LINE_MAX];
    int line_length;
} Helper;

bool helpers_exist(void);

// Runs `name verb argument`; either may be empty. False if the last run has not ended.
bool helper_start(Helper *helper, const char *name, const char *verb, const char *argument);
// Stays true until `helper_read` has given every line and found the program gone.
bool helper_is_running(const Helper *helper);

// The next whole line, valid until the next call, or NULL if there is none yet.
const char *helper_read(Helper *helper);
void helper_tell(Helper *helper, const char *line);
// The program finds its input at an end and its output refused. It is never killed, as it may be
// writing to a drive.
void helper_dismiss(Helper *helper);
// For the end of the game: dismisses it, and does not wait.
void helper_close(Helper *helper);

// What follows `word` and a space at the start of `line`, or NULL if it starts otherwise.
const char *helper_after(const char *line, const char *word);
