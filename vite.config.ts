import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import type { UserConfig } from 'vite';

const site: UserConfig = {
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  // Found late, these deep imports would reload the development page.
  optimizeDeps: { include: ['kuromoji/src/Tokenizer.js', 'kuromoji/src/dict/DynamicDictionaries.js'] },
};

/** The command, with its dependencies bundled so that it starts quickly. */
const command: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: 'lib',
    target: 'node20',
    rolldownOptions: { input: { yukari: 'src/cli/main.ts' }, output: { chunkFileNames: '[name]-[hash].js' } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : site));
