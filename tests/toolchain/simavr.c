/* Runs one call on simavr, which shares nothing with avr8js.
 *
 *   simavr START_PC STOP_PC < flash and data > data
 *
 * Reads 128 KB of flash and then the data space. Writes the data space as it is when the pc,
 * counted in words, reaches STOP_PC, and then the cycle count as text. */
#include <simavr/sim_avr.h>
#include <stdio.h>
#include <stdlib.h>

#define FLASH_BYTES 0x20000
#define DATA_BYTES 0x1100
#define CYCLE_LIMIT 100000000

int main(int argc, char **argv) {
    avr_t *avr = avr_make_mcu_by_name("atmega128");
    if (argc != 3 || !avr || avr_init(avr) != 0 || fread(avr->flash, FLASH_BYTES, 1, stdin) != 1 ||
        fread(avr->data, DATA_BYTES, 1, stdin) != 1) {
        fputs("bad arguments or input\n", stderr);
        return 2;
    }
    avr->codeend = FLASH_BYTES - 1;
    avr->pc = 2 * atoi(argv[1]);
    avr->cycle = 0;

    const avr_flashaddr_t stop = 2 * atoi(argv[2]);
    while (avr->pc != stop) {
        if (avr_run(avr) != cpu_Running || avr->cycle > CYCLE_LIMIT) {
            fprintf(stderr, "stopped at 0x%x\n", avr->pc);
            return 1;
        }
    }

    /* simavr keeps the flags apart from the data space. */
    avr->data[R_SREG] = 0;
    for (int flag = 0; flag < 8; flag++) {
        avr->data[R_SREG] |= (avr->sreg[flag] != 0) << flag;
    }
    fwrite(avr->data, DATA_BYTES, 1, stdout);
    printf("%llu", (unsigned long long)avr->cycle);
    return 0;
}
