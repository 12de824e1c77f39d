// Starts a thread that takes no signals but its own faults, so that requests to quit or to switch
// console always reach the main thread.
#pragma once

#include <pthread.h>
#include <stdbool.h>

bool thread_start(pthread_t *thread, void *(*run)(void *));
