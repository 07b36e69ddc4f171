import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { analyzedExamples } from './scripts/analyzed-examples.ts';
import { licenses } from './scripts/licenses.ts';
import { contentSecurityPolicy, listModelFiles, offline } from './scripts/site-plugins.ts';

const site = (): UserConfig => ({
  base: './',
  logLevel: 'warn',
  plugins: [react(), analyzedExamples(), contentSecurityPolicy(), licenses(), offline()],
  define: { MODEL_FILES: listModelFiles() },
  build: { chunkSizeWarningLimit: 800, reportCompressedSize: false },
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
    target: 'node26',
    rolldownOptions: {
      input: { yukari: 'src/cli/main.ts', 'trainer-thread': 'src/cli/trainer-thread.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

/** The core for other programs, in one form that runs in Node and in a browser. */
const library: UserConfig = {
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'lib',
    emptyOutDir: false,
    minify: false,
    lib: { entry: { index: 'src/index.ts', node: 'src/node.ts' }, formats: ['es'] },
    rolldownOptions: { external: /^node:/ },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  if (mode === 'library') return library;
  return isSsrBuild ? command : site();
});
