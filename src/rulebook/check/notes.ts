/** What someone who prints a page is told of its faults, and which of them stop the printing. */
import { listOf, type Message, message, Refusal } from '../../text/message.ts';
import { shownPath } from '../../text/wording.ts';
import { type Fault, type FaultCode, type Graded, isError, tally } from '../fault.ts';

const MOST_TOLD = 10;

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
export const SPOILS_A_KIT: readonly FaultCode[] = ['kit-value', 'kit-overflow'];

function atItsLine({ line, message: words, fix }: Fault, file: string): Message {
  return message('faults.at-line', { file: shownPath(file), line, message: words, fix });
}

/** What to tell someone who prints a page. Throws a Refusal if it is in a script that cannot be set, or its kit would be wrong. */
export function printNotes({ faults }: { faults: readonly Fault[] }, file: string): Message[] {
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
export function kitNotes({ faults }: { faults: readonly Fault[] }, file: string): Message[] {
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
