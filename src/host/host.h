// The host: the machine, and everything that joins it to a computer. It feeds the machine its
// input, carries out what it asks for, and runs the owner's screens, which work with devices and
// files.
//
// Nothing in this folder keeps state of its own, so a Host can be stopped, zeroed and started
// again.
#pragma once

#include "gfx/layout.h"
#include "gfx/present.h"
#include "host/editor/state.h"
#include "host/files/archive.h"
#include "host/files/playback.h"
#include "host/files/recording.h"
#include "host/files/stage_list.h"
#include "host/options.h"
#include "host/service/state.h"
#include "host/states/state.h"
#include "host/system/state.h"
#include "machine/machine.h"
#include "platform/platform.h"

// What the main loop measures.
typedef struct {
    uint64_t frames;
    uint32_t missed_flips;
    int microseconds; // that the last frame took to step, draw and present
    // Over the last whole second.
    int frames_a_second, mean_microseconds, worst_microseconds, resident_kb;
    struct {
        int64_t started, microseconds;
        int frames, worst;
    } this_second;
} Meter;

// The main loop's way from the canvas to the screen.
typedef struct {
    VideoMode screen;
    Surface last_shown;
    Presenter presenter;
    Canvas canvas;
} Picture;

// Large: keep it static. Only the pages that are used cost memory, so never assign a big member
// whole.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, grouped by meaning
typedef struct Host {
    Machine machine;
    Options options;
    const Platform *platform;

    Archive archive;
    Recording recording;
    Timeline timeline; // in its place, where there are save states
    Playback playback;
    StageList stages;
    StageLoader stage_loader;
    LoadKind loading; // the machine's request that is being worked on
    bool astray;      // the replay of --replay, and it has been said

    ServiceState service;
    const Bindings *bindings_on_trial; // in force instead of the saved ones; may be NULL
    System system;
    Editor editor;

    Meter meter;
    bool draws; // a headless run need not
    Layout layout;
    Canvas *canvas;
    Picture picture;
} Host;

// Like a Screen, whose other fields are in machine/screens.def.
typedef struct {
    int idle_seconds;
    void (*enter)(Host *host);
    void (*describe)(Host *host);
    Route (*step)(Host *host);
    void (*draw)(const Host *host);
    Route (*abandon)(Host *host);
} HostScreen;

// NULL for a screen of the machine's own.
extern const HostScreen *const host_screens[SCREEN_COUNT];

// Starts the machine, once there is a canvas.
void host_start(Host *host);
// One tick, with the machine's `input` filled in.
void host_step(Host *host);
void host_draw(const Host *host);
void host_go(Host *host, Route route);

// F3: frame rate, frame time, pool use and memory.
void overlay_draw(const Host *host);

// effects.c carries out what the machine asks for (machine/requests.h), and hands it the results.
// After anything that may have changed the machine. It never blocks.
void effects_perform(Host *host);
// Gives the machine the text that the stage loader has read.
void effects_hand_over_stage(Host *host);
