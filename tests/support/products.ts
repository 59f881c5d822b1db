/** Running a plain product outside the catalogue, and noting what it does. */
import { range } from '../../web/lib/collections';
import { originNamed } from '../../web/analysis/dataflow/origin';
import { trackedByte, Tracker } from '../../web/analysis/dataflow/tracker';
import { dataAddress } from '../../web/avr/isa/access';
import { argumentRegister } from '../../web/avr/isa/chip';
import { Machine } from '../../web/avr/sim/machine';
import { fromLittleEndian, toLittleEndian } from '../../web/lib/bigint';
import { callerPcOf, returnPcOf } from '../../web/run/caller';
import { DEFAULT_CHIP } from '../../web/avr/isa/chips';

const ADDRESSES = { r: 0x800, a: 0x900, b: 0xa00 };

/** Kept for the next call, since a new one has to look at each instruction again. */
let machine;

/** Calls `f(r, a, b)` in a program that has its CALL, and returns r. */
export function productOn(program, n, { a, b }, visit) {
  const data = program.initialData().fill(0xa5, ADDRESSES.r, ADDRESSES.a);
  Object.values(ADDRESSES).forEach((at, i) => data.set([at & 0xff, at >> 8], argumentRegister(i)));
  data.set(toLittleEndian(a, n), ADDRESSES.a);
  data.set(toLittleEndian(b, n), ADDRESSES.b);
  if (machine?.program !== program) machine = new Machine(program);
  machine.restore({ cycle: 0, pc: callerPcOf(DEFAULT_CHIP), data });
  while (machine.pc !== returnPcOf(DEFAULT_CHIP)) {
    visit?.(machine.next, machine);
    machine.step();
  }
  return fromLittleEndian(machine.data.subarray(ADDRESSES.r, ADDRESSES.r + 2 * n));
}

/** In the order run: each MUL with its factors, each load and store by what it addresses, and the rest by effect. */
export function eventsOf(program, n) {
  const tracker = new Tracker();
  for (const name of ['a', 'b'])
    for (const i of range(n)) tracker.set(ADDRESSES[name] + i, trackedByte(originNamed(name, i)));
  const [events, muls] = [[], []];
  productOn(program, n, { a: 0n, b: 0n }, (instruction, machine) => {
    const { form, d, r } = instruction;
    const event = { kind: form.effect, time: events.length };
    if (event.kind === 'multiply') {
      const [x, y] = [d, r].map((register) => tracker.get(register).origin);
      muls.push(Object.assign(event, { i: x[0].index, j: y[0].index, terms: x.length, doubledAt: [] }));
    } else if (event.kind === 'load' || event.kind === 'store') {
      const address = dataAddress(instruction, machine.data);
      event.operand =
        Object.keys(ADDRESSES).find((name) => ADDRESSES[name] >> 8 === address >> 8) ?? 'scratch';
      event.index = address & 0xff;
      event.isData = tracker.get(event.kind === 'store' ? r : address).origin.length > 0;
    } else if (event.kind === 'add' && d === r) {
      for (const { name, index } of tracker.get(d).origin)
        if (name === 'lo') muls[index].doubledAt.push(event.time);
    }
    events.push(event);
    tracker.follow(instruction, machine);
  });
  return events;
}
