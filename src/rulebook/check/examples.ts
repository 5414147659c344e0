import { lossOf } from '../../engine/replay.ts';
import { sameName } from '../../options/read.ts';
import { referee, type Verdict } from '../../records/referee.ts';
import { english } from '../../text/english.ts';
import { counted, didYouMean, listed, nearest, quoted } from '../../text/wording.ts';
import { isOurs } from '../facts.ts';
import { type Fault, fault, TOP } from '../fault.ts';
import { type Block, blocksOf, type Claim, type Example, type RulesPage } from '../page.ts';
import { type CheckedGame, type Finding, optionsNamed } from './game.ts';

/** The kinds of example that every page has, by the result that they claim. */
const KINDS: readonly [what: string, result: RegExp][] = [
  ['ordinary play, ending "=> Play goes on"', /^play goes on$/],
  ['a win, ending "=> Player 1 wins"', /^player \d+ wins$/],
  ['a ruling being broken, ending "=> Illegal: " and the reason', /^illegal\b/],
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

function resultsOf({ loss }: CheckedGame): string {
  const results = ['Play goes on', 'Player 1 wins', 'Draw', ...(loss ? [loss.claim] : [])].map(quoted);
  return listed([...results, '"Illegal: " and the reason or its code']);
}

function wrong(claim: Claim, found: string, instead: string): Fault {
  const said = sameName(claim.name, 'result') ? claim.value : `${claim.name}: ${claim.value}`;
  const message = `The example claims ${quoted(said)}, but the engine finds ${found}.`;
  return fault('example-outcome', claim.at, message, `Correct the record, or write "=> ${instead}".`);
}

function resultFaults(game: CheckedGame, claim: Claim, claimed: string, verdict: Verdict<unknown>): Fault[] {
  const { fault: broken } = verdict;
  const losses = game.loss ? [game.loss.claim] : [];
  if (!/^(play goes on|player \d+ wins|draw|illegal: .{3,})$/.test(claimed) && !losses.map(tidy).includes(claimed)) {
    return [fault('example-claim', claim.at, `${quoted(claimed)} is not a result.`, `Write ${resultsOf(game)}.`)];
  }
  if (!broken) {
    const result = resultOf(game, verdict);
    return tidy(result) === claimed ? [] : [wrong(claim, `every move legal, and "${result}"`, result)];
  }
  const reason = claimed.replace('illegal: ', '');
  if (reason === broken.code || reason === tidy(english(broken.reason))) return [];
  return [wrong(claim, `another fault: ${english(broken.reason)}`, `Illegal: ${broken.code}`)];
}

function positionFaults(claim: Claim, observed: Record<string, string>): Fault[] {
  const names = Object.keys(observed);
  const name = names.find((each) => sameName(each, claim.name));
  const value = observed[name ?? ''];
  if (value === undefined) {
    const message = `The engine cannot tell ${quoted(claim.name)}${didYouMean(claim.name, names)}.`;
    return [fault('example-claim', claim.at, message, `Make a claim about ${listed(names)}.`)];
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
  const fix = `Correct the move, or end the example there with "=> Illegal: ${broken.code}".`;
  return fault('example-illegal', place, `${quoted(broken.text)} is illegal: ${english(broken.reason)}.`, fix);
}

function exampleFaults(example: Example, game: CheckedGame): Fault[] {
  const { options, faults } = optionsNamed(game, example.options, example.at);
  if (faults.length > 0) return faults;
  const verdict = referee(game, options, example.record);
  const broken = brokenLine(example, verdict);
  if (verdict.steps.length === 0 && !verdict.fault) {
    faults.push(
      fault('example-claim', example.at, 'The example has no moves.', `Write ${english(game.notation.hint)}.`),
    );
  }
  if (!example.claims.some(resultIn)) {
    faults.push(
      fault('example-claim', example.at, 'The example claims no result.', `End it with "=> " and ${resultsOf(game)}.`),
    );
  }
  if (broken) return [...faults, broken];
  const observed = game.facts.observe(options, verdict.state);
  return faults.concat(
    example.claims.flatMap((claim) => {
      const claimed = resultIn(claim);
      return claimed === undefined ? positionFaults(claim, observed) : resultFaults(game, claim, claimed, verdict);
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
  const message = `A block marked ${quoted(`\`\`\`${fence}`)} is plain code, and is not checked (did you mean ${meant}?).`;
  return [fault('fence-unknown', at, message, `Begin it with \`\`\`${meant}.`)];
}

export function checkExamples(page: RulesPage, game: CheckedGame): Finding {
  const examples = blocksOf(page).filter((block) => block.type === 'example');
  const faults = [
    ...blocksOf(page).flatMap(fenceFaults),
    ...examples.flatMap((example) => exampleFaults(example, game)),
  ];
  const results = examples.flatMap(({ claims }) => claims.flatMap((claim) => resultIn(claim) ?? []));
  const at = page.sections.find(({ role }) => role === 'example')?.at ?? TOP;
  // An example with a wrong claim may be the very one that seems to be missing.
  const missing =
    faults.length > 0 || !isOurs(game) ? [] : KINDS.filter(([, kind]) => !results.some((result) => kind.test(result)));
  for (const [what] of missing) {
    faults.push(fault('example-missing', at, `There is no example of ${what}.`, 'Add one, in a ```example block.'));
  }
  return { faults, detail: `${counted(examples.length, 'example')} replayed` };
}
