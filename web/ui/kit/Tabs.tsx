import { type JSX, type KeyboardEvent, type MouseEvent, type ReactNode, useId } from 'react';

interface Props<Key> {
  label: string;
  className: string;
  tabs: [key: Key, title: string][];
  selected: Key;
  onSelect(key: Key): void;
  children: ReactNode;
}

/** ARIA tabs. The tab list is a single stop for the Tab key, and the arrow keys select a tab. */
export function Tabs<Key extends string>({
  label,
  className,
  tabs,
  selected,
  onSelect,
  children,
}: Props<Key>): JSX.Element {
  const id = useId();
  const index = tabs.findIndex(([key]) => key === selected);
  const onKeyDown = (event: KeyboardEvent): void => {
    const moves: Record<string, number | undefined> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: -1,
    };
    const move = moves[event.key];
    if (move === undefined || event.altKey) return;
    event.preventDefault();
    const next = (move + tabs.length) % tabs.length;
    onSelect(tabs[next][0]);
    (event.currentTarget.children[next] as HTMLElement).focus();
  };
  const onClick = (event: MouseEvent<HTMLElement>, key: Key): void => {
    // After a click, the arrow keys should step through the run, not through the tabs.
    if (event.detail > 0) event.currentTarget.blur();
    onSelect(key);
  };
  return (
    <div className={className}>
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(([key, title]) => (
          <button
            key={key}
            type="button"
            role="tab"
            aria-selected={key === selected}
            aria-controls={id}
            tabIndex={key === selected ? 0 : -1}
            onClick={(event) => onClick(event, key)}
          >
            {title}
          </button>
        ))}
      </div>
      <div key={selected} id={id} role="tabpanel" aria-label={tabs[index][1]}>
        {children}
      </div>
    </div>
  );
}
