/* Runs one call on simavr, which shares nothing with avr8js.
 *
 *   runner CHIP START_PC STOP_PC < flash and data > data
 *
 * Reads the chip's flash and then its data space. Writes the data space as it is when the pc,
 * counted in words, reaches STOP_PC; and then, as text, the cycles and the milliseconds taken. */
#include <simavr/sim_avr.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define CYCLE_LIMIT 100000000
#define SLEEP_OPCODE 0x9588
#define SLEEP_CYCLES 1

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
    avr_t *avr = argc == 4 ? avr_make_mcu_by_name(argv[1]) : NULL;
    if (!avr || avr_init(avr) != 0 || fread(avr->flash, avr->flashend + 1, 1, stdin) != 1 ||
        fread(avr->data, avr->ramend + 1, 1, stdin) != 1 || getchar() != EOF) {
        fputs("bad arguments or input\n", stderr);
        return 2;
    }
    avr->codeend = avr->flashend;
    avr->pc = 2 * atoi(argv[2]);
    avr->cycle = 0;

    /* simavr is twice as fast when it need not come back after each instruction. Then only the
     * program can stop it at the right place: a SLEEP with interrupts off ends the simulation. */
    const avr_flashaddr_t stop = 2 * atoi(argv[3]);
    avr->flash[stop] = SLEEP_OPCODE & 0xff;
    avr->flash[stop + 1] = SLEEP_OPCODE >> 8;
    avr->run_cycle_limit = 100000;

    const double start = milliseconds();
    while (avr_run(avr) == cpu_Running && avr->cycle <= CYCLE_LIMIT) {
    }
    const double taken = milliseconds() - start;
    if (avr->pc != stop + 2) {
        fprintf(stderr, "stopped at 0x%x\n", avr->pc);
        return 1;
    }

    /* simavr keeps the flags apart from the data space. */
    avr->data[R_SREG] = 0;
    for (int flag = 0; flag < 8; flag++) {
        avr->data[R_SREG] |= (avr->sreg[flag] != 0) << flag;
    }
    fwrite(avr->data, avr->ramend + 1, 1, stdout);
    printf("%llu %f", (unsigned long long)avr->cycle - SLEEP_CYCLES, taken);
    return 0;
}
