/* Runs one kernel on a board, times it, and reports on UART0.
 *
 * The harness lies in flash above the kernel's image, whose reset vector is redirected to it. It
 * learns about the kernel from `job`, which web/export/board.ts writes. All static RAM belongs to
 * the kernel, so the harness has no static variables. */
#include <avr/io.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>
#include <stdint.h>

#define ARGUMENT_REGISTERS 18 /* r8 to r25 */
#define CALL_AND_RET 8

/* Placeholders for numbers in the report's text. PRINT_HEX is followed by an address and a size. */
enum { PRINT_HEX = 1, PRINT_STATUS, PRINT_CYCLES };

/* The job is in flash, at an address that the build passes to the linker. */
extern const struct {
    uint16_t baud_divisor;
    uint16_t entry; /* in words */
    uint8_t registers[ARGUMENT_REGISTERS];
    uint16_t ram_bytes;
    uint8_t ram_then_report[];
} job;

/* Timer 1 (`fine`) counts every cycle, and timer 3 (`coarse`) every 1024th. */
typedef struct {
    uint16_t fine;
    uint16_t coarse;
    uint8_t status;
} reading;

/* Loads the argument registers from flash, and calls `entry` between two readings of the timers. */
void timed_call(reading *result, uint16_t entry, const uint8_t *registers);
void nothing(void);

/* The coarse count is within 2048 cycles of the true count, which is enough to tell how often the
 * fine one has overflowed. So no overflow interrupt has to disturb the kernel. The result is valid
 * for runs of up to 2^26 cycles. */
static uint32_t cycles_of(reading r) {
    const uint32_t rough = (uint32_t)r.coarse << 10;
    return rough + (int16_t)(r.fine - (uint16_t)rough);
}

static void put(char c) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UCSR0A = _BV(U2X0) | _BV(TXC0); /* writing 1 clears "all sent" */
    UDR0 = c;
}

static void put_digit(uint8_t digit) {
    put(digit < 10 ? '0' + digit : 'a' + digit - 10);
}

static void put_decimal(uint32_t value) {
    if (value >= 10) {
        put_decimal(value / 10);
    }
    put_digit(value % 10);
}

/* Prints a little-endian number, highest byte first. */
static void put_hex(const uint8_t *bytes, uint16_t size) {
    while (size--) {
        put_digit(bytes[size] >> 4);
        put_digit(bytes[size] & 15);
    }
}

static void report(const uint8_t *text, uint8_t status, uint32_t cycles) {
    for (uint8_t c; (c = pgm_read_byte(text++));) {
        if (c == PRINT_HEX) {
            put_hex(pgm_read_ptr(text), pgm_read_word(text + 2));
            text += 4;
        } else if (c == PRINT_STATUS) {
            put_decimal(status);
        } else if (c == PRINT_CYCLES) {
            put_decimal(cycles);
        } else {
            put(c);
        }
    }
}

void run_job(void) {
    const uint16_t ram_bytes = pgm_read_word(&job.ram_bytes);
    memcpy_P((void *)RAMSTART, job.ram_then_report, ram_bytes);

    TCCR1A = TCCR3A = 0;
    TCCR1B = _BV(CS10);
    TCCR3B = _BV(CS32) | _BV(CS30);
    reading empty, kernel;
    timed_call(&empty, (uint16_t)nothing, job.registers);
    timed_call(&kernel, pgm_read_word(&job.entry), job.registers);

    const uint16_t divisor = pgm_read_word(&job.baud_divisor);
    UBRR0H = divisor >> 8;
    UBRR0L = divisor;
    UCSR0A = _BV(U2X0);
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(TXEN0);
    const uint32_t cycles = cycles_of(kernel) - cycles_of(empty) + CALL_AND_RET;
    report(job.ram_then_report + ram_bytes, kernel.status, cycles);

    loop_until_bit_is_set(UCSR0A, TXC0);
    sleep_enable();
    for (;;) {
        sleep_cpu();
    }
}
