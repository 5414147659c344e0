import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed.ts'],
    // Generous, since a time-out is only there to end a hang: speed is the benchmark's business.
    testTimeout: process.env.FUZZ ? 0 : 600_000,
    hookTimeout: 900_000,
    maxWorkers: availableParallelism(),
    unstubEnvs: true,
    // Without isolation, a worker loads the source once for all its files.
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: {
          name: 'product',
          include: ['tests/*.test.ts'],
          isolate: false,
          globalSetup: ['tests/support/program-setup.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          // Last, so that the site is built while the others run.
          sequence: { groupOrder: 1 },
          globalSetup: ['tests/support/program-setup.ts', 'tests/support/browser-setup.ts'],
          setupFiles: ['tests/support/await-site.ts'],
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
});
