/* Runs a HEX image on simavr from reset, as a board would, until it sleeps.
 *
 *   board CHIP IMAGE.hex > what it sends on UART0
 *
 * After that it writes one more line: the baud divisor, and whether the speed is doubled. */
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_hex.h>
#include <stdio.h>
#include <string.h>

#define CYCLE_LIMIT 100000000
#define U2X0 1

static void print(avr_irq_t *irq, uint32_t byte, void *unused) {
    (void)irq;
    (void)unused;
    putchar(byte);
}

int main(int argc, char **argv) {
    avr_t *avr = argc == 3 ? avr_make_mcu_by_name(argv[1]) : NULL;
    ihex_chunk_p chunks;
    const int count = avr ? read_ihex_chunks(argv[2], &chunks) : 0;
    if (count <= 0 || avr_init(avr) != 0) {
        fputs("bad arguments or image\n", stderr);
        return 2;
    }
    for (int i = 0; i < count; i++) {
        memcpy(avr->flash + chunks[i].baseaddr, chunks[i].data, chunks[i].size);
    }
    avr->codeend = avr->flashend;
    avr->frequency = 7372800;
    /* A real chip starts with arbitrary values in its registers and RAM. */
    memset(avr->data, 0xa5, 32);
    memset(avr->data + avr->ioend + 1, 0xa5, avr->ramend - avr->ioend);

    /* Otherwise simavr echoes each line itself, and waits in real time while the program polls. */
    uint32_t flags = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), print,
                            NULL);

    int state;
    do {
        state = avr_run(avr);
    } while (state == cpu_Running && avr->cycle <= CYCLE_LIMIT);
    if (state != cpu_Done) {
        fprintf(stderr, "stopped at 0x%x\n", avr->pc);
        return 1;
    }
    /* The addresses of UBRR0H, UBRR0L and UCSR0A. */
    const int is_old = strcmp(argv[1], "atmega128") == 0;
    const int high = is_old ? 0x90 : 0xc5, low = is_old ? 0x29 : 0xc4,
              status = is_old ? 0x2b : 0xc0;
    printf("%d %d", avr->data[high] << 8 | avr->data[low], avr->data[status] >> U2X0 & 1);
    return 0;
}
