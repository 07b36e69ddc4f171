import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { analyzedExamples } from './scripts/analyzed-examples.ts';
import { contentSecurityPolicy, listModelFiles, offline } from './scripts/site-plugins.ts';

const site = (): UserConfig => ({
  base: './',
  logLevel: 'warn',
  plugins: [react(), analyzedExamples(), contentSecurityPolicy(), offline()],
  define: { MODEL_FILES: listModelFiles() },
  build: { license: { fileName: 'licenses.md' }, chunkSizeWarningLimit: 800, reportCompressedSize: false },
  worker: { format: 'es' },
  // Left to be found late, the workers' dependencies would reload the development page.
  optimizeDeps: { entries: ['index.html', 'src/worker/**/*.ts', '!**/*.test.ts'] },
});

/** The command, with its dependencies bundled so that it starts quickly. */
const command: UserConfig = {
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    outDir: 'lib',
    target: 'node20',
    rolldownOptions: {
      input: { yukari: 'src/cli/main.ts', 'trainer-thread': 'src/cli/trainer-thread.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : site()));
