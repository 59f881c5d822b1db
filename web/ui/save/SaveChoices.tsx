import { type JSX, use } from 'react';
import { count } from '../../analysis/format';
import type { Table } from '../../analysis/table';
import { creditOf, type Provenance } from '../../export/provenance';
import { TABLE_FORMATS } from '../../export/tables';
import { Inspected } from '../explore/Inspected';
import type { Inspection } from '../explore/inspection';
import { download, type Saved } from './download';
import { tablesIn } from './page-tables';
import { pngOf } from './png';
import { svgOf } from './svg/picture';

function subjectOf({ run: { kernel, request, cycles }, cursor }: Inspection): string {
  const isExample =
    !request.raw && kernel.inputs.every(({ name }) => request.inputs[name] === kernel.example[name]);
  const length = kernel.params ? ` at ${kernel.params.bits} bits` : '';
  return `${kernel.id}${length} on ${isExample ? 'its example' : 'chosen inputs'}, cycle ${count(cursor)} of ${count(cycles)}`;
}

function Choices({
  title,
  actions,
}: {
  title: string;
  actions: [text: string, act: () => Promise<unknown>][];
}): JSX.Element {
  return (
    <div className="choices" role="group" aria-label={title}>
      <span>{title}</span>
      {actions.map(([text, act]) => (
        <button key={text} type="button" className="button small" onClick={() => void act()}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function SaveChoices({
  element,
  isPicture = true,
  seed,
  ...saved
}: Saved & { element: HTMLElement }): JSX.Element {
  const at = use(Inspected);
  const name = at ? `${at.run.kernel.id}-${saved.name}` : saved.name;
  const subject = at ? subjectOf(at) : saved.subject;
  const svg = (provenance: Provenance): Promise<string> =>
    svgOf(element, [subject, creditOf(provenance)].filter(Boolean).join(' · '));
  // Those on the screen change with the cursor, so each is read when it is saved.
  const tablesNow = (): Table[] => saved.tables ?? tablesIn(element, name, subject);
  const tables = tablesNow();
  return (
    <>
      {isPicture && (
        <Choices
          title="Picture"
          actions={[
            ['SVG', () => download(`${name}.svg`, seed, svg)],
            ['PNG', () => download(`${name}.png`, seed, async (provenance) => pngOf(await svg(provenance)))],
          ]}
        />
      )}
      {tables.map((table, i) => (
        <Choices
          key={i}
          title={tables.length > 1 ? table.title : 'Table'}
          actions={Object.values(TABLE_FORMATS).map(({ title, extension, write }) => [
            title,
            () =>
              download(`${table.name}.${extension}`, seed, (provenance) => write(tablesNow()[i], provenance)),
          ])}
        />
      ))}
    </>
  );
}
