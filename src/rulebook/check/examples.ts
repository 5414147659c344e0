import { lossOf } from '../../engine/replay.ts';
import { sameName } from '../../options/read.ts';
import { referee, type Verdict } from '../../records/referee.ts';
import { listOf, message, type Slot, suggestion } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { nearest, quoted } from '../../text/wording.ts';
import { isOurs } from '../facts.ts';
import { type Fault, faultOf, TOP } from '../fault.ts';
import { type Block, blocksOf, type Claim, type Example, type RulesPage } from '../page.ts';
import { type CheckedGame, type Finding, optionsNamed } from './game.ts';

/** The kinds of example that every page has, by the result that they claim. */
const KINDS: readonly [kind: string, result: RegExp][] = [
  ['play', /^play goes on$/],
  ['win', /^player \d+ wins$/],
  ['illegal', /^illegal\b/],
];

function tidy(text: string): string {
  return text.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').replace(/[.!]$/, '').trim();
}

/** "player 1 wins", "illegal: too-far"; or undefined for a claim about the position. */
function resultIn({ name, value }: Claim): string | undefined {
  if (sameName(name, 'illegal')) return `illegal: ${tidy(value)}`;
  return sameName(name, 'result') ? tidy(value) : undefined;
}

function resultOf(game: CheckedGame, { outcome }: Verdict<unknown>): string {
  if (!outcome) return 'Play goes on';
  if (outcome.result === 'win') return `Player ${outcome.winner + 1} wins`;
  return outcome.result === 'draw' ? 'Draw' : lossOf(game).claim;
}

function resultsOf({ loss }: CheckedGame): Slot {
  const results = ['Play goes on', 'Player 1 wins', 'Draw', ...(loss ? [loss.claim] : [])].map(quoted);
  return listOf([...results, message('faults.illegal-and-reason')], 'or');
}

function wrong(claim: Claim, found: Slot, instead: string): Fault {
  const said = sameName(claim.name, 'result') ? claim.value : `${claim.name}: ${claim.value}`;
  return faultOf('example-outcome', claim.at, 'faults.example-outcome', { said: quoted(said), found, instead });
}

function resultFaults(game: CheckedGame, claim: Claim, claimed: string, verdict: Verdict<unknown>, say: Say): Fault[] {
  const { fault: broken } = verdict;
  const losses = game.loss ? [game.loss.claim] : [];
  if (!/^(play goes on|player \d+ wins|draw|illegal: .{3,})$/.test(claimed) && !losses.map(tidy).includes(claimed)) {
    return [
      faultOf('example-claim', claim.at, 'faults.not-a-result', { said: quoted(claimed), results: resultsOf(game) }),
    ];
  }
  if (!broken) {
    const result = resultOf(game, verdict);
    return tidy(result) === claimed ? [] : [wrong(claim, message('faults.found-legal', { result }), result)];
  }
  const reason = claimed.replace('illegal: ', '');
  if (reason === broken.code || reason === tidy(say(broken.reason))) return [];
  return [wrong(claim, message('faults.found-other-fault', { reason: broken.reason }), `Illegal: ${broken.code}`)];
}

function positionFaults(claim: Claim, observed: Record<string, string>): Fault[] {
  const names = Object.keys(observed);
  const name = names.find((each) => sameName(each, claim.name));
  const value = observed[name ?? ''];
  if (value === undefined) {
    const values = { name: quoted(claim.name), guess: suggestion(claim.name, names), known: listOf(names, 'or') };
    return [faultOf('example-claim', claim.at, 'faults.claim-unknown', values)];
  }
  return tidy(value) === tidy(claim.value) ? [] : [wrong(claim, `"${value}"`, `${name}: ${value}`)];
}

/** Only an example's last line may be illegal, and only where that is its claim. */
function brokenLine({ at, record, claims }: Example, { fault: broken }: Verdict<unknown>): Fault | undefined {
  if (!broken) return undefined;
  const lines = record.split('\n');
  const isLast = lines.slice(broken.line).every((line) => /^\s*(#|$)/.test(line));
  if (isLast && claims.some((claim) => resultIn(claim)?.startsWith('illegal'))) return undefined;
  const place = { line: at.line + broken.line, column: at.column + (lines[broken.line - 1]?.search(/\S|$/) ?? 0) };
  return faultOf('example-illegal', place, 'faults.example-illegal', {
    move: quoted(broken.text),
    reason: broken.reason,
    code: broken.code,
  });
}

function exampleFaults(example: Example, game: CheckedGame, say: Say): Fault[] {
  const { options, faults } = optionsNamed(game, example.options, example.at);
  if (faults.length > 0) return faults;
  const verdict = referee(game, options, example.record);
  const broken = brokenLine(example, verdict);
  if (verdict.steps.length === 0 && !verdict.fault) {
    faults.push(faultOf('example-claim', example.at, 'faults.example-empty', { hint: game.notation.hint }));
  }
  if (!example.claims.some(resultIn)) {
    faults.push(faultOf('example-claim', example.at, 'faults.example-unclaimed', { results: resultsOf(game) }));
  }
  if (broken) return [...faults, broken];
  const observed = game.facts.observe(options, verdict.state);
  return faults.concat(
    example.claims.flatMap((claim) => {
      const claimed = resultIn(claim);
      return claimed === undefined ? positionFaults(claim, observed) : resultFaults(game, claim, claimed, verdict, say);
    }),
  );
}

/** A fence with a slip in its name is plain code, and would escape every check. */
function fenceFaults(block: Block): Fault[] {
  if (block.type !== 'code' || block.fence === undefined) return [];
  const { fence, text, at } = block;
  const near = nearest(fence, ['example', 'variants']);
  const claims = near === 'example' ? /^[ \t]*=>/m : /^[ \t]*=> *(play goes on|player \d+ wins|draw$|illegal:)/im;
  const meant = claims.test(text) ? 'example' : near === 'variants' && /: *--\w/.test(text) && near;
  if (!meant) return [];
  return [faultOf('fence-unknown', at, 'faults.fence-unknown', { typed: quoted(`\`\`\`${fence}`), meant })];
}

/** An example may give the reason for an illegal move as `say` words it. */
export function checkExamples(page: RulesPage, game: CheckedGame, say: Say): Finding {
  const examples = blocksOf(page).filter((block) => block.type === 'example');
  const faults = [
    ...blocksOf(page).flatMap(fenceFaults),
    ...examples.flatMap((example) => exampleFaults(example, game, say)),
  ];
  const results = examples.flatMap(({ claims }) => claims.flatMap((claim) => resultIn(claim) ?? []));
  const at = page.sections.find(({ role }) => role === 'example')?.at ?? TOP;
  // An example with a wrong claim may be the very one that seems to be missing.
  const missing =
    faults.length > 0 || !isOurs(game) ? [] : KINDS.filter(([, kind]) => !results.some((result) => kind.test(result)));
  for (const [kind] of missing) faults.push(faultOf('example-missing', at, 'faults.example-missing', { kind }));
  return { faults, detail: message('faults.covered.examples', { count: examples.length }) };
}
