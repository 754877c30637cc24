// make flash: the real avrdude against a simulated bootloader, and a stand-in for what that lacks.
#include <avr_uart.h>
#include <fcntl.h>
#include <poll.h>
#include <sim_hex.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hex.h"
#include "rig.h"

enum { BOOTLOADER_START = 0x7800 };

static int line;
static bool isReceiverFull;

static void passOn(avr_irq_t *irq, uint32_t value, void *context) {
    (void)irq;
    (void)context;
    ck_assert_int_eq(write(line, &(uint8_t){(uint8_t)value}, 1), 1);
}

static void noteRoom(avr_irq_t *irq, uint32_t value, void *isFull) {
    (void)irq;
    isReceiverFull = value != 0 && isFull != NULL;
}

static avr_irq_t *findUart(const Chip *chip, int which) {
    return avr_io_getirq(chip->avr, AVR_IOCTL_UART_GETIRQ('0'), which);
}

static void openBoard(Chip *chip) {
    const char *found =
        expectStatus(0, "find /usr/share/arduino -name ATmegaBOOT_168_atmega328.hex");
    ck_assert(openChip(chip, makePath("%.*s", measureLine(found), found).text));
    chip->avr->pc = chip->avr->reset_pc = BOOTLOADER_START;
    chip->avr->codeend = chip->avr->flashend;
    avr_regbit_set(chip->avr, chip->avr->reset_flags.extrf);
    avr_irq_register_notify(findUart(chip, UART_IRQ_OUTPUT), passOn, NULL);
    avr_irq_register_notify(findUart(chip, UART_IRQ_OUT_XON), noteRoom, NULL);
    avr_irq_register_notify(findUart(chip, UART_IRQ_OUT_XOFF), noteRoom, chip);
    line = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    ck_assert(line >= 0 && grantpt(line) == 0 && unlockpt(line) == 0);
    // Held open, so that the line outlasts avrdude's closing it.
    ck_assert_int_ge(open(ptsname(line), O_RDWR | O_NOCTTY), 0);
    expectStatus(0, "mkdir dev && ln -s %s dev/ttyUSB0", ptsname(line));
}

/** The chip runs only for a while after each byte, or the bootloader would tire of waiting. */
static int serveUntilEnded(Chip *chip, pid_t uploader) {
    int status = 0;
    for (int patience = 0; waitpid(uploader, &status, WNOHANG) == 0;) {
        uint8_t byte = 0;
        if (!isReceiverFull && read(line, &byte, 1) == 1) {
            avr_raise_irq(findUart(chip, UART_IRQ_INPUT), byte);
            patience = 500;
        } else if (patience > 0) {
            runChip(chip, CYCLES_PER_MILLISECOND / 10);
            patience--;
        } else {
            poll(&(struct pollfd){.fd = line, .events = POLLIN}, 1, 20);
        }
    }
    return status;
}

START_TEST(avrdude_puts_the_game_into_a_simulated_board) {
    static Chip chip;
    openBoard(&chip);
    // Past the greeting of the bootloader's LED.
    runChip(&chip, 250 * CYCLES_PER_MILLISECOND);
    pid_t uploader = fork();
    if (uploader == 0) {
        execl("/bin/sh", "sh", "-c", "INAROW_DEVICES=dev build/inarow flash >output 2>&1", NULL);
        _exit(1);
    }
    ck_assert_msg(serveUntilEnded(&chip, uploader) == 0, "%s", readText("output"));
    ASSERT_HAS(readText("output"), "Done.");
    uint32_t size = 0;
    uint32_t start = 0;
    const uint8_t *code = read_ihex_file("build/firmware/nano-matrix.hex", &size, &start);
    ck_assert_uint_gt(size, 8000);
    ck_assert_msg(memcmp(chip.avr->flash, code, size) == 0, "The flash differs from the hex file");
}
END_TEST

#define SILENT "echo 'avrdude error: programmer is not responding'; exit 1"
#define CHIP(bytes)                                                                                \
    "echo 'avrdude: device signature = 0x" bytes                                                   \
    "'; echo 'avrdude main() error: expected signature for ATmega328P is 1E 95 0F'; exit 1"

static const struct {
    const char *preparation, *avrdude;
    int status;
    const char *message;
} BOARDS[] = {
    {"rm dev/*", "exit 0", 2, "another cable"},
    {"rm dev/*; export WSL_DISTRO_NAME=Debian", "exit 0", 2, "usbipd"},
    {"touch dev/ttyACM0", "exit 0", 2, "make flash PORT=dev/ttyACM0"},
    {"touch dev/ttyACM0; export PORT=dev/ttyACM0", "exit 0", 0, "ttyACM0 at 115200"},
    {"export PORT=COM3", "exit 0", 2, "There is no port COM3"},
    {"true", "case \"$*\" in *57600*) ;; *) " SILENT ";; esac", 0, "old bootloader.\nDone."},
    {"true", SILENT, 2, "at either speed"},
    {"true", CHIP("1e9406"), 2, "0x1e9406"},
    {"true", "case \"$*\" in *m328pb*) ;; *) " CHIP("1e9516") ";; esac", 0, "328PB"},
    // avrdude 6 would knock for 50 s, and does not know the 328PB.
    {"true", "case \"$*\" in *57600*) ;; *) echo 'attempt 2 of 10: not in sync'; sleep 1000;; esac",
     0, "old bootloader.\nDone."},
    {"true",
     "case \"$*\" in *-F) ;; *m328pb*) echo 'Part not found'; exit 1;; *) " CHIP(
         "1e9516") ";; esac",
     0, "328PB"},
    {"true", "echo verification mismatch; exit 1", 2, "verification mismatch"},
    // Permissions do not bind root, unless it gives up its right to override them.
    {"chmod 0 dev/*; [ $(id -u) != 0 ] || AS='setpriv --bounding-set "
     "-dac_override,-dac_read_search'",
     "exit 0", 2, "sudo usermod -aG"},
};

START_TEST(what_goes_wrong_with_a_board_is_explained) {
    ck_assert(writeText("bin/avrdude", makeText("#!/bin/sh\n%s\n", BOARDS[_i].avrdude).text));
    const char *output = expectStatus(
        BOARDS[_i].status,
        "unset WSL_DISTRO_NAME; chmod +x bin/*; mkdir dev; touch dev/ttyUSB0 game.hex; %s; "
        "PATH=\"$PWD/bin:$PATH\" INAROW_DEVICES=dev HEX=game.hex $AS build/inarow flash "
        "--make-variables",
        BOARDS[_i].preparation);
    ASSERT_HAS(output, BOARDS[_i].message);
}
END_TEST

void addTests(TCase *tests) {
    useCopies(tests);
    tcase_add_test(tests, avrdude_puts_the_game_into_a_simulated_board);
    ADD_FOR_EACH(tests, what_goes_wrong_with_a_board_is_explained, BOARDS);
}
