// How the emulated game tells the counter about its frames: by a system call that it makes for no
// other reason, with a Mark and its numbers as the arguments.
#pragma once

enum {
    MARK_CALL = 64, // getppid, on ARM
    ROWS_MAX = 64,
};

typedef enum {
    MARK_START,
    MARK_END,
    MARK_FILE,  // a row: the last frame belongs to it
    MARK_PRINT, // a row, its Budget, and whether the screen is turned: finishes its line
} Mark;

typedef enum {
    BUDGET_USUAL,
    BUDGET_SWARM,
} Budget;
