/** The items under `kit` in a page's front matter, before their rows are read. */
import { slug } from 'github-slugger';
import { type ComponentKind, FORMATS, KINDS, KIT_LIMITS } from '../../components/formats.ts';
import { printable } from '../../drawing/measure.ts';
import { complaining, type Declared, type Values } from '../../options/declare.ts';
import { defaultsOf, sameName } from '../../options/read.ts';
import { listOf, message, suggestion } from '../../text/message.ts';
import { capitalised, quoted } from '../../text/wording.ts';
import { lostCharacters } from '../check/characters.ts';
import { type Fault, fault } from '../fault.ts';
import type { FrontEntry, FrontValue } from '../page.ts';
import { kitFault } from './faults.ts';
import type { KitItem } from './items.ts';

export const LONGEST_NAME = 60;

export interface ListedItem extends Pick<KitItem, 'kind' | 'id' | 'name' | 'at' | 'keys' | 'from'> {
  /** Its keys as typed, by the names that its kind knows. */
  given: Map<string, FrontValue>;
}

/** `card` and `grids` will do, and so will `die`. */
function kindNamed(typed: string): ComponentKind | undefined {
  const singular = (word: string): string => word.replace(/s$/i, '');
  return sameName(typed, 'die') ? 'dice' : KINDS.find((kind) => sameName(singular(kind), singular(typed)));
}

function givenKeys(kind: ComponentKind, entries: readonly FrontEntry[], faults: Fault[]): ListedItem['given'] {
  const names = [
    ...Object.keys(FORMATS[kind].keys),
    'from',
    ...(FORMATS[kind].columns.some((each) => each === 'back') ? ['back'] : []),
  ];
  const given: ListedItem['given'] = new Map();
  for (const { key, at, value } of entries) {
    const name = names.find((each) => sameName(each, key));
    const values = { typed: quoted(key), kind, suggestion: suggestion(key, names), names: listOf(names, 'or') };
    if (!name) faults.push(kitFault(kindNamed(key) ? 'dash-missing' : 'key-unknown', at, values));
    else if (given.has(name)) faults.push(kitFault('key-twice', at, values));
    else if (value.entries || (value.items && name !== 'lines')) faults.push(kitFault('key-not-text', at, values));
    else given.set(name, value);
  }
  return given;
}

function valuesOf(declared: Declared<Values>, given: ListedItem['given'], faults: Fault[]): Values {
  const values = { ...defaultsOf(declared) };
  for (const [key, { at, text, items }] of given) {
    const option = declared[key];
    const parsed = option?.parse(text ?? items?.map((each) => each.text ?? '?').join(', ') ?? '');
    if (parsed && 'value' in parsed) values[key] = parsed.value;
    else if (parsed) {
      const fix = message('faults.kit.change-key', { key });
      faults.push(fault('kit-value', at, complaining(parsed.complaint, `"${key}"`), fix));
    }
  }
  return values;
}

function itemOf({ at, text = '', entries }: FrontValue, faults: Fault[]): ListedItem | undefined {
  const all = entries ?? [{ key: text, at, value: { at, text: '' } }];
  const head = all.find(({ key }) => kindNamed(key));
  const kind = head && kindNamed(head.key);
  if (!head || !kind) {
    const typed = all[0]?.key ?? '';
    const values = { typed: quoted(typed), suggestion: suggestion(typed, KINDS), kinds: listOf(KINDS, 'or') };
    faults.push(kitFault('kind-unknown', at, values));
    return undefined;
  }
  const typed = head.value.text === '' ? capitalised(head.key) : head.value.text;
  if (typed === undefined || typed.length > LONGEST_NAME) {
    faults.push(kitFault('name-unsound', head.at, { kind, most: LONGEST_NAME }));
    return undefined;
  }
  faults.push(...lostCharacters([{ text: typed, at: head.value.at }]));
  const others = all.filter((each) => each !== head);
  const given = givenKeys(kind, others, faults);
  return {
    kind,
    id: slug(typed).replace(/-+/g, '-').replace(/^-|-$/g, '') || kind,
    name: printable(typed),
    at: head.at,
    keys: valuesOf(FORMATS[kind].keys, given, faults),
    from: given.get('from')?.text || null,
    given,
  };
}

/** Those that can be read. `taken` are the ids of the kit's other parts. */
export function listedItems(kit: FrontValue, taken: readonly string[], faults: Fault[]): ListedItem[] {
  const { items: values = [kit] } = kit;
  const extra = values[KIT_LIMITS.items];
  if (extra) {
    faults.push(kitFault('too-many', extra.at, { what: 'items', most: KIT_LIMITS.items }));
    return [];
  }
  const items: ListedItem[] = [];
  for (const value of values) {
    const item = itemOf(value, faults);
    if (!item) continue;
    const ids = [...taken, ...items.map(({ id }) => id)];
    if (ids.some((id) => sameName(id, item.id)))
      faults.push(kitFault('name-taken', item.at, { name: quoted(item.name) }));
    else items.push(item);
  }
  return items;
}
