// What firmware/storage uses of avr-libc's header.
#ifndef AVR_EEPROM_H
#define AVR_EEPROM_H

#include <string.h>

#include "drawn_board.h"

// NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses)
#define CELL_AT(address) &drawnBoard.eeprom[(uintptr_t)(address)]
#define eeprom_read_block(bytes, address, size) memcpy(bytes, CELL_AT(address), size)
#define eeprom_update_block(bytes, address, size) memcpy(CELL_AT(address), bytes, size)

#define READ_AS(type, address) *(type *)eeprom_read_block(&(type){0}, address, sizeof(type))
#define UPDATE_AS(type, address, value) eeprom_update_block(&(type){value}, address, sizeof(type))
#define eeprom_read_byte(address) READ_AS(uint8_t, address)
#define eeprom_read_word(address) READ_AS(uint16_t, address)
#define eeprom_read_dword(address) READ_AS(uint32_t, address)
#define eeprom_update_byte(address, value) UPDATE_AS(uint8_t, address, value)
#define eeprom_update_word(address, value) UPDATE_AS(uint16_t, address, value)
#define eeprom_update_dword(address, value) UPDATE_AS(uint32_t, address, value)
// NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses)

#endif
