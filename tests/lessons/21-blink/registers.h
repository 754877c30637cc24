/**
 * @file
 * The stand-ins for the Nano's registers. An Example's `registers` hold their values.
 */
#ifndef REGISTERS_H
#define REGISTERS_H

#include "harness.h"

/** Indices into `Example.registers`. */
enum { B_DIRECTIONS, B_LEVELS, D_DIRECTIONS, D_LEVELS, D_READINGS, REGISTER_COUNT };

/** The bits of D8 and D5. */
enum { LED_MASK = 0x01, ENTER_MASK = 0x20, BINARY_SIZE = 9 };

void writeBinary(char text[BINARY_SIZE], int byte);

/** Gives the registers an example's values. */
void loadRegisters(const Example *example);

/** Makes the registers, before and after, the answer. The example gets their new values. */
void answerWithRegisters(Example *example);

/** For an oracle: does the same with an example whose registers have been changed. */
void answerWithChange(Example *example, const Example *changed);

/** Gives a register as it was before the call, and as the student's function left it. */
int getBefore(const Trial *trial, int index);
int getAfter(const Trial *trial, int index);

/** Gives the bits of a register that the student's function left wrong. */
int findWrongBits(const Trial *trial, int index);

extern const Diagnosis SET_UP_DIAGNOSES[];
extern const Diagnosis LED_DIAGNOSES[];
extern const Diagnosis ENTER_DIAGNOSES[];

#endif
