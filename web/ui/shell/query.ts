const parseWhole = (text: string, most: number): number | undefined =>
  /^\d+$/.test(text) && Number(text) <= most ? Number(text) : undefined;

/** The fields of an address. One that cannot be read counts as missing, and is noted as a problem. */
export class Query {
  readonly params: URLSearchParams;
  readonly problems: string[] = [];

  constructor(search: string) {
    this.params = new URLSearchParams(search);
  }

  list(name: string): string[] {
    return (this.params.get(name) ?? '').split(',').filter(Boolean);
  }

  /** `parse` gives undefined for text that it cannot read. */
  read<T>(name: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.params.get(name);
    return text === null ? undefined : (parse(text) ?? this.reject(name, text));
  }

  whole(name: string, most: number): number | undefined {
    return this.read(name, (text) => parseWhole(text, most));
  }

  wholes(name: string, most: number): number[] {
    return this.list(name).flatMap((text) => parseWhole(text, most) ?? this.reject(name, text) ?? []);
  }

  oneOf<T extends string | number>(name: string, choices: readonly T[]): T | undefined {
    return this.read(name, (text) => choices.find((choice) => `${choice}` === text));
  }

  private reject(name: string, text: string): undefined {
    this.problems.push(`"${text.slice(0, 40)}" is no value for "${name}"`);
    return undefined;
  }
}
