import { defineConfig } from 'vite';

/** The command line as one file with its libraries inside, so that installing it brings in nothing else. */
export default defineConfig({
  publicDir: false,
  // write-file-atomic is CommonJS, and the bundle is an ES module.
  define: { __filename: 'import.meta.filename' },
  ssr: { noExternal: true },
  build: { ssr: 'cli/main.ts', outDir: 'dist/cli', target: 'node20', license: { fileName: 'licenses.md' } },
});
