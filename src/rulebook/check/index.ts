import { defaultsOf } from '../../options/read.ts';
import { type Message, message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { type Fault, isError } from '../fault.ts';
import type { Feeding } from '../kit/feed.ts';
import type { ParsedPage } from '../parse/index.ts';
import { countFaults } from './counts.ts';
import { checkExamples } from './examples.ts';
import { checkForm } from './form.ts';
import { type CheckedGame, type Finding, variantsOf } from './game.ts';
import { itemFaults } from './kit.ts';
import type { Locator } from './links.ts';
import { SPOILS_A_KIT } from './notes.ts';
import { checkNumbers } from './numbers.ts';
import { checkPlayability, type PlayCheck } from './playability.ts';
import { isEnglish } from './prose.ts';
import { toldAs } from './terms.ts';

const CHECKS = ['form', 'kit', 'numbers', 'examples', 'playability'] as const;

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
