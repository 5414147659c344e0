import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, expect, inject, vi } from 'vitest';

beforeAll(async () => {
  const failure = inject('buildFailure');
  if (!failure) return;
  await vi.waitUntil(() => existsSync(failure), { timeout: 590_000, interval: 200 });
  expect(readFileSync(failure, 'utf8'), 'The site did not build').toBe('');
});
