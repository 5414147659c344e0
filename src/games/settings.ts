import type { Declared, Values } from '../options/declare.ts';
import { type Entry, only, type Reading, requireOptions, sameName } from '../options/read.ts';
import { keyAlsoNamed } from '../options/retelling.ts';
import { listOf, optionNamed, refusal, suggestion } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { gameOptions, type KitDesign, type Preset } from './game.ts';

function requirePreset(game: KitDesign, name: string): Preset<Values> {
  const preset = game.presets.find(({ id, aliases = [] }) => [id, ...aliases].some((each) => sameName(each, name)));
  if (preset) return preset;
  if (game.presets.length === 0) throw refusal('options.no-presets', { option: optionNamed('preset') }, 'preset');
  const ids = game.presets.map(({ id }) => id);
  throw refusal(
    'options.preset-unknown',
    { option: optionNamed('preset'), typed: quoted(name), known: listOf(ids, 'or'), suggestion: suggestion(name, ids) },
    'preset',
  );
}

export interface GameSettings<Own> {
  /** The game's options, whole. */
  options: Values;
  /** The keys that the user set by name, and not through a preset. */
  given: string[];
  own: Own;
}

/** Reads a game's options, a preset beneath them, and the caller's `own` options, from one list of entries. */
export function requireSettings<Own>(
  game: KitDesign,
  own: Declared<Own>,
  entries: readonly Entry[],
  base: NoInfer<Partial<Own>> = {},
): GameSettings<Own> {
  const presetName = entries.findLast(([name]) => sameName(name, 'preset'))?.[1];
  const preset = presetName === undefined ? {} : requirePreset(game, presetName).options;
  const rest = entries.filter(([name]) => !sameName(name, 'preset'));
  const declared = gameOptions(game);
  const firstNamed = rest.map(([name, text]): Entry => {
    const key = keyAlsoNamed(game, name);
    if (!key) return [name, text];
    // A bad value is refused under the name that was typed.
    requireOptions({ [name]: declared[key] } as Declared<Values>, [[name, text]]);
    return [key, text];
  });
  const beneath = { ...base, ...game.implied, ...preset };
  const { values, given }: Reading<Values> = requireOptions({ ...declared, ...own }, firstNamed, beneath);
  return { options: only(values, Object.keys(declared)), given, own: only(values, Object.keys(own)) as Own };
}
