import { defineConfig } from 'vite';

/** The command line and the library, with their dependencies inside, so that installing them brings in nothing else. */
export default defineConfig({
  publicDir: false,
  // write-file-atomic is CommonJS, and the bundle is an ES module.
  define: { __filename: 'import.meta.filename' },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { main: 'cli/main.ts', library: 'library/index.ts' },
      output: {
        // The shared code finds the firmware by a path from its own file, so it stays in this folder.
        chunkFileNames: '[name].js',
        // V8 compiles a `const` into hot code, but not a `var`. Taint tracking takes a quarter less time so.
        topLevelVar: false,
      },
    },
  },
});
