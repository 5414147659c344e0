import { defaultsOf } from '../../options/read.ts';
import { listOf, type Message, message, Refusal } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { shownPath } from '../../text/wording.ts';
import { type Fault, type FaultCode, type Graded, isError, tally } from '../fault.ts';
import type { Feeding } from '../kit/feed.ts';
import type { ParsedPage } from '../parse/index.ts';
import { countFaults } from './counts.ts';
import { checkExamples } from './examples.ts';
import { checkForm } from './form.ts';
import { type CheckedGame, type Finding, variantsOf } from './game.ts';
import { itemFaults } from './kit.ts';
import type { Locator } from './links.ts';
import { checkNumbers } from './numbers.ts';
import { checkPlayability, type PlayCheck } from './playability.ts';
import { isEnglish } from './prose.ts';
import { toldAs } from './terms.ts';

const CHECKS = ['form', 'kit', 'numbers', 'examples', 'playability'] as const;

const MOST_TOLD = 10;

export interface CheckResult {
  name: (typeof CHECKS)[number];
  status: 'passed' | 'failed' | 'not-applicable';
  /** What was covered, or why nothing was. */
  detail: Message;
}

export interface Checked {
  /** The id of the game that the page was held against. */
  engine: string | null;
  /** Whether it has no errors. It may have warnings. */
  ok: boolean;
  /** In the order of the page. */
  faults: Fault[];
  checks: CheckResult[];
  playability: PlayCheck[];
}

function againstEngine(
  parsed: ParsedPage,
  game: CheckedGame,
  say: Say,
): { numbers: Finding; examples?: Finding; playability: Finding & { trials: PlayCheck[] } } {
  // A declared game that cannot be played has its own faults to mend, before any example or variant can be tried.
  const playable = game.facts.declared?.prove(defaultsOf(game.ruleOptions)).playable ?? true;
  const variants = playable ? variantsOf(parsed.page, game) : { named: [], faults: [] };
  const numbers = checkNumbers(parsed, game, variants.named);
  const playability = checkPlayability(parsed.page, game, variants.named, numbers.misstated);
  // A declared game's proof also finds the words that disagree with its effects.
  const isMismatch = ({ code }: Fault): boolean => code === 'number-mismatch';
  return {
    numbers: { ...numbers, faults: [...numbers.faults, ...playability.faults.filter(isMismatch)] },
    ...(playable && { examples: checkExamples(parsed.page, game, say) }),
    playability: {
      ...playability,
      faults: [...variants.faults, ...playability.faults.filter((each) => !isMismatch(each))],
    },
  };
}

/** The faults that make the paper differ from the file. The typesetter tells of pictures itself. */
const SEEN_ON_PAPER: readonly FaultCode[] = [
  'front-syntax',
  'front-key-unknown',
  'front-value',
  'link-unsafe',
  'encoding-guessed',
  'raw-html',
  'content-lost',
  'dialect-unread',
  'character-missing',
  'condition-unknown',
  'term-unknown',
  'kit-value',
  'kit-short',
  'component-count',
  'component-unlisted',
];

/** The errors that would leave a piece wrong or blank. */
const SPOILS_A_KIT: readonly FaultCode[] = ['kit-value', 'kit-overflow'];

function atItsLine({ line, message: words, fix }: Fault, file: string): Message {
  return message('faults.at-line', { file: shownPath(file), line, message: words, fix });
}

/** What to tell someone who prints a page. Throws a Refusal if it is in a script that cannot be set, or its kit would be wrong. */
export function printNotes({ faults }: Checked, file: string): Message[] {
  const spoiling = faults.filter((each) => SPOILS_A_KIT.includes(each.code) && isError(each));
  if (spoiling.length > 0) throw refusalOf(spoiling, file);
  const fatal = faults.find((each) => each.code === 'character-missing' && isError(each));
  if (fatal) throw new Refusal(atItsLine(fatal, file));
  const told = faults.filter(({ code }) => SEEN_ON_PAPER.includes(code));
  const others = faults.filter(({ code }) => !SEEN_ON_PAPER.includes(code) && code !== 'image-broken');
  return [...told.map((each) => atItsLine(each, file)), ...(others.some(isError) ? [summary(faults, file)] : [])];
}

function summary(faults: readonly Fault[], file: string): Message {
  return message('faults.run-check', { file: shownPath(file), counts: listOf(faultCounts(faults), 'and') });
}

/** One refusal for several reasons, each on a line of its own. */
export function refusalForAll(reasons: readonly Message[]): Refusal {
  return new Refusal(reasons.reduce((first, second) => message('faults.two-lines', { first, second })));
}

