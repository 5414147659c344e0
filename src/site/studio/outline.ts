/** The little of a game that the page needs. Its art and its engine are for the workers alone. */
import type { Game, GameOutline } from '../../games/game.ts';

/** Plain data, which the build hands to the page. */
export interface GameProfile extends Pick<GameOutline, 'id' | 'title' | 'parts'> {
  /** What the game calls a turn. */
  unit: string;
  /** What happens at a dangerous spot, and what a spot is called. */
  danger?: { mishap: string; spot: string };
  /** In a game that can be balanced, the options that balancing leaves alone. */
  keeps?: readonly string[];
}

export function profileOf({ id, title, parts, notation, study, balancing }: Game): GameProfile {
  return {
    id,
    title,
    parts: parts.map((part) => ({ id: part.id, label: part.label })),
    unit: notation.unit,
    danger: study && { mishap: study.mishap, spot: study.spot },
    keeps: balancing?.keeps,
  };
}

type OptionsFile = Pick<GameOutline, 'ruleOptions' | 'kitOptions' | 'presets'>;

/** Options hold functions, so they come as code: each game's options.ts, and nothing else of it. */
const OPTIONS = import.meta.glob<OptionsFile>('../../games/*/options.ts', { eager: true });

export function outlineOf({ id, title, parts }: GameProfile): GameOutline {
  const { ruleOptions, kitOptions, presets } = OPTIONS[`../../games/${id}/options.ts`] as OptionsFile;
  return { id, title, parts, ruleOptions, kitOptions, presets };
}
