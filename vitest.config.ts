import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed.ts'],
    // Generous, since a time-out is only there to end a hang: speed is the benchmark's business.
    testTimeout: process.env.FUZZ ? 0 : 180_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'product', include: ['tests/*.test.ts'], globalSetup: ['tests/support/program-setup.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: ['tests/support/browser-setup.ts'],
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
});
