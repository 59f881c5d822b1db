/** Recognises lines that were written for another assembler, so that their errors can say so. */

/** A line of that syntax, and what GNU's has in its place. */
type Marker = [line: RegExp, instead: string];

const IAR: Marker[] = [
  [/^\s*(NAME|MODULE|PROGRAM|LIBRARY)\s+\w+\s*(;|$)|^\s*END(MOD)?\s*(;|$)/i, ''],
  [/^\s*PUBLIC\s/i, '.global name'],
  [/^\s*(EXTERN|IMPORT|REQUIRE)\s/i, ''],
  [/^\s*(RSEG|ASEGN?)\b/i, '.text'],
  [/^\s*\w+:?\s+MACRO\b/i, '.macro name'],
  [/^\s*ENDM\b/i, '.endm'],
  [/^\s*(REPT|ENDR)\b/i, '.rept and .endr'],
  [/^\s*\w+:?\s+EQU\s/i, '.equ name, value'],
  [/^\s*(\w+:?\s+)?(DC8|DC16|DC32|DB|DW)\s/i, '.byte or .word'],
  [/^\s*(\w+:?\s+)?DS(8|16|32)?\s+\d/i, '.space'],
  [/^\s*#\s*include\s*["<]io(avr|m\d+\w*)\.h/i, '#include <avr/io.h>'],
];

const AVRASM2: Marker[] = [
  [/^\s*\.def\s/i, '#define name r16'],
  [/^\s*\.(equ|set)\s+\w+\s*=/i, '.equ name, value'],
  [/^\s*(\w+:\s*)?\.db\s/i, '.byte'],
  [/^\s*(\w+:\s*)?\.dw\s/i, '.word'],
  [/^\s*\.cseg\b/i, '.text'],
  [/^\s*\.dseg\b/i, '.data'],
  [/^\s*\.device\s/i, '.arch'],
  [/^\s*\.endmacro\b/i, '.endm'],
  [/^\s*[.#]include\s*["<]\w+def\.inc/i, '#include <avr/io.h>'],
];

const SYNTAXES = [
  { title: 'IAR syntax', markers: IAR },
  { title: 'the syntax of Atmel’s avrasm2', markers: AVRASM2 },
];

/** What to add to the message for a line that does not assemble. It is empty unless the line is in another syntax. */
export function syntaxHint(line: string): string {
  for (const { title, markers } of SYNTAXES) {
    const [, instead] = markers.find(([pattern]) => pattern.test(line)) ?? [];
    if (instead !== undefined)
      return `; this is ${title}, and only GNU’s is taken: ${instead ? `write "${instead}"` : 'delete the line'}`;
  }
  return '';
}
