import type { GameOutline } from '../../games/game.ts';
import { orderedParts, partsOf } from '../../kit/order.ts';
import { choice, complaining, type Values } from '../../options/declare.ts';
import { type Entry, readOptions, sameName } from '../../options/read.ts';
import { keyAlsoNamed, toldUnder } from '../../options/retelling.ts';
import { english } from '../../text/english.ts';
import { counted, didYouMean, listed, quoted } from '../../text/wording.ts';
import { declaredFor, type StudioSettings } from './settings.ts';

const LONGEST_QUERY = 8000;
const MOST_COMPLAINTS = 8;
/** What mail and social sites add to a link, which is no mistake of the sender's. */
const TRACKING = /^(utm_\w+|\w*clid|igshid|mc_[ce]id)$/i;

interface Opened {
  settings: StudioSettings;
  /** A sentence for each thing in the link that could not be used. */
  ignored: string[];
}

function readParts(
  game: GameOutline,
  print: Values,
  entries: readonly Entry[],
): { parts: string[]; ignored: string[] } {
  const ids = partsOf(game, print).map(({ id }) => id);
  const names = entries.flatMap(([, text]) => text.split(',')).filter((name) => name.trim());
  const parts = ids.filter((id) => names.some((name) => sameName(id, name)));
  const ignored = names
    .filter((name) => !ids.some((id) => sameName(id, name)))
    .map((name) => `There is no part ${quoted(name)}${didYouMean(name, ids)}; the parts are ${listed(ids, 'and')}.`);
  return { parts: orderedParts({ game, parts, print }), ignored };
}

/**
 * Reads all that it can of a print page's query. `usual` is the reader's own paper and ink. Our links always name
 * their paper, so one that does is taken as complete, and looks the same to everyone.
 */
export function openLink(game: GameOutline, query: string, usual: Values): Opened {
  if (query.length > LONGEST_QUERY) {
    const ignored = [`All of it, since a link holds at most ${counted(LONGEST_QUERY, 'character')} of settings.`];
    return { ...openLink(game, '', usual), ignored };
  }
  // A link copied out of an email or a page's source may have its ampersands escaped.
  const entries = [...new URLSearchParams(query.replaceAll('&amp;', '&'))]
    .filter(([name]) => !TRACKING.test(name))
    .map(([name, text]): Entry => [keyAlsoNamed(game, name) ?? name, text]);
  const partEntries = entries.filter(([name]) => sameName(name, 'parts'));
  const rest = entries.filter((entry) => !partEntries.includes(entry));
  const presets = Object.fromEntries(game.presets.map(({ id, label }) => [id, label]));
  const aliases = Object.fromEntries([
    ...game.presets.slice(0, 1).map(({ id }) => ['recommended', id]),
    ...game.presets.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias.toLowerCase(), id])),
  ]);
  const preset = choice({ label: 'Preset', help: '', choices: presets, aliases, default: '' });
  const declared: ReturnType<typeof declaredFor> = { ...declaredFor(game), preset };

  const { values: named, given, problems } = readOptions(declared, rest);
  const bare = given.length === 0 && partEntries.length === 0 && problems.every(({ key }) => !key || key === 'preset');
  const beneath = bare ? game.presets[0] : game.presets.find(({ id }) => id === named.preset);
  const base = { ...(given.includes('paper') ? {} : usual), ...beneath?.options };
  const { values } = readOptions(declaredFor(game), rest, base);
  const { parts, ignored: unknownParts } = readParts(game, values, partEntries);

  const told = toldUnder(english, game, values);
  const complaints = problems.map(({ name, key, complaint }) =>
    told(complaining(complaint, (key && declared[key]?.label) || quoted(name))),
  );
  const ignored = [...new Set([...complaints, ...unknownParts])];
  const more = ignored.splice(MOST_COMPLAINTS).length;
  return { settings: { values, parts }, ignored: more > 0 ? [...ignored, `And ${more} more.`] : ignored };
}
