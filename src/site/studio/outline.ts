/** The little of a game that the page needs. Its art and its engine are for the workers alone. */
import { componentOptions } from '../../components/formats.ts';
import { type GameOutline, type KitDesign, playable } from '../../games/game.ts';
import { kitPageOptions } from '../../games/kit-options.ts';
import type { Declared, Values } from '../../options/declare.ts';
import { withDefaults } from '../../options/read.ts';
import type { SpotFigure } from '../../playtest/study.ts';

/** Plain data, which the build hands to the page. */
export interface GameProfile extends Pick<GameOutline, 'id' | 'declaration' | 'title' | 'parts'> {
  /** Whether players have choices to make, which in a game of pure luck they do not. */
  hasChoices: boolean;
  /** The playtest's figure that shades the board. */
  shading?: SpotFigure;
  /** In a game that can be balanced, the options that balancing leaves alone. */
  keeps?: readonly string[];
}

export function profileOf(design: KitDesign): GameProfile {
  const { id, declaration, title, parts } = design;
  const { bots = [], study, balancing } = playable(design) ?? {};
  return {
    id,
    declaration,
    title,
    parts: parts.map((part) => ({ id: part.id, label: part.label, perGame: !!part.perGame })),
    hasChoices: bots.length > 0,
    shading: study?.spotFigures[0],
    keeps: balancing?.keeps,
  };
}

type OptionsFile = Pick<GameOutline, 'ruleOptions' | 'kitOptions' | 'presets' | 'retellings'>;

/** Options hold functions, so they come as code: each game's options.ts, and nothing else of it. */
const OPTIONS = import.meta.glob<OptionsFile>('../../games/*/options.ts', { eager: true });

export function outlineOf({ id, declaration, title, parts }: GameProfile): GameOutline {
  if (declaration?.kind === 'kit') return { id, declaration, title, parts, ...kitPageOptions(declaration) };
  const { ruleOptions, kitOptions, presets, retellings } = OPTIONS[
    `../../games/${declaration?.kind ?? id}/options.ts`
  ] as OptionsFile;
  // A declared game's options start from its page's values.
  const own = (declared: Declared<Values>) => (declaration ? withDefaults(declared, declaration.options) : declared);
  return {
    id,
    declaration,
    title,
    parts,
    ruleOptions: own(ruleOptions),
    kitOptions: { ...own(kitOptions), ...componentOptions(declaration?.items ?? []) },
    presets,
    retellings,
  };
}
