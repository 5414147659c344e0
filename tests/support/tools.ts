import { spawnSync } from 'node:child_process';

/** Runs a program that is not npm's. Where it is missing the test is skipped, but in CI it fails. */
export function tool(skip, name, args) {
  const run = spawnSync(name, args, { encoding: 'utf8' });
  if (run.error && process.env.CI) throw new Error(`${name} is not installed, and in CI no test may be skipped.`);
  if (run.error) skip(`${name} is not installed`);
  return run;
}
