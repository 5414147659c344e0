import type { Fault } from '../fault.ts';
import type { ParsedPage } from '../parse/index.ts';
import { checkExamples } from './examples.ts';
import { checkForm } from './form.ts';
import { type CheckedGame, type Finding, variantsOf } from './game.ts';
import type { Locator } from './links.ts';
import { checkNumbers } from './numbers.ts';
import { checkPlayability, type PlayCheck } from './playability.ts';

const CHECKS = ['form', 'numbers', 'examples', 'playability'] as const;

export interface CheckResult {
  name: (typeof CHECKS)[number];
  status: 'passed' | 'failed' | 'not-applicable';
  /** What was covered, or why nothing was. */
  detail: string;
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

function hasError(faults: Fault[]): boolean {
  return faults.some(({ severity }) => severity === 'error');
}

function againstEngine(
  parsed: ParsedPage,
  game: CheckedGame,
): Record<'numbers' | 'examples', Finding> & { playability: Finding & { trials: PlayCheck[] } } {
  const variants = variantsOf(parsed.page, game);
  const numbers = checkNumbers(parsed, game, variants.named);
  const playability = checkPlayability(parsed.page, game, variants.named, numbers.misstated);
  return {
    numbers,
    examples: checkExamples(parsed.page, game),
    playability: { ...playability, faults: [...variants.faults, ...playability.faults] },
  };
}

/** Runs every check that applies, and gathers all their faults. */
export async function checkParsed(
  parsed: ParsedPage,
  game: CheckedGame | undefined,
  locate: Locator,
): Promise<Checked> {
  const findings = { form: await checkForm(parsed, game, locate), ...(game && againstEngine(parsed, game)) };
  const faults = CHECKS.flatMap((name) => findings[name]?.faults ?? []);
  const checks = CHECKS.map((name): CheckResult => {
    const finding = findings[name];
    if (!finding) return { name, status: 'not-applicable', detail: 'the page has no engine' };
    return { name, status: hasError(finding.faults) ? 'failed' : 'passed', detail: finding.detail };
  });
  return {
    engine: game?.id ?? null,
    ok: !hasError(faults),
    faults: faults.sort((a, b) => a.line - b.line || a.column - b.column),
    checks,
    playability: findings.playability?.trials ?? [],
  };
}
