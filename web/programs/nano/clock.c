// Time passes only while the firmware dozes. When the page's share of it is used up, the program is
// put aside as it is, and goes on at the next call of `resume`.
#include "clock.h"

#include "blink.h"
#include "cursor.h"
#include "drawn_board.h"
#include "guarded.h"

enum { MOST_MS_AWAKE = 500, LOOKS_PER_MS = 100 };

DrawnBoard drawnBoard;
volatile uint8_t DDRB, PORTB, DDRD, PORTD, PIND;

static uint32_t milliseconds = UINT32_MAX - ROLL_OVER_MS + 1;
static int msLeft, looks;

/** Gives the next share of time. */
IMPORT(awaitPage) int awaitPage(void);

// The linker calls a `main` without parameters by this name.
int runFirmware(void) __asm__("__main_void");

EXPORT(resume) void resume(void);
EXPORT(findBoard) DrawnBoard *findBoard(void);
EXPORT(findShelf) void *findShelf(void);

/** Without its pull-up, an open contact reads as closed. */
static void readPins(void) {
    bool isOpen = (drawnBoard.controls >> ARROW_COUNT & 1) == 0;
    PIND = (uint8_t)(isOpen ? PORTD : PORTD & ~(1 << ENTER_BIT));
}

void resume(void) {
    runFirmware();
    // A chip whose main has returned just stands there.
    while (true) {
        doze();
    }
}

DrawnBoard *findBoard(void) {
    return &drawnBoard;
}

/** Gives the place on which Asyncify keeps the program while it is put aside. */
void *findShelf(void) {
    static struct {
        char *start, *end;
        char room[16384];
    } shelf = {shelf.room, shelf.room + sizeof shelf.room, {0}};
    return &shelf;
}

__attribute__((constructor)) static void powerOn(void) {
    allowTime(MOST_MS_AWAKE);
}

void startClock(void) {
    readPins();
}

uint32_t readMilliseconds(void) {
    noteLook();
    return milliseconds;
}

void doze(void) {
    drawnBoard.isLedOn = DDRB & PORTB & 1 << LED_BIT;
    if (msLeft == 0) {
        msLeft = awaitPage();
    }
    msLeft--;
    milliseconds++;
    looks = 0;
    readPins();
    allowTime(MOST_MS_AWAKE);
}

void noteLook(void) {
    if (++looks > LOOKS_PER_MS) {
        doze();
    }
}
