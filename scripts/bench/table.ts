/** The benchmark's results, printed as a Markdown table as they come. */

export function heading(): void {
  console.log('| Work | Kitpress | Beside | Ratio |\n|---|--:|---|--:|');
}

const figure = (value: number): string => (value < 20 ? value.toFixed(1) : Math.round(value).toLocaleString('en'));

export const ms = (time: number): string => `${figure(time)} ms`;
export const kB = (size: number): string => `${figure(size)} kB`;

/** Our figure against another's. A peer that is not installed has none. */
export function beside(
  work: string,
  ours: number | undefined,
  peer: string,
  theirs: number | undefined,
  unit = ms,
): void {
  if (ours === undefined || theirs === undefined)
    console.log(`| ${work} | ${ours === undefined ? '' : unit(ours)} | ${peer}: not installed | |`);
  else console.log(`| ${work} | ${unit(ours)} | ${peer}, ${unit(theirs)} | ${(ours / theirs).toFixed(2)} |`);
}

export function alone(work: string, result: string): void {
  console.log(`| ${work} | ${result} | | |`);
}
