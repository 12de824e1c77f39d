#include "core/checksum.h"

#define POLYNOMIAL 0xEDB88320U

uint32_t checksum_add(uint32_t sum, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    sum = ~sum;
    while (size-- > 0) {
        sum ^= *next++;
        for (int bit = 0; bit < 8; bit++)
            sum = (sum >> 1) ^ (sum & 1 ? POLYNOMIAL : 0);
    }
    return ~sum;
}
