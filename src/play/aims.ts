import type { Aim, Playable } from './playable.ts';
import type { Report } from './report.ts';
import { percent } from './wording.ts';

/** How far a share falls short of an aim: negative where it meets the aim with room to spare. */
export function shortfall({ bound, share: aimed }: Aim, share: number): number {
  return bound === 'at least' ? aimed - share : share - aimed;
}

/** Whether the game has balancing, and it can work on these options. */
export function canBalance<Options>({ balancing }: Playable<Options, unknown>, options: Options): boolean {
  return balancing !== undefined && balancing.obstacle(options) === null;
}

/** A sentence for each aim that a report on keen players misses. None means that the board is balanced. */
export function missedAims<Options>(
  { balancing }: Playable<Options, unknown>,
  options: Options,
  report: Report,
): string[] {
  return (balancing?.aims(options) ?? []).flatMap((aim) => {
    const found = report.measures.find(({ key }) => key === aim.key);
    if (!found || shortfall(aim, found.share) <= 0) return [];
    return `${found.label} in ${percent(found.share, 1)} of games; the aim is ${aim.bound} ${percent(aim.share)}.`;
  });
}
