import { type GameOutline, kitDefaults } from '../../games/game.ts';
import { orderedParts, partsOf } from '../../kit/order.ts';
import { choice, complaining, type Values } from '../../options/declare.ts';
import { type Entry, readOptions, sameName } from '../../options/read.ts';
import { keyAlsoNamed } from '../../options/retelling.ts';
import { listOf, type Message, message, suggestion, verbatim } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import { declaredFor, type StudioSettings } from './settings.ts';

const LONGEST_QUERY = 8000;
const MOST_COMPLAINTS = 8;
/** What mail and social sites add to a link, which is no mistake of the sender's. */
const TRACKING = /^(utm_\w+|\w*clid|igshid|mc_[ce]id)$/i;

interface Opened {
  settings: StudioSettings;
  /** A sentence for each thing in the link that could not be used. */
  ignored: Message[];
  /** The query as it was written, less every key that means nothing here. */
  query: string;
}

/** One `name=value` of a query. */
function entryOf(game: GameOutline, pair: string): Entry {
  const [[name, text] = ['', '']] = new URLSearchParams(pair);
  return [keyAlsoNamed(game, name) ?? name, text];
}

function readParts(
  game: GameOutline,
  print: Values,
  entries: readonly Entry[],
): { parts: string[]; ignored: Message[] } {
  const ids = partsOf(game, print).map(({ id }) => id);
  const names = entries.flatMap(([, text]) => text.split(',')).filter((name) => name.trim());
  const parts = ids.filter((id) => names.some((name) => sameName(id, name)));
  const ignored = names
    .filter((name) => !ids.some((id) => sameName(id, name)))
    .map((name) =>
      message('site.link.no-part', {
        name: quoted(name),
        suggestion: suggestion(name, ids),
        parts: listOf(ids, 'and'),
      }),
    );
  return { parts: orderedParts({ game, parts, print }), ignored };
}

/**
 * Reads all that it can of a print page's query. `usual` is the reader's own paper and ink. Our links always name
 * their paper, so one that does is taken as complete, and looks the same to everyone. `implied` are
 * the options that the page's path stands for.
 */
export function openLink(game: GameOutline, query: string, usual: Values, implied: Values = {}): Opened {
  if (query.length > LONGEST_QUERY) {
    const ignored = [message('site.link.too-long', { most: LONGEST_QUERY })];
    return { ...openLink(game, '', usual, implied), ignored };
  }
  // A link copied out of an email or a page's source may have its ampersands escaped.
  const pairs = query.replace(/^\?/, '').replaceAll('&amp;', '&').split('&').filter(Boolean);
  const entries = pairs.map((pair) => entryOf(game, pair)).filter(([name]) => !TRACKING.test(name));
  const partEntries = entries.filter(([name]) => sameName(name, 'parts'));
  const rest = entries.filter((entry) => !partEntries.includes(entry));
  const presets = Object.fromEntries(game.presets.map(({ id, label }) => [id, label]));
  const aliases = Object.fromEntries([
    ['recommended', game.presets[0]?.id ?? ''],
    ...game.presets.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias.toLowerCase(), id])),
  ]);
  const preset = choice({
    label: message('options.form.preset'),
    help: verbatim(''),
    choices: presets,
    aliases,
    default: '',
  });
  const declared: ReturnType<typeof declaredFor> = { ...declaredFor(game), preset };

  const { values: named, given, problems } = readOptions(declared, rest);
  const bare = given.length === 0 && partEntries.length === 0 && problems.every(({ key }) => !key || key === 'preset');
  const beneath = bare ? game.presets[0] : game.presets.find(({ id }) => id === named.preset);
  const base = { ...(given.includes('paper') ? {} : usual), ...(bare && kitDefaults(game)), ...beneath?.options };
  const values = { ...readOptions(declaredFor(game), rest, base).values, ...implied };
  const { parts, ignored: unknownParts } = readParts(game, values, partEntries);

  const complaints = problems.map(({ name, key, complaint }) =>
    complaining(complaint, (key && declared[key]?.label) || quoted(name)),
  );
  const ignored = [...new Map([...complaints, ...unknownParts].map((each) => [JSON.stringify(each), each])).values()];
  const more = ignored.splice(MOST_COMPLAINTS).length;
  if (more > 0) ignored.push(message('site.link.more', { count: more }));
  const known = ['parts', ...Object.keys(declared)];
  const meant = pairs.filter((pair) => known.some((key) => sameName(key, entryOf(game, pair)[0])));
  return { settings: { values, parts }, ignored, query: meant.length > 0 ? `?${meant.join('&')}` : '' };
}
