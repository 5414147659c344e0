import { listOf, type Message, message, suggestion } from '../../text/message.ts';
import { urlOf } from '../../text/url.ts';
import { quoted } from '../../text/wording.ts';
import { anchorOf, isRemote } from '../addresses.ts';
import { isOurs } from '../facts.ts';
import { advice, type Fault, fault, faultOf } from '../fault.ts';
import { blocksOf } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import type { Reference } from '../parse/source.ts';
import type { CheckedGame } from './game.ts';

/** Why a picture or a relative link leads nowhere, or null if it resolves. Only the caller has the files. */
export type Locator = (reference: Reference) => Promise<Message | null>;

async function referenceFaults(
  reference: Reference,
  ids: ReadonlySet<string>,
  locate: Locator,
  ours: boolean,
): Promise<Fault[]> {
  const { kind, target, at, wiki } = reference;
  const remote = isRemote(target);
  if (kind === 'image') {
    const problem = await locate(reference);
    const faults = problem ? [fault('image-broken', at, problem, message('faults.shown-as-description'))] : [];
    // A picture on the web, or outside the page's folder, is not broken: it is as it should be where the file comes from.
    const isElsewhere = remote || problem?.code === 'files.picture-outside';
    return isElsewhere && !ours ? faults.map(advice) : faults;
  }
  if (target.startsWith('#')) {
    const anchor = anchorOf(target);
    if (anchor === '' || ids.has(anchor)) return [];
    const guess = suggestion(anchor, ids.size > 1000 ? [] : [...ids]);
    return [faultOf('anchor-broken', at, 'faults.anchor-broken', { id: quoted(anchor), guess })];
  }
  const unusable = target === '' || (remote && !urlOf(target));
  const problem = unusable
    ? message('faults.link-not-an-address', { target: quoted(target) })
    : remote
      ? null
      : await locate(reference);
  const faults = problem ? [fault('link-broken', at, problem, message('faults.correct-the-link'))] : [];
  return wiki ? faults.map(advice) : faults;
}

function diagramFaults({ page }: ParsedPage, game: CheckedGame | undefined): Fault[] {
  const names = Object.keys(game?.diagrams.named ?? {});
  return blocksOf(page).flatMap((block) => {
    if (block.type !== 'diagram' || names.includes(block.name)) return [];
    return faultOf('diagram-unknown', block.at, 'faults.diagram-unknown', {
      name: quoted(block.name),
      guess: suggestion(block.name, names),
      count: names.length,
      known: listOf(names, 'or'),
    });
  });
}

/** Web addresses are checked for their form alone: nothing is fetched. */
export async function linkFaults(parsed: ParsedPage, game: CheckedGame | undefined, locate: Locator): Promise<Fault[]> {
  const faults = diagramFaults(parsed, game);
  const ids = new Set(parsed.ids);
  for (const reference of parsed.references)
    faults.push(...(await referenceFaults(reference, ids, locate, isOurs(game))));
  return faults;
}
