import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    setupFiles: 'src/setup-tests.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
