/** The options that a page's `kit` gives it. Nothing here draws, so that a form can load it alone. */
import { componentOptions, playersOption } from '../components/formats.ts';
import type { GameOutline, PageDeclaration } from './game.ts';

/** For a page that declares a kit and no game. */
export function kitPageOptions({
  options,
  items = [],
}: PageDeclaration): Pick<GameOutline, 'ruleOptions' | 'kitOptions' | 'presets'> {
  // A deck is the same for any number of players, so the foot of its sheets need not give one.
  const common = items.some(({ kind, headings, keys }) => (kind === 'pad' && headings.length <= 1) || keys.secret);
  return {
    ruleOptions: { players: { ...playersOption(Number(options.players)), common } },
    kitOptions: componentOptions(items),
    presets: [],
  };
}
