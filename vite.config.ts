import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that the built site works from any folder of any static host.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: { outDir: 'dist/site', license: { fileName: 'licenses.md' }, chunkSizeWarningLimit: 1000 },
});
