/** Runs Try it, as signals: people's moves, the computer's, undo, draws and pasted records. It names no game. */

import { batch, computed, signal } from '@preact/signals';
import type { Pictures } from '../../drawing/pictures.ts';
import { DRAW, GAME_OVER, type Illegal, type Move } from '../../engine/engine.ts';
import { pick, type Random } from '../../engine/random.ts';
import { plainGame } from '../../games/game.ts';
import type { Question } from '../../games/view.ts';
import type { Values } from '../../options/declare.ts';
import { notationUnder } from '../../records/notation.ts';
import { readRecord } from '../../records/read.ts';
import type { RecordFault } from '../../records/referee.ts';
import { plainText } from '../../rulebook/page.ts';
import { listOf, Refusal } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { reasonOf } from '../workers/remote.ts';
import { gameWorker } from '../workers/start.ts';
import { delay, rest } from '../workers/timing.ts';
import { adviceFor, headline, sentenceOn } from './commentary.ts';
import {
  continues,
  isComputersTurn,
  type Match,
  namesOf,
  newMatch,
  PERSON,
  type Position,
  positionOf,
  questionsAt,
  soleSeat,
  undone,
} from './match.ts';
import { refereed } from './record.ts';
import { isStill, sceneOf } from './scene.ts';
import type { ScreenBoard } from './tasks.ts';

/** Long enough to read what the last player did. */
const THINKING = 650;
/** As long as a die takes to land, in Turn.css. */
const TUMBLE = 380;
/** The second tap of a double tap comes within this. */
const DOUBLE_TAP = 450;
const ANNOUNCEMENTS_KEPT = 20;
const MATCHES_KEPT = 20;

const random: Random = (count) => Math.floor(Math.random() * count);

/**
 * What the game is waiting for: something to finish (`busy`), a person's move, everyone's answer to the offer of a
 * draw, a person to think over a `question` and then to read its `answer`, a press to set a `held` computer
 * player going, or nothing, since it is `over`.
 */
type Phase = 'busy' | 'move' | 'draw' | 'question' | 'answer' | 'held' | 'over';

/** There is one at a time, shown beside whatever caused it, and any change to the game takes it away. */
export interface PlayNotice {
  words: string;
  tone: 'good' | 'warn' | 'bad';
  beside: 'turn' | 'typing' | 'record';
  fault?: RecordFault;
}

async function pause(milliseconds: number): Promise<void> {
  if (!isStill()) await delay(milliseconds);
}

/** A match's rules as a worker can be sent them. */
function plainRules({ game, options }: Match) {
  return { game: plainGame(game), options };
}

function isBegun(match: Match): boolean {
  return match.pasted > 0 || undone(match) !== undefined;
}

export class PlaySession {
  /** The match in play, and those that it replaced, oldest first. */
  readonly match;
  readonly replaced;
  /** What the words describe, which is behind the match while its last move is being shown. `step` counts prompts. */
  readonly prompt;
  /** What the board shows, and the position from which its pieces are on their way. */
  readonly showing;
  /** The board for the match's rules, or while it is `waiting` for that, the one before. */
  readonly board = signal<{ drawn?: ScreenBoard; waiting?: boolean; failure?: string }>({});
  /** The chance moves of the latest turn. */
  readonly dice = signal<readonly { seat: number; move: Move }[]>([]);
  /** What a person has still to be asked before play goes on. The first is in hand. */
  readonly questions = signal<readonly Question[]>([]);
  readonly notice = signal<PlayNotice | undefined>(undefined);
  readonly announcements = signal<readonly { id: number; words: string }[]>([]);

