// Our buffers on a screen: setting the mode, showing each frame, and putting back what was there.
//
// This uses the legacy KMS calls. They work on every driver and allocate nothing, whereas
// drmModeAtomicCommit allocates on every call.
#pragma once

#include "platform/linux/kms/buffer.h"
#include "platform/linux/kms/probe.h"

typedef struct {
    uint32_t sequence; // stays 0 on a driver with no real vblank
    int64_t time;      // nanoseconds on the monotonic clock
} Vblank;

typedef struct {
    Card card;
    drmModeCrtc *console; // what the CRTC showed before
    drmModeModeInfo mode;
    PixelFormat format;
    Buffer buffers[SURFACE_BUFFERS];
    int back;           // the buffer to draw in
    bool uploads;       // the screen shows a copy, which the driver updates when told to
    bool always_shown;  // the firmware's one buffer, which needs neither upload nor flip
    bool flip_pending;  // both buffers are the screen's until the next vblank
    bool off;           // the screen is in standby, and takes no frames
    Vblank shown;       // when the last flip took effect
    int failing_frames; // in a row
} Scanout;

// Both may block for a second or more. After a failure card.verdict says why; closing is harmless.
bool scanout_open(Scanout *scanout, const DisplayOptions *options);
void scanout_close(Scanout *scanout);
// Puts the screen in standby or wakes it (DPMS), which blocks too. One that refuses stays lit.
void scanout_set_power(Scanout *scanout, bool on);

static inline bool scanout_is_open(const Scanout *scanout)
{
    return scanout->card.fd >= 0;
}

// Its epoch is left at zero.
Surface scanout_back_buffer(const Scanout *scanout);
void scanout_show(Scanout *scanout, const Damage *damage);
// Sleeps until a pending flip is done, but for a few frames at most. True if `shown` is new.
bool scanout_await_flip(Scanout *scanout);

// The card has gone or has stopped taking frames, and only opening it again can help.
bool scanout_is_lost(const Scanout *scanout);
