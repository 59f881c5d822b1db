import { readFirmware } from '../avr/formats/elf-parts';
import { Program, type ProgramParts } from '../avr/formats/program';
import type { Kernel } from '../catalog/model/kernel';
import { Reference } from '../catalog/reference/reference';
import type { Build } from '../catalog/user/build';
import { memoize } from '../lib/memoize';
import { withCaller } from './caller';
import type { Manifest } from './manifest';

/** Reads a file of public/, from a disk or a server. */
export type ReadAsset = (path: string) => Promise<Uint8Array<ArrayBuffer>>;

const fetchFrom =
  (base: string): ReadAsset =>
  async (path) => {
    const response = await fetch(new URL(path, base), { cache: 'no-cache' }).catch(() => undefined);
    if (!response?.ok)
      throw new Error(`${path} could not be loaded (${response?.status ?? 'no connection'})`);
    return new Uint8Array(await response.arrayBuffer());
  };

/** The lines of each source file, by the name that the line table gives it. */
export type Sources = ReadonlyMap<string, readonly string[]>;

const callable = memoize((parts: ProgramParts) => withCaller(new Program(parts), parts.functions[0].name));

/** A user's program, with the CALL that starts a run of it. */
export const programOfBuild = ({ parts }: Build): Program => callable(parts);

/** The built firmware and reference, each part loaded when first needed and then kept. */
export class AssetLoader {
  private readonly loaded = new Map<string, Promise<unknown>>();

  /** @param base the URL of the folder that `read` reads, from which a script can be imported */
  constructor(
    private readonly read: ReadAsset,
    private readonly base?: string,
  ) {}

  reference(): Promise<Reference> {
    return this.once('reference', async () => {
      const wasm = await this.read('reference.wasm');
      try {
        return new Reference((await WebAssembly.instantiate(wasm)).instance.exports);
      } catch {
        // Some browsers are set to refuse WebAssembly. This is the same module, turned into JavaScript.
        return new Reference(await import(/* @vite-ignore */ new URL('reference.js', this.base).href));
      }
    });
  }

  manifest(): Promise<Manifest> {
    return this.once(
      'manifest',
      async () => JSON.parse(await this.text('firmware/manifest.json')) as Manifest,
    );
  }

  /** The kernel's image, with the CALL that starts a run of it. */
  program(kernel: Kernel): Promise<Program> {
    if (kernel.build) return Promise.resolve(programOfBuild(kernel.build));
    return this.once(`program ${kernel.id}`, async () =>
      withCaller(await this.image(kernel.image), kernel.symbol),
    );
  }

  sources({ image, build }: Kernel): Promise<Sources> {
    return build ? Promise.resolve(build.sources) : this.sourcesOfImage(image);
  }

  sourcesOfImage(image: string): Promise<Sources> {
    return this.once(`sources ${image}`, async () => {
      const files = new Set([...(await this.image(image)).parts.lines.values()].map(({ file }) => file));
      const linesOf = (file: string): Promise<string[]> =>
        this.once(`source ${file}`, async () => (await this.text(`firmware/${file}`)).split('\n'));
      return new Map(await Promise.all([...files].map(async (file) => [file, await linesOf(file)] as const)));
    });
  }

  /** An image as it was linked, with no CALL added. */
  image(name: string): Promise<Program> {
    return this.once(`image ${name}`, async () => readFirmware(await this.read(`firmware/${name}.elf`)));
  }

  /** The compiled C and the hand-written assembly of an image, as one plain assembly file. */
  compiled(image: string): Promise<string> {
    return this.once(`compiled ${image}`, () => this.text(`firmware/compiled/${image}.S`));
  }

  private async text(path: string): Promise<string> {
    return new TextDecoder().decode(await this.read(path));
  }

  private once<T>(key: string, load: () => Promise<T>): Promise<T> {
    if (!this.loaded.has(key)) {
      const promise = load();
      this.loaded.set(key, promise);
      promise.catch(() => this.loaded.delete(key)); // a later request tries again
    }
    return this.loaded.get(key) as Promise<T>;
  }
}

export const assetsOfSite = (base: string): AssetLoader => new AssetLoader(fetchFrom(base), base);