  readonly scene = computed(() => {
    const { drawn, waiting } = this.board.value;
    return drawn && !waiting ? sceneOf(drawn, this.showing.value.now, this.showing.value.before) : undefined;
  });
  /** The match after Undo takes a move back, unless it is to bring back a match that was replaced. */
  readonly #takenBack = computed(() => {
    const back = undone(this.match.value);
    return back && back.moves.length < back.pasted && this.replaced.value.length > 0 ? undefined : back;
  });
  readonly undoRestores = computed(() => !this.#takenBack.value && this.replaced.value.length > 0);
  readonly canUndo = computed(() => !!this.#takenBack.value || this.undoRestores.value);

  readonly #worker = gameWorker();
  readonly #words: Say;
  readonly #pictures: Pictures | undefined;
  #tappedAt = -Infinity;
  /** Every change makes a new position, so whatever was waiting on an older one knows to stop. */
  #now: Position;
  #laidOut: { key: string; call: AbortController; done: Promise<unknown> } | undefined;

  constructor(match: Match, earlier: readonly Match[], say: Say, pictures?: Pictures) {
    this.#words = say;
    this.#pictures = pictures;
    this.#now = positionOf(match, say);
    this.match = signal(match);
    this.replaced = signal(earlier.filter(isBegun).slice(-MATCHES_KEPT));
    this.prompt = signal({ position: this.#now, phase: 'busy' as Phase, step: 0 });
    this.showing = signal<{ now: Position; before?: Position }>({ now: this.#now });
    this.resume();
  }

  get say(): Say {
    return this.#now.say;
  }

  /** Shows the match afresh, and hands the turn to whoever has it. */
  resume(): void {
    this.#show(this.match.value);
  }

  /** Takes in another tab's matches among those that Undo brings back, but for any that one of ours continues. */
  keep(others: readonly Match[]): void {
    const ours = [...this.replaced.value, this.match.value];
    const fresh = others.filter((other) => isBegun(other) && !ours.some((own) => continues(own, other)));
    if (fresh.length > 0) this.replaced.value = [...this.replaced.value, ...fresh].slice(-MATCHES_KEPT);
  }

  close(): void {
    this.#now = { ...this.#now };
    this.#worker.stop();
  }

  notify(notice: PlayNotice): void {
    this.notice.value = notice;
    this.#announce(notice.words);
  }

  /** A finger or a mouse is about to act. Whatever comes next under it is held back, in case it taps twice. */
  tapped(): void {
    this.#tappedAt = performance.now();
  }

  /** From a question to its answer, or from an answer to whatever follows. */
  async goOn(): Promise<void> {
    const now = this.#now;
    const { phase, position } = this.prompt.value;
    this.#ask('busy', position);
    await this.#fingerLifted();
    if (now !== this.#now) return;
    if (phase === 'question') {
      this.#ask('answer', position);
      return this.#announce(plainText(this.questions.value[0]?.answer ?? []));
    }
    this.#pose(this.questions.value.slice(1), position);
  }

  roll(): void {
    this.#play([pick(this.#now.engine.moves(this.#now.state), random)]);
  }

  /** Plays the moves if all are legal, and otherwise gives the referee's reason. */
  attempt(moves: readonly Move[], beside: PlayNotice['beside'] = 'turn'): boolean {
    const { engine } = this.#now;
    const state = engine.copy(this.#now.state);
    for (const move of moves) {
      const illegal = engine.judge(state, move);
      if (illegal) return this.#refuse(illegal, beside);
      engine.play(state, move);
    }
    this.#play(moves);
    return true;
  }

  /** A move in the record's own notation, or a roll of a real die. */
  attemptTyped(text: string): boolean {
    const now = this.#now;
    const notation = notationUnder(now.match.game, now.match.options);
    if (now.outcome) return this.#refuse(GAME_OVER, 'typing');
    const moves = isComputersTurn(now) ? undefined : readRecord(notation, now.engine.seats, text).entries[0]?.moves;
    if (moves) return 'code' in moves ? this.#refuse(moves, 'typing') : this.attempt(moves, 'typing');
    const words = isComputersTurn(now)
      ? now.say('play.typed.computers-turn', { name: now.name(now.seat) })
      : now.say('play.typed.write', { hint: notation.hint });
    this.notify({ words, tone: 'bad', beside: 'typing' });
    return false;
  }

  undo(): void {
    const match = this.#takenBack.value ?? this.replaced.value.at(-1);
    if (!match) return;
    const restores = this.undoRestores.value;
    this.#announce(this.say(restores ? 'play.restored' : 'play.taken-back'));
    batch(() => {
      if (restores) this.replaced.value = this.replaced.value.slice(0, -1);
      this.#show({ ...match, pasted: Math.min(match.pasted, match.moves.length) });
    });
  }

  /** A new game, with any of its rules changed. */
  restart(rules?: Values): void {
    const { game, options, players } = this.match.value;
    this.#replace(newMatch(game, { ...options, ...rules }, players));
  }

  /** The game goes on, with these players. */
  seat(players: readonly string[]): void {
    this.#show({ ...this.match.value, players });
  }

  /** Takes up a record's game, as far as it is legal. */
  async referee(record: string): Promise<void> {
    try {
      const { match, fault, verdict } = refereed(this.match.value, record, this.say);
      // Judging a long record and showing it each take a while, so waiting input is let in between.
      await rest();
      const played = match.moves.length > 0;
      if (played) this.#replace(match, true);
      const beside = played && !fault ? 'turn' : 'record';
      this.notify({
        words: verdict,
        tone: fault ? 'bad' : played ? 'good' : 'warn',
        beside,
        fault: fault ?? undefined,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.notify({ words: this.say(error.reason), tone: 'bad', beside: 'record' });
    }
  }

  /** The computer players are asked first, and then the people, if there are several. */
  async offerDraw(): Promise<void> {
    const now = this.#enter(this.match.value);
    const { players } = now.match;
    this.showing.value = { now };
    this.#ask('busy');
    const seats = [...players.keys()].filter((seat) => players[seat] !== PERSON);
    const asked = this.#worker.ask('refusingDraw', { rules: plainRules(now.match), state: now.state, seats });
    const refusing = await this.#answer(asked);
    if (!refusing) return;
    if (refusing.length > 0) {
      this.#proceed();
      this.notify({
        words: this.say('play.draw.refused', { names: listOf(refusing.map(now.name), 'and'), count: refusing.length }),
        tone: 'warn',
        beside: 'turn',
      });
    } else if (soleSeat(now.match) === undefined) {
      this.#ask('draw');
      this.notify({ words: this.say('play.draw.offered'), tone: 'warn', beside: 'turn' });
    } else this.attempt([DRAW]);
  }

  #refuse({ reason }: Illegal, beside: PlayNotice['beside']): false {
    this.notify({ words: this.say('site.not-allowed', { reason }), tone: 'bad', beside });
    return false;
  }

  #announce(words: string): void {
    const kept = this.announcements.value.slice(1 - ANNOUNCEMENTS_KEPT);
    this.announcements.value = [...kept, { id: (kept.at(-1)?.id ?? 0) + 1, words }];
  }

  #ask(phase: Phase, position = this.#now): void {
    this.prompt.value = { position, phase, step: this.prompt.value.step + 1 };
  }

  #enter(match: Match): Position {
    this.#now = positionOf(match, this.#words);
    this.match.value = match;
    this.questions.value = [];
    this.notice.value = undefined;
    return this.#now;
  }

  #replace(match: Match, held = false): void {
    const old = this.match.value;
    batch(() => {
      if (isBegun(old)) this.replaced.value = [...this.replaced.value, old].slice(-MATCHES_KEPT);
      this.#show(match, held);
    });
  }

  /** Goes to another match, or another point in this one, with no animation. */
  #show(match: Match, held = false): void {
    batch(() => {
      this.showing.value = { now: this.#enter(match) };
      this.dice.value = [];
      this.#layOut(match);
      const now = this.#now;
      // A question that has still to be marked is asked again.
      if (!isComputersTurn(now) && match.game.view?.marking?.(now.state)) this.#pose(questionsAt(now).slice(-1), now);
      else this.#proceed(held);
    });
  }

  #layOut(match: Match): void {
    const { game } = match;
    const input = { rules: plainRules(match), names: namesOf(match, this.say) };
    const key = JSON.stringify(input);
    const { drawn, failure } = this.board.value;
    if (!game.view || (key === this.#laidOut?.key && !failure)) return;
    this.board.value = { drawn, waiting: true };
    this.#laidOut?.call.abort();
    const call = new AbortController();
    const done = this.#worker.ask('screenBoard', { ...input, pictures: this.#pictures }, { signal: call.signal }).then(
      (drawn) => {
        this.board.value = { drawn };
      },
      (error) => {
        this.board.value = { failure: this.say(reasonOf(error)) };
      },
    );
    this.#laidOut = { key, call, done };
  }

  /** The worker's answer, unless the game has moved on. If there is none, play is held until it is asked to go on. */
  async #answer<Answer>(asked: Promise<Answer>): Promise<Answer | undefined> {
    const now = this.#now;
    const answer = await asked.catch(() => undefined);
    if (now !== this.#now) return undefined;
    if (answer !== undefined) return answer;
    this.#ask('held');
    this.notify({
      words: this.say('play.no-computer'),
      tone: 'bad',
      beside: 'turn',
    });
    return undefined;
  }

  /** It waits even for a reader who asks for less motion. */
  async #fingerLifted(): Promise<void> {
    const left = this.#tappedAt + DOUBLE_TAP - performance.now();
    if (left > 0) await delay(left);
  }

  /** Asks the first of the questions of the seat that moves at `position`, or with none, plays on. */
  #pose(questions: readonly Question[], position: Position): void {
    this.questions.value = questions;
    if (!questions[0]) return void this.#proceed();
    this.#ask('question', position);
    this.#announce(plainText(questions[0].asks));
  }

  async #proceed(held = false): Promise<void> {
    const now = this.#now;
    if (!isComputersTurn(now)) {
      this.#ask(now.outcome ? 'over' : 'move');
      return this.#announce(now.outcome ? headline(now) : `${headline(now)}. ${adviceFor(now)}`);
    }
    this.#ask(held ? 'held' : 'busy');
    if (held) return;
    const bot = now.match.players[now.seat] as string;
    const input = { rules: plainRules(now.match), bot, state: now.state, seed: random(2 ** 31) };
    const thought = Promise.all([this.#worker.ask('botMove', input), pause(THINKING), this.#laidOut?.done]);
    const [move] = (await this.#answer(thought)) ?? [];
    if (move !== undefined) await this.#play([move]);
  }

  async #play(moves: readonly Move[]): Promise<void> {
    const before = this.#now;
    const now = this.#enter({ ...before.match, moves: [...before.match.moves, ...moves] });
    this.#ask('busy', before);
    const [move = DRAW] = moves;
    const marked = before.match.game.view?.marking?.(before.state);
    const rolled = move !== DRAW && !marked && before.engine.isChance(before.state);
    const dice = before.pending.length > 0 ? this.dice.value : [];
    this.dice.value = rolled ? [...dice, { seat: before.seat, move }] : dice;
    if (rolled) await pause(TUMBLE);
    if (now !== this.#now) return;
    const turn = now.turns[before.turns.length];
    if (turn) this.#announce(sentenceOn(turn, now));
    this.showing.value = { now, before };
    await pause(this.scene.value?.duration ?? 0);
    await this.#fingerLifted();
    if (now !== this.#now) return;
    this.showing.value = { now };
    this.#pose(isComputersTurn(before) ? [] : questionsAt(now), { ...now, seat: before.seat, outcome: null });
  }
}
