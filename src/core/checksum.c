#include "core/checksum.h"

// What four steps of the polynomial 0xEDB88320 make of each value of the low four bits.
static const uint32_t remainders[16] = {
    0x00000000, 0x1DB71064, 0x3B6E20C8, 0x26D930AC, 0x76DC4190, 0x6B6B51F4, 0x4DB26158, 0x5005713C,
    0xEDB88320, 0xF00F9344, 0xD6D6A3E8, 0xCB61B38C, 0x9B64C2B0, 0x86D3D2D4, 0xA00AE278, 0xBDBDF21C,
};

uint32_t checksum_add(uint32_t sum, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    sum = ~sum;
    while (size-- > 0) {
        sum ^= *next++;
        sum = (sum >> 4) ^ remainders[sum & 0xF];
        sum = (sum >> 4) ^ remainders[sum & 0xF];
    }
    return ~sum;
}

// The difference between the two sums is that of the bad byte, stepped on once for each later bit.
// Stepping it back finds the place where it is a single byte again.
bool checksum_mend_byte(uint8_t *bytes, size_t size, uint32_t expected)
{
    const uint32_t polynomial = remainders[8];
    uint32_t difference = checksum_add(0, bytes, size) ^ expected;
    while (size-- > 0) {
        for (int bit = 0; bit < 8; bit++)
            difference = difference >> 31 ? (difference ^ polynomial) << 1 | 1 : difference << 1;
        if (difference <= UINT8_MAX) {
            bytes[size] ^= (uint8_t)difference;
            return true;
        }
    }
    return false;
}
