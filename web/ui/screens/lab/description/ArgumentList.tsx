import { ArrowUp, Plus, X } from 'lucide-react';
import { type JSX, useId } from 'react';
import {
  type Argument,
  ARGUMENT_KINDS,
  type ArgumentKind,
  argumentNames,
  formatArguments,
  isResult,
  registerCountOf,
} from '../../../../catalog/user/arguments';
import type { Signature } from '../../../../catalog/user/arithmetic';
import { describedArguments } from '../../../../catalog/user/calling';
import { assignRegisters, possibleRegisters } from '../../../../catalog/user/registers';
import { IconButton } from '../../../kit/IconButton';
import { ignoreSecondClick } from '../../../kit/clicks';
import type { FieldsProps } from './fields';

const MAX_ROWS = 20;

const PLACEHOLDERS: Record<ArgumentKind, string> = {
  in: 'a, or x+y',
  out: 'r, or x+y',
  inout: 'a',
  scratch: 'Bytes',
  addr: 'Symbol',
  u8: 'Number',
  u16: 'Number',
  u32: 'Number',
  return: 'carry',
  flag: 'carry',
};

function RegisterMenu({
  argument,
  register,
  label,
  onChange,
}: {
  argument: Argument;
  register?: number;
  label: string;
  onChange(register: number): void;
}): JSX.Element {
  const count = registerCountOf(argument);
  return (
    <select
      aria-label={label}
      value={register ?? ''}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {register === undefined && <option value="">Stack</option>}
      {possibleRegisters(argument)
        .reverse()
        .map((low) => (
          <option key={low} value={low}>
            {count === 1 ? `r${low}` : `r${low + count - 1}:r${low}`}
          </option>
        ))}
    </select>
  );
}

/** A function's arguments in order, one to a row. */
export function ArgumentList({
  description,
  set,
  signature,
}: FieldsProps & { signature: Signature }): JSX.Element {
  const list = describedArguments(signature, description);
  const passed = list.filter((argument) => !isResult(argument));
  const [names, registers] = [argumentNames(passed), assignRegisters(passed, description)];
  const operands = useId();

  /** A register that was named by hand stays with its argument, also when that is renamed or moved. */
  const setList = (next: Argument[], renamed?: { from: Argument; to: Argument }): void => {
    const kept = next.filter((argument) => !isResult(argument));
    const named = argumentNames(kept).flatMap((name, i) => {
      const before = names[passed.indexOf(kept[i] === renamed?.to ? renamed.from : kept[i])];
      const register = new Map(Object.entries(description.registers ?? {})).get(before);
      return register === undefined ? [] : [[name, register] as const];
    });
    set({ args: formatArguments(next), registers: named.length > 0 ? Object.fromEntries(named) : undefined });
  };
  const edit = (i: number, change: Partial<Argument>): void => {
    const to = { ...list[i], ...change };
    setList(list.with(i, to), { from: list[i], to });
  };

  return (
    <>
      <ol className="arguments" aria-label="Arguments" onClickCapture={ignoreSecondClick}>
        {list.slice(0, MAX_ROWS).map((argument, i) => {
          const [title, index] = [`argument ${i + 1}`, passed.indexOf(argument)];
          return (
            <li key={i}>
              <select
                aria-label={`Kind of ${title}`}
                value={argument.kind}
                onChange={({ target }) => edit(i, { kind: target.value as ArgumentKind })}
              >
                {Object.entries(ARGUMENT_KINDS).map(([kind, text]) => (
                  <option key={kind} value={kind}>
                    {text}
                  </option>
                ))}
              </select>
              <input
                aria-label={`Content of ${title}`}
                list={operands}
                value={argument.value}
                maxLength={100}
                spellCheck={false}
                placeholder={PLACEHOLDERS[argument.kind]}
                onChange={({ target }) => edit(i, { value: target.value })}
              />
              {index < 0 ? (
                <span />
              ) : (
                <RegisterMenu
                  argument={argument}
                  register={registers[index]}
                  label={`Registers of ${title}`}
                  onChange={(register) =>
                    set({ registers: { ...description.registers, [names[index]]: register } })
                  }
                />
              )}
              <IconButton
                icon={ArrowUp}
                label={`Move ${title} up`}
                disabled={i === 0}
                onClick={() => setList(list.toSpliced(i - 1, 2, argument, list[i - 1]))}
              />
              <IconButton
                icon={X}
                label={`Remove ${title}`}
                disabled={list.length === 1}
                onClick={() => setList(list.toSpliced(i, 1))}
              />
            </li>
          );
        })}
      </ol>
      <datalist id={operands}>
        {[...new Set([...signature.inputs, ...signature.outputs].map(({ name }) => name))].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div className="controls apart">
        <button
          type="button"
          className="button"
          disabled={list.length >= MAX_ROWS}
          onClick={() => setList([...list, { kind: 'u8', value: `${signature.family.bytes}` }])}
        >
          <Plus size={14} /> Add an argument
        </button>
        {(description.args ?? description.registers) !== undefined && (
          <button
            type="button"
            className="link"
            onClick={() => set({ args: undefined, registers: undefined })}
          >
            Use the usual arguments
          </button>
        )}
      </div>
    </>
  );
}
