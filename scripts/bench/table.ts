/** The benchmark's results, printed as a Markdown table as they come. */

export function heading(): void {
  console.log('| Work | Kitpress | Beside | Ratio | Aim | |\n|---|--:|---|--:|---|---|');
}

export const ms = (time: number): string => `${time < 20 ? time.toFixed(1) : Math.round(time)} ms`;

const verdict = (met: boolean): string => (met ? 'met' : 'MISSED');

/** Our time against another's. A peer that is not installed has no time. */
export function beside(
  work: string,
  ours: number | undefined,
  peer: string,
  theirs: number | undefined,
  most?: number,
): void {
  if (ours === undefined || theirs === undefined) {
    console.log(`| ${work} | ${ours === undefined ? '' : ms(ours)} | ${peer}: not installed | | | |`);
    return;
  }
  const aim = most === undefined ? ' | ' : `≤ ${most} | ${verdict(ours / theirs <= most)}`;
  console.log(`| ${work} | ${ms(ours)} | ${peer}, ${ms(theirs)} | ${(ours / theirs).toFixed(2)} | ${aim} |`);
}

export function alone(work: string, result: string, aim = '', met?: boolean): void {
  console.log(`| ${work} | ${result} | | | ${aim} | ${met === undefined ? '' : verdict(met)} |`);
}