/** A refusal that gives each of these faults at its line. */
export function refusalOf(faults: readonly Fault[], file: string): Refusal {
  const reasons = faults.slice(0, MOST_TOLD).map((each) => atItsLine(each, file));
  const more = faults.length > MOST_TOLD ? [summary(faults, file)] : [];
  return refusalForAll([...reasons, ...more]);
}

/** What to tell someone who prints a page that declares its game. Throws a Refusal for any error that would spoil the kit. */
export function kitNotes({ faults }: Checked, file: string): Message[] {
  // The typesetter tells of pictures itself, and paper has no use for links.
  const told = faults.filter(({ code }) => !['image-broken', 'link-broken', 'anchor-broken'].includes(code));
  const errors = told.filter(isError);
  if (errors.length > 0) throw refusalOf(errors, file);
  return told.map((each) => atItsLine(each, file));
}

/** "2 errors" and "1 warning", leaving out a kind that there are none of. */
export function faultCounts(faults: readonly Graded[]): Message[] {
  const { errors, warnings } = tally(faults);
  return [
    ...(errors ? [message('faults.errors', { count: errors })] : []),
    ...(warnings ? [message('faults.warnings', { count: warnings })] : []),
  ];
}

/** Adds the faults that show only in a retelling's words. Examples and play do not depend on those. */
async function checkRetold(
  written: ParsedPage,
  game: CheckedGame,
  locate: Locator,
  found: Record<'form' | 'numbers', Finding>,
): Promise<void> {
  for (const retelling of game.retellings ?? []) {
    const parsed = toldAs(written, game, retelling);
    const again = {
      form: await checkForm(parsed, game, locate),
      numbers: checkNumbers(parsed, game, variantsOf(parsed.page, game).named),
    };
    for (const name of ['form', 'numbers'] as const) {
      const { faults } = found[name];
      const isNew = ({ line, code }: Fault): boolean =>
        !faults.some((each) => each.line === line && each.code === code);
      faults.push(
        ...again[name].faults.filter(isNew).map((each) => ({
          ...each,
          message: message('faults.as-retold', { title: retelling.title, message: each.message }),
        })),
      );
    }
    found.numbers.detail = message('faults.covered.again', { covered: found.numbers.detail, title: retelling.title });
  }
}

/** What was read wrongly of a kit counts against this check, and not against the page's form. */
function checkKit(parsed: ParsedPage, misread: Fault[], feeding: Feeding): Finding {
  const { items = [] } = parsed;
  const isRead = !misread.some(isError);
  const rows = items.reduce((sum, item) => sum + item.rows.length, 0);
  return {
    faults: [...misread, ...itemFaults(items, feeding, isRead), ...(isRead ? countFaults(parsed) : [])],
    detail: message('faults.covered.kit', { items: items.length, rows, setup: isEnglish(parsed.page) }),
  };
}

/** Runs every check that applies, and gathers all their faults. A kit's rows are fitted with `feeding`, as they will be in print. */
export async function checkParsed(
  written: ParsedPage,
  game: CheckedGame | undefined,
  locate: Locator,
  say: Say,
  feeding: Feeding = {},
): Promise<Checked> {
  const misread = written.faults.filter(({ code }) => SPOILS_A_KIT.includes(code));
  const parsed = toldAs({ ...written, faults: written.faults.filter((each) => !misread.includes(each)) }, game);
  const findings = {
    form: await checkForm(parsed, game, locate),
    kit: parsed.kit && checkKit(parsed, misread, feeding),
    ...(game && againstEngine(parsed, game, say)),
  };
  if (game && findings.numbers) await checkRetold(written, game, locate, { ...findings, numbers: findings.numbers });
  const faults = CHECKS.flatMap((name) => findings[name]?.faults ?? []);
  const checks = CHECKS.filter((name) => name !== 'kit' || parsed.kit).map((name): CheckResult => {
    const finding = findings[name];
    if (!finding)
      return {
        name,
        status: 'not-applicable',
        detail: message(parsed.race ? 'faults.covered.mend-first' : 'faults.covered.no-engine'),
      };
    return { name, status: finding.faults.some(isError) ? 'failed' : 'passed', detail: finding.detail };
  });
  return {
    engine: game?.id ?? null,
    ok: !faults.some(isError),
    faults: faults.sort((a, b) => a.line - b.line || a.column - b.column),
    checks,
    playability: findings.playability?.trials ?? [],
  };
}
