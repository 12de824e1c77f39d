// How the emulated game tells the counter about its frames: by system calls that it makes for no
// other reason. These are ARM's numbers for them.
#pragma once

enum {
    MARK_FRAME_START = 20, // getpid
    MARK_FRAME_END = 64,   // getppid
};
