// What firmware/storage uses of avr-libc's header.
#ifndef UTIL_CRC16_H
#define UTIL_CRC16_H

#include <stdint.h>

// NOLINTNEXTLINE(readability-identifier-naming,bugprone-reserved-identifier)
static inline uint16_t _crc_xmodem_update(uint16_t checksum, uint8_t byte) {
    unsigned bits = checksum ^ (unsigned)byte << 8;
    for (int i = 0; i < 8; i++) {
        bits = bits << 1 ^ (bits & 0x8000 ? 0x1021 : 0);
    }
    return (uint16_t)bits;
}

#endif
