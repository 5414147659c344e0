/**
 * An English page's numbers are found by the words beside them. A translated page names each one that a kit can
 * change, with the forms of its noun: `{=length Feld/Felder}`.
 */
import type { Values } from '../../options/declare.ts';
import { vocabularyOf } from '../../text/languages.ts';
import type { RuleNumber } from '../facts.ts';
import { ends } from '../numbers.ts';

const NAMED_NUMBER = /\{=([a-z-]+)(?: ([^{}]+))?\}/g;
/** The order in which a noun's forms are given, of those that the language has. The last form serves for any more. */
const FORMS: readonly Intl.LDMLPluralRule[] = ['one', 'two', 'few', 'many', 'other'];

export function namesNumber(term: string): boolean {
  return term.startsWith('=');
}

function nounFor(count: number, forms: readonly string[], language: string): string | undefined {
  const rules = new Intl.PluralRules(language);
  const used = FORMS.filter((form) => rules.resolvedOptions().pluralCategories.includes(form));
  return forms[Math.min(used.indexOf(rules.select(count)), forms.length - 1)];
}

/** A rule is named by the last word of its name's key in the catalogue. */
export function withNumbers(
  text: string,
  rules: readonly RuleNumber<Values>[],
  options: Values,
  language: string,
): string {
  return text.replace(NAMED_NUMBER, (typed, key: string, forms?: string) => {
    const rule = rules.find(({ name }) => name.code.endsWith(`.${key}`));
    if (!rule) return typed;
    const [least, most] = ends(rule.value(options));
    const { or, to } = vocabularyOf(language);
    const amount = least === most ? `${least}` : `${least} ${most === least + 1 ? or : to} ${most}`;
    return forms ? `${amount} ${nounFor(most, forms.split('/'), language)}` : amount;
  });
}
