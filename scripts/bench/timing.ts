import { execFileSync, spawnSync } from 'node:child_process';

export type Line = readonly [program: string, ...args: string[]];

/** Extra certificates cost every start of Node 20 more than a whole board does, and nothing here needs them. */
const { NODE_EXTRA_CA_CERTS: _, ...ENV } = process.env;

export function run([program, ...args]: Line): string {
  return execFileSync(program, args, { env: ENV, stdio: 'pipe', encoding: 'utf8' });
}

export function installed(program: string): boolean {
  return !spawnSync(program, ['--version']).error;
}

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Each task's median time in ms. The tasks take turns, after one untimed round, so that drift hits them alike. */
export async function race<Name extends string>(
  tasks: Record<Name, (() => unknown) | undefined>,
  rounds: number,
): Promise<Partial<Record<Name, number>>> {
  const entrants = (Object.entries(tasks) as [Name, (() => unknown) | undefined][]).flatMap(([name, task]) =>
    task ? [{ name, task, times: [] as number[] }] : [],
  );
  for (let round = 0; round <= rounds; round++) {
    for (const { task, times } of entrants) {
      const start = performance.now();
      await task();
      if (round > 0) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entrants.map(({ name, times }) => [name, median(times)])) as Partial<Record<Name, number>>;
}
