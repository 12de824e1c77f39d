// What the panel remembers between ticks, as bytes for a save state. It is for a driver whose
// devices never come or go, and it leaves out the pointers, so it is the same on every processor.
#include "platform/controls/panel/state.h"

#include "core/padding.h"

#include <stddef.h>
#include <string.h>

#define DEVICE_STATE_START offsetof(Device, seat)
#define DEVICE_STATE_END (offsetof(Device, on_wasd) + sizeof(bool))
_Static_assert(sizeof(Device) - DEVICE_STATE_END < _Alignof(Device), "on_wasd is the last member");
#define PANEL_STATE_START offsetof(Panel, players)
#define PANEL_STATE_END (offsetof(Panel, hotkeys) + sizeof(HotkeyWatch))
_Static_assert(sizeof(Panel) - PANEL_STATE_END < _Alignof(Panel), "hotkeys is the last member");

// One walk serves for measuring, saving and loading. At most one of the two is set.
typedef struct {
    ByteWriter *writer;
    ByteReader *reader;
    size_t size;
} Walk;

static void visit(Walk *walk, void *bytes, size_t size)
{
    walk->size += size;
    if (walk->writer)
        bytes_put_block(walk->writer, bytes, size);
    if (walk->reader)
        memcpy(bytes, bytes_get_block(walk->reader, size), size);
}

static size_t walk_panel(Walk walk)
{
    FOR_EACH_DEVICE (device, &panel.list) {
        visit(&walk, &device->caps.held, sizeof device->caps.held);
        visit(&walk, device->caps.axes, sizeof device->caps.axes);
        visit(&walk, (char *)device + DEVICE_STATE_START, DEVICE_STATE_END - DEVICE_STATE_START);
        for (int player = 0; player < PLAYER_COUNT; player++) {
            bool used_last = panel.last_used[player] == device;
            visit(&walk, &used_last, sizeof used_last);
            if (used_last || panel.last_used[player] == device)
                panel.last_used[player] = used_last ? device : NULL;
        }
    }
    visit(&walk, (char *)&panel + PANEL_STATE_START, PANEL_STATE_END - PANEL_STATE_START);
    return walk.size;
}

size_t panel_snapshot_size(void)
{
    return walk_panel((Walk){0});
}

UNOPTIMISED void panel_save(ByteWriter *writer)
{
    CLEAR_PADDING(Panel, &panel);
    walk_panel((Walk){.writer = writer});
}

// Configuring may release keys, so it comes before they are loaded.
void panel_load(ByteReader snapshot, const InputOptions *options)
{
    panel_configure(options);
    walk_panel((Walk){.reader = &snapshot});
}
