/** The screens other than Explore, each loaded when it is first opened. */
import { type ComponentType, type JSX, lazy, type LazyExoticComponent } from 'react';

function Unavailable(): JSX.Element {
  return (
    <main className="progress-alone">
      <div className="run-progress" role="alert">
        <span>This screen could not be loaded. Check the connection.</span>
        <button type="button" className="button" onClick={() => location.reload()}>
          Load again
        </button>
      </div>
    </main>
  );
}

const later = <Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyExoticComponent<ComponentType<Props>> =>
  lazy(async () => ({ default: await load().catch((): ComponentType<Props> => Unavailable) }));

export const Gallery = later(async () => (await import('../gallery/Gallery')).Gallery);
export const FieldRace = later(async () => (await import('../race/FieldRace')).FieldRace);
export const Protocols = later(async () => (await import('../protocols/Protocols')).Protocols);
export const Compare = later(async () => (await import('../compare/Compare')).Compare);
