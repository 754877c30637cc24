#include "blink.h"
#include "registers.h"

/** The bit of each register that belongs to this lesson's pins. */
static const int OWN_BITS[REGISTER_COUNT] = {LED_MASK, LED_MASK, ENTER_MASK, ENTER_MASK, 0};

static int findChangedBits(const Trial *trial, int index) {
    return getBefore(trial, index) ^ getAfter(trial, index);
}

static int findDisturbedBits(const Trial *trial, int index) {
    return findChangedBits(trial, index) & ~OWN_BITS[index];
}

static bool isOwnBitWrong(const Trial *trial, int index) {
    return (findWrongBits(trial, index) & OWN_BITS[index]) != 0;
}

static bool holdsForSome(const Trial *trial, bool (*test)(const Trial *trial, int index)) {
    for (int i = 0; i < REGISTER_COUNT; i++) {
        if (test(trial, i)) {
            return true;
        }
    }
    return false;
}

static bool hasChanged(const Trial *trial, int index) {
    return findChangedBits(trial, index) != 0;
}

static bool hasLostOnes(const Trial *trial, int index) {
    return (findDisturbedBits(trial, index) & getBefore(trial, index)) != 0;
}

static bool hasGainedOnes(const Trial *trial, int index) {
    return (findDisturbedBits(trial, index) & getAfter(trial, index)) != 0;
}

static bool hasOneStrayBit(const Trial *trial, int index) {
    int bits = findDisturbedBits(trial, index);
    return bits != 0 && (bits & (bits - 1)) == 0;
}

static bool changedARegister(const Trial *trial) {
    return holdsForSome(trial, hasChanged);
}

static bool changedNothing(const Trial *trial) {
    return !changedARegister(trial);
}

static bool clearedOtherBits(const Trial *trial) {
    return holdsForSome(trial, hasLostOnes);
}

static bool setOtherBits(const Trial *trial) {
    return holdsForSome(trial, hasGainedOnes);
}

static bool changedWrongBit(const Trial *trial) {
    return holdsForSome(trial, hasOneStrayBit) && holdsForSome(trial, isOwnBitWrong);
}

static bool wroteReadings(const Trial *trial) {
    return hasChanged(trial, D_READINGS);
}

static bool usedNumberAsMask(const Trial *trial) {
    return findChangedBits(trial, D_LEVELS) == ENTER_BIT ||
           findChangedBits(trial, D_DIRECTIONS) == ENTER_BIT;
}

static bool usedOtherPort(const Trial *trial) {
    return (isOwnBitWrong(trial, B_DIRECTIONS) &&
            findDisturbedBits(trial, D_DIRECTIONS) == LED_MASK) ||
           (isOwnBitWrong(trial, B_LEVELS) && findDisturbedBits(trial, D_LEVELS) == LED_MASK) ||
           (isOwnBitWrong(trial, D_LEVELS) && findDisturbedBits(trial, B_LEVELS) == ENTER_MASK);
}

static bool undidOutput(const Trial *trial) {
    return isOwnBitWrong(trial, B_DIRECTIONS) && hasChanged(trial, B_DIRECTIONS);
}

static bool isLedDirectionWrong(const Trial *trial) {
    return isOwnBitWrong(trial, B_DIRECTIONS);
}

static bool isLedLevelWrong(const Trial *trial) {
    return isOwnBitWrong(trial, B_LEVELS);
}

static bool isEnterDirectionWrong(const Trial *trial) {
    return isOwnBitWrong(trial, D_DIRECTIONS);
}

static bool isPullUpOff(const Trial *trial) {
    return isOwnBitWrong(trial, D_LEVELS);
}

// clang-format off
#define WRITE_DIAGNOSES                                                                            \
    {"writes-pin-register", THIS_CALL, NULL, wroteReadings,                                        \
     "You changed PIND, which is only for reading. Which register sets a pin's level, or its "     \
     "pull-up?"},                                                                                  \
    {"wrong-port", THIS_CALL, NULL, usedOtherPort,                                                 \
     "The right bit has changed, but in the other port. Which port has D8, and which has D5?"},    \
    {"wrong-bit", THIS_CALL, NULL, changedWrongBit,                                                \
     "A bit of another pin has changed, and one of yours is wrong. Bits count from 0, from the "   \
     "right: where is the 1 in your mask?"},                                                       \
    {"clears-other-bits", THIS_CALL, NULL, clearedOtherBits,                                       \
     "Bits of other pins have gone from 1 to 0. Work your line out on paper: what keeps the "      \
     "other seven bits as they were?"},                                                            \
    {"sets-other-bits", THIS_CALL, NULL, setOtherBits,                                             \
     "Bits of other pins have gone from 0 to 1. Write your mask in binary: what does your "        \
     "operator do with each of its ones?"}
