import { type ComponentType, type JSX, lazy, type LazyExoticComponent } from 'react';

function Unavailable(): JSX.Element {
  return (
    <div className="progress-alone">
      <div className="run-progress" role="alert">
        <span>This part of the page could not be loaded. Check the connection.</span>
        <button type="button" className="button" onClick={() => location.reload()}>
          Load again
        </button>
      </div>
    </div>
  );
}

/** A component whose code is fetched when it is first shown, which keeps the first visit small. */
export const lazyComponent = <Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyExoticComponent<ComponentType<Props>> =>
  lazy(async () => ({ default: await load().catch((): ComponentType<Props> => Unavailable) }));
