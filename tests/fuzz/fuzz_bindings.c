// Bindings that load name real players and actions, and load the same once written again.
#include "fuzz/fuzz.h"

#include "platform/bindings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bindings bindings = {0}, again = {0};
    if (!bindings_read(&bindings, &(ByteReader){.data = data, .size = size}))
        return 0;
    for (int i = 0; i < bindings.count; i++)
        require(bindings.list[i].player < PLAYER_COUNT && bindings.list[i].action < ACTION_COUNT);

    uint8_t bytes[BINDINGS_BYTES_MAX];
    ByteWriter writer = {.data = bytes, .size = sizeof bytes};
    bindings_write(&bindings, &writer);
    require(bindings_read(&again, &(ByteReader){.data = bytes, .size = writer.at}));
    require(again.count == bindings.count &&
            memcmp(again.list, bindings.list, again.count * sizeof(Binding)) == 0);
    return 0;
}
