import { type CSSProperties, Fragment, type JSX, memo } from 'react';
import { focusOnTerms, highlightsUse } from '../../../analysis/dataflow/focus';
import { signedName } from '../../../analysis/dataflow/origin';
import type { FoldCarry, Sheet, Tile } from '../../../analysis/product/reduction';
import { tileLabel } from '../../../analysis/product/tile-label';
import { fromLittleEndian, toHex } from '../../../lib/bigint';
import { range } from '../../../lib/collections';
import { signedCount } from '../../../lib/format';
import { classes, tintOf } from '../../kit/classes';
import { Powers } from '../../kit/kernels/Powers';
import { useDebuggerActions } from '../../state/cursor/actions';
import { hoverProps, useHover } from '../../state/cursor/hover';
import { type CursorPosition, progressOf } from '../progress';
import { layOutSheet, type SheetSection } from './layout';

interface TileProps {
  tile: Tile;
  wordBytes: number;
  progress: CursorPosition;
  row: number;
  column: number;
}

const TileCell = memo(function TileCell({ tile, wordBytes, progress, row, column }: TileProps): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const bytes = tile.terms.flatMap((term) => term.bytes);
  const isLit = useHover((focus) => highlightsUse(focus, tile.pcs, bytes));
  const kind = bytes.length > 0 ? tintOf(bytes[0].name) : tile.hasCarries ? 'tint-c' : 'is-padding';
  const label = tileLabel(tile, wordBytes);
  const what =
    tile.value === undefined
      ? 'the sum starts from this'
      : `${tile.sign > 0 ? 'adds' : 'subtracts'} 0x${toHex(tile.value, wordBytes)}`;
  return (
    <button
      type="button"
      tabIndex={-1}
      className={classes('tile', kind, progress, label[0] === '−' && 'is-negative', isLit && 'is-lit')}
      style={{ gridRow: row, gridColumn: column }}
      title={`Word ${tile.word}: ${what}${tile.hasCarries ? ', made from carries' : ''}`}
      onClick={() => moveCursor(tile.start)}
      {...hoverProps(() => ({ ...focusOnTerms(bytes, tile.pcs), uses: [] }))}
    >
      {label}
    </button>
  );
});

function headingOf({ phase, rows }: SheetSection, folds: FoldCarry[], cursor: number): string {
  const fold = folds.find(({ name }) => rows[0].tiles.some(({ terms }) => terms[0]?.name === name));
  const title = phase?.title || phase?.name || '';
  if (!fold) return title;
  const parts = fold.terms.length > 0 ? ` = ${fold.terms.map(signedName).join('').slice(1)} + carries` : '';
  return `${title}: ${fold.name}${parts}${fold.cycle < cursor ? ` = ${signedCount(fold.value).replace('+', '')}` : ''}`;
}

interface Props {
  sheet: Sheet;
  cursor: number;
  folds?: FoldCarry[];
  /** The finished value, to be shown under the sum. */
  total?: Uint8Array;
}

export function SheetGrid({ sheet, cursor, folds = [], total }: Props): JSX.Element {
  const { sections, template, columnOf, bottom } = layOutSheet(sheet, 1);
  const gridArea = (row: number, word: number): CSSProperties => ({
    gridRow: row,
    gridColumn: columnOf(word),
  });
  const { wordBytes } = sheet;
  const lastTiles = sheet.rows.at(-1)?.tiles ?? [];

  return (
    <div
      className="sheet"
      role="group"
      aria-label={`${sheet.name} as a sum`}
      style={{ gridTemplateColumns: template }}
    >
      {sections.map((section, n) => {
        const { top, rows, lowWord, highWord } = section;
        const carries = columnOf(highWord) - 1;
        return (
          <Fragment key={n}>
            <h3 style={{ gridRow: top, gridColumn: `${carries + 1} / ${columnOf(lowWord) + 1}` }}>
              <span title={headingOf(section, folds, cursor)}>
                <Powers text={headingOf(section, folds, cursor)} />
              </span>
            </h3>
            {rows.map((row, i) => (
              <Fragment key={i}>
                {row.tiles.map((tile) => (
                  <TileCell
                    key={tile.word}
                    tile={tile}
                    wordBytes={wordBytes}
                    progress={progressOf(tile, cursor)}
                    row={top + 1 + i}
                    column={columnOf(tile.word)}
                  />
                ))}
                {row.carry !== undefined && row.end <= cursor && (
                  <span
                    className="carry"
                    style={{ gridRow: top + 1 + i, gridColumn: carries }}
                    title="The carry out of this row"
                  >
                    {row.carry === 0 ? '·' : signedCount(row.carry)}
                  </span>
                )}
              </Fragment>
            ))}
          </Fragment>
        );
      })}
      {total &&
        range(sheet.words).map((word) => {
          const isDone = (lastTiles.find((tile) => tile.word === word)?.end ?? 0) <= cursor;
          const value = fromLittleEndian(total.subarray(wordBytes * word, wordBytes * (word + 1)));
          return (
            <span key={word} className="total" style={gridArea(bottom, word)}>
              <code>{isDone ? toHex(value, wordBytes) : '··'.repeat(wordBytes)}</code>
              <span className="muted">word {word}, hex</span>
            </span>
          );
        })}
    </div>
  );
}
