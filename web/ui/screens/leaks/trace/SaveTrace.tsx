import type { JSX } from 'react';
import { count } from '../../../../lib/format';
import {
  TRACE_FORMATS,
  type TraceFile,
  traceFileName,
  type TraceFormat,
  traceNotes,
} from '../../../../export/trace';
import { download } from '../../../save/download';
import { Dropdown } from '../../../save/Dropdown';

/** A spreadsheet opens at most this many rows below the heading. */
const MAX_CSV_ROWS = 1_048_575;

const save = (file: TraceFile, format: TraceFormat): Promise<boolean> =>
  download(
    traceFileName(file, format),
    undefined,
    // Each chunk becomes a Blob at once, so that the page never holds the whole file in memory.
    (provenance) =>
      new Blob(Array.from(TRACE_FORMATS[format](file, provenance), (piece) => new Blob([piece]))),
  );

const saveNotes = (file: TraceFile): Promise<boolean> =>
  download(traceFileName(file, 'txt'), undefined, (provenance) => traceNotes(file, provenance));

const isTooLong = ({ span }: TraceFile): boolean => span.end - span.start > MAX_CSV_ROWS;

export function SaveTrace(shown: TraceFile): JSX.Element {
  const whole = { ...shown, span: { start: 0, end: shown.power.length } };
  return (
    <Dropdown label="Export samples" className="">
      {() => (
        <>
          {Object.entries({ 'Whole run': whole, 'On show': shown }).map(([title, file]) => (
            <div key={title} className="choices" role="group" aria-label={title}>
              <span>{title}</span>
              <button
                type="button"
                className="button small"
                disabled={isTooLong(file)}
                onClick={() => void save(file, 'csv')}
              >
                CSV
              </button>
              <button type="button" className="button small" onClick={() => void save(file, 'npy')}>
                .npy
              </button>
              <button
                type="button"
                className="button small"
                title="Save the inputs and settings as text, since a .npy file cannot hold them"
                onClick={() => void saveNotes(file)}
              >
                Notes
              </button>
            </div>
          ))}
          {isTooLong(whole) && (
            <p className="muted note csv-limit">
              CSV stops at {count(MAX_CSV_ROWS)} samples, which is the most that a spreadsheet opens. Zoom in,
              or export the whole trace with <code>avr-ecc leaks --trace</code>.
            </p>
          )}
        </>
      )}
    </Dropdown>
  );
}
