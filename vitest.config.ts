import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // Generous, since a time-out is only there to end a hang: speed is the benchmark's business.
    testTimeout: process.env.FUZZ ? 0 : 180_000,
    hookTimeout: 300_000,
  },
});
