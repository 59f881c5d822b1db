import { createContext, type JSX, type ReactNode, use, useLayoutEffect, useMemo, useState } from 'react';
import type { Table } from '../../../lib/table';

/** The model of a table on screen. Whoever exports it adds the file's name and the subject. */
export type TableOnScreen = Pick<Table, 'title' | 'columns' | 'rows'>;

interface Scope {
  defaultTitle: string;
  tables: Set<() => TableOnScreen>;
}

const ScopeContext = createContext<Scope | undefined>(undefined);

/** Collects the models of the tables drawn within it, so that an export menu within it can save them. */
export function TableScope({
  defaultTitle,
  children,
}: {
  defaultTitle: string;
  children: ReactNode;
}): JSX.Element {
  const [tables] = useState<Scope['tables']>(() => new Set());
  const scope = useMemo(() => ({ defaultTitle, tables }), [defaultTitle, tables]);
  return <ScopeContext value={scope}>{children}</ScopeContext>;
}

/** Registers a table with the scope around it, if there is one. The model is built only when it is exported. */
export function useRegisteredTable(buildModel: (defaultTitle: string) => TableOnScreen): void {
  const scope = use(ScopeContext);
  useLayoutEffect(() => {
    if (!scope) return;
    const entry = (): TableOnScreen => buildModel(scope.defaultTitle);
    scope.tables.add(entry);
    return () => void scope.tables.delete(entry);
  });
}

/** Returns a function that gives the scope's tables as they are when it is called. */
export function useTablesInScope(): () => TableOnScreen[] {
  const scope = use(ScopeContext);
  return () => [...(scope?.tables ?? [])].map((buildModel) => buildModel());
}