// clang-format on

const Diagnosis SET_UP_DIAGNOSES[] = {
    {"changes-nothing", EVERY_CALL, NULL, changedNothing,
     "No register ever changes. Do you store your results, and in the header's own registers?"},
    {"number-as-mask", THIS_CALL, NULL, usedNumberAsMask,
     "Bits 0 and 2 have changed, and 00000101 is the number 5. What is the difference between a "
     "bit's number and its mask?"},
    WRITE_DIAGNOSES,
    {"flips-bits", THIS_CALL, NULL, undidOutput,
     "D8 was an output already, and you made it an input. Does your operator set a bit, or flip "
     "it?"},
    {"led-not-an-output", THIS_CALL, NULL, isLedDirectionWrong,
     "D8 is an input afterwards, so it cannot drive the LED. Which bit of which register makes it "
     "an output?"},
    {"led-left-on", THIS_CALL, NULL, isLedLevelWrong,
     "The LED is on afterwards. Whatever the registers held before, what makes sure that it is "
     "off?"},
    {"button-is-an-output", THIS_CALL, NULL, isEnterDirectionWrong,
     "D5 is an output afterwards, so a press could short it to ground. Whatever the registers "
     "held before, what makes it an input?"},
    {"no-pull-up", THIS_CALL, NULL, isPullUpOff,
     "D5's pull-up is off afterwards, so the pin would float. Which register turns it on for an "
     "input?"},
    END_OF_DIAGNOSES,
};

static bool flippedTheLed(const Trial *trial) {
    return findChangedBits(trial, B_LEVELS) == LED_MASK;
}

static bool changedLedDirection(const Trial *trial) {
    return findChangedBits(trial, B_DIRECTIONS) == LED_MASK;
}

static bool didTheOpposite(const Trial *trial) {
    return findWrongBits(trial, B_LEVELS) == LED_MASK;
}

static bool isAskedForLight(const Trial *trial) {
    return trial->example.isOn != 0;
}

const Diagnosis LED_DIAGNOSES[] = {
    {"changes-nothing", EVERY_CALL, NULL, changedNothing,
     "No register ever changes. What is your mask, in binary, and where do you store the result?"},
    {"led-inverted", EVERY_CALL, NULL, didTheOpposite,
     "The LED always does the opposite of what is asked. At which level does it shine, and which "
     "bit stands for that?"},
    {"changes-direction", THIS_CALL, NULL, changedLedDirection,
     "You changed D8's direction. It should stay an output: which register holds its level?"},
    WRITE_DIAGNOSES,
    {"flips-the-led", THIS_CALL, isLedLevelWrong, flippedTheLed,
     "The LED was as it should be already, and you changed it. Should what you write depend on "
     "what it was before?"},
    {"led-stays-off", THIS_CALL, isAskedForLight, isLedLevelWrong,
     "The LED stays off. Which operator can turn a 0 into a 1, and does a later line undo it?"},
    {"led-stays-on", THIS_CALL, NULL, isLedLevelWrong,
     "The LED stays on. Which operator can turn a 1 into a 0, and what mask does it need?"},
    END_OF_DIAGNOSES,
};

static bool testsMaskFive(const Trial *trial) {
    return saidTrue(trial) == ((getBefore(trial, D_READINGS) & ENTER_BIT) == 0);
}

static bool isAnyCall(const Trial *trial) {
    (void)trial;
    return true;
}

const Diagnosis ENTER_DIAGNOSES[] = {
    {"changes-a-register", THIS_CALL, NULL, changedARegister,
     "A register has changed, though this function should only look. Is there an = in your "
     "test that stores something?"},
    {"pull-up-polarity", EVERY_CALL, NULL, saidTheOpposite,
     "Your answer is always the opposite of the right one. The button joins the pin to ground: "
     "what does the pin read while it is pressed?"},
    {"never-pressed", EVERY_CALL, NULL, saidFalse,
     "You always say false. Do you read the register that follows the pin? Which two numbers can "
     "your mask leave of it, and is the & worked out before the comparison?"},
    {"always-pressed", EVERY_CALL, NULL, saidTrue,
     "You always say true. Do you read the register that follows the pin? Which two numbers can "
     "your mask leave of it, and is the & worked out before the comparison?"},
    {"number-as-mask", EVERY_CALL, NULL, testsMaskFive,
     "Your answers follow bits 0 and 2, and 00000101 is the number 5. What is the difference "
     "between a bit's number and its mask?"},
    // An answer that depends on bit 5 alone is right, or else fits one of the three above.
    {"other-pins-matter", EVERY_CALL, NULL, isAnyCall,
     "Your answer depends on something other than bit 5 of PIND. How do you pick out that bit, and "
     "no other?"},
    END_OF_DIAGNOSES,
};
