import fc from 'fast-check';

const effort = Number(process.env.FUZZ ?? 1);

/** A property's number of cases: `quick` as a rule, and FUZZ times that on demand. */
export const runs = (quick: number) => ({ numRuns: quick * effort });

fc.configureGlobal({ seed: Number(process.env.SEED ?? 2009), ...runs(100) });
