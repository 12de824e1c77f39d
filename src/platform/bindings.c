#include "platform/bindings.h"

#include "platform/controls/devices/capabilities.h"

enum {
    BINDINGS_VERSION = 1
};

const Binding *bindings_find(const Bindings *bindings, DeviceId device, Control control)
{
    for (int i = 0; i < bindings->count; i++)
        if (bindings->list[i].device == device && bindings->list[i].control == control)
            return &bindings->list[i];
    return NULL;
}

bool bindings_set(Bindings *bindings, Binding binding)
{
    const Binding *old = bindings_find(bindings, binding.device, binding.control);
    if (!old && bindings->count == BINDINGS_MAX)
        return false;
    bindings->list[old ? old - bindings->list : bindings->count++] = binding;
    return true;
}

void bindings_write(const Bindings *bindings, ByteWriter *writer)
{
    bytes_put(writer, BINDINGS_VERSION, 1);
    bytes_put(writer, (uint32_t)bindings->count, 1);
    for (int i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->list[i];
        bytes_put(writer, binding->device, 4);
        bytes_put(writer, binding->control, 2);
        bytes_put(writer, binding->player, 1);
        bytes_put(writer, binding->action, 1);
    }
}

bool bindings_read(Bindings *bindings, ByteReader *reader)
{
    if (bytes_get(reader, 1) != BINDINGS_VERSION)
        return false;
    Bindings read = {0};
    for (uint32_t left = bytes_get(reader, 1); left > 0; left--) {
        Binding binding;
        binding.device = bytes_get(reader, 4);
        binding.control = (Control)bytes_get(reader, 2);
        binding.player = (uint8_t)bytes_get(reader, 1);
        binding.action = (uint8_t)bytes_get(reader, 1);
        if (binding.control >= CONTROL_COUNT || binding.player >= PLAYER_COUNT ||
            binding.action >= ACTION_COUNT || !bindings_set(&read, binding))
            return false;
    }
    if (!reader->overrun)
        *bindings = read;
    return !reader->overrun;
}
