import { type JSX, use } from 'react';
import { creditOf, type Provenance } from '../../export/provenance';
import { TABLE_FORMATS } from '../../export/tables';
import type { Table } from '../../lib/table';
import type { Route } from '../../routes/route';
import { useTablesInScope } from '../kit/tables/TableScope';
import { currentCatalog } from '../state/catalog';
import { InspectionContext } from '../state/cursor/InspectionContext';
import { useNavigation } from '../state/navigation';
import { download, type Exportable } from './download';
import { renderPng } from './png';
import { describeInspection, describeRoute, seedAt } from './subject';
import { renderSvg } from './svg/picture';

const subjectOf = ({ subject }: Exportable, route: Route): string | undefined =>
  [subject && `${subject}.`, describeRoute(route, currentCatalog())].filter(Boolean).join(' ') || undefined;

function FormatButtons({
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

export function SavePanel({
  element,
  isPicture = true,
  ...saved
}: Exportable & { element: HTMLElement }): JSX.Element {
  const at = use(InspectionContext);
  const name = at ? `${at.run.kernel.id}-${saved.name}` : saved.name;
  const route = useNavigation((state) => state.route);
  const seed = saved.seed ?? seedAt(route);
  const subject = at ? describeInspection(at, currentCatalog()) : subjectOf(saved, route);
  const svg = (provenance: Provenance): Promise<string> =>
    renderSvg(
      element,
      [saved.credit && `Published figures: ${saved.credit} ·`, subject, creditOf(provenance)]
        .filter(Boolean)
        .join(' '),
    );
  const tablesOnScreen = useTablesInScope();
  // The tables on screen change with the cursor, so each is built at the moment when it is saved.
  const tablesNow = (): Table[] =>
    saved.tables?.map((table) => ({ subject, ...table })) ??
    tablesOnScreen().map((table, n, all) => ({
      ...table,
      name: all.length > 1 ? `${name}-${n + 1}` : name,
      note: subject,
      subject,
    }));
  const tables = tablesNow();
  return (
    <>
      {isPicture && (
        <FormatButtons
          title="Picture"
          actions={[
            ['SVG', () => download(`${name}.svg`, seed, svg)],
            [
              'PNG',
              () => download(`${name}.png`, seed, async (provenance) => renderPng(await svg(provenance))),
            ],
          ]}
        />
      )}
      {tables.map((table, i) => (
        <FormatButtons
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
