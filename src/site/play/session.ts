/** Runs Try it, as signals: people's moves, the computer's, undo, draws and pasted records. It names no game. */

import { batch, computed, signal } from '@preact/signals';
import { DRAW, GAME_OVER, type Illegal, type Move } from '../../engine/engine.ts';
import { pick, type Random } from '../../engine/random.ts';
import { gameOptions, plainGame } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { notationUnder } from '../../records/notation.ts';
import { readRecord } from '../../records/read.ts';
import type { RecordFault } from '../../records/referee.ts';
import { english } from '../../text/english.ts';
import { Refusal } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import { byLabels } from '../form/naming.ts';
import { reasonOf } from '../workers/remote.ts';
import { gameWorker } from '../workers/start.ts';
import { rest } from '../workers/timing.ts';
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
  sayFor,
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
const ANNOUNCEMENTS_KEPT = 20;
const MATCHES_KEPT = 20;

const random: Random = (count) => Math.floor(Math.random() * count);

/**
 * What the game is waiting for: something to finish (`busy`), a person's move, everyone's answer to the offer of a
 * draw, a press to set a `held` computer player going, or nothing, since it is `over`.
 */
type Phase = 'busy' | 'move' | 'draw' | 'held' | 'over';

/** There is one at a time, shown beside whatever caused it, and any change to the game takes it away. */
export interface PlayNotice {
  words: string;
  tone: 'good' | 'warn' | 'bad';
  beside: 'turn' | 'typing' | 'record';
  fault?: RecordFault;
}

async function pause(milliseconds: number): Promise<void> {
  if (!isStill()) await new Promise((resolve) => setTimeout(resolve, milliseconds));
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
  /** Every change makes a new position, so whatever was waiting on an older one knows to stop. */
  #now: Position;
  #laidOut: { key: string; call: AbortController; done: Promise<unknown> } | undefined;

  constructor(match: Match, earlier: readonly Match[]) {
    this.#now = positionOf(match);
    this.match = signal(match);
    this.replaced = signal(earlier.filter(isBegun).slice(-MATCHES_KEPT));
    this.prompt = signal({ position: this.#now, phase: 'busy' as Phase, step: 0 });
    this.showing = signal<{ now: Position; before?: Position }>({ now: this.#now });
    this.resume();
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
      ? `It is ${headline(now)}, which the computer plays.`
      : `Write ${sayFor(now.match)(notation.hint)}.`;
    this.notify({ words, tone: 'bad', beside: 'typing' });
    return false;
  }

  undo(): void {
    const match = this.#takenBack.value ?? this.replaced.value.at(-1);
    if (!match) return;
    const restores = this.undoRestores.value;
    this.#announce(restores ? 'Your last game is back.' : 'Taken back.');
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
      const { match, fault, verdict } = refereed(this.match.value, record);
      // Judging a long record and showing it each take a while, so waiting input is let in between.
      await rest();
      const played = match.moves.length > 0;
      if (played) this.#replace(match, true);
      const beside = played && !fault ? 'turn' : 'record';
      this.notify({ words: verdict, tone: fault ? 'bad' : 'good', beside, fault: fault ?? undefined });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.notify({ words: error.message, tone: 'bad', beside: 'record' });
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
        words: `No draw: ${sayFor(now.match).list(refusing.map(now.name), 'and')} would rather play on.`,
        tone: 'warn',
        beside: 'turn',
      });
    } else if (soleSeat(now.match) === undefined) {
      this.#ask('draw');
      this.notify({ words: 'A draw is offered. It needs everyone to agree.', tone: 'warn', beside: 'turn' });
    } else this.attempt([DRAW]);
  }

  #refuse({ reason }: Illegal, beside: PlayNotice['beside']): false {
    this.notify({ words: `Not allowed: ${sayFor(this.match.value)(reason)}.`, tone: 'bad', beside });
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
    this.#now = positionOf(match);
    this.match.value = match;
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
      this.#proceed(held);
    });
  }

  #layOut(match: Match): void {
    const { game } = match;
    const input = { rules: plainRules(match), names: namesOf(match).map(capitalised) };
    const key = JSON.stringify(input);
    const { drawn, failure } = this.board.value;
    if (!game.view || (key === this.#laidOut?.key && !failure)) return;
    this.board.value = { drawn, waiting: true };
    this.#laidOut?.call.abort();
    const call = new AbortController();
    const done = this.#worker.ask('screenBoard', input, { signal: call.signal }).then(
      (drawn) => {
        this.board.value = { drawn };
      },
      (error) => {
        this.board.value = { failure: byLabels(english, gameOptions(game))(reasonOf(error)) };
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
      words: 'The computer player could not be fetched. Check your connection.',
      tone: 'bad',
      beside: 'turn',
    });
    return undefined;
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
    const rolled = move !== DRAW && before.engine.isChance(before.state);
    const dice = before.pending.length > 0 ? this.dice.value : [];
    this.dice.value = rolled ? [...dice, { seat: before.seat, move }] : dice;
    if (rolled) await pause(TUMBLE);
    if (now !== this.#now) return;
    const turn = now.turns[before.turns.length];
    if (turn) this.#announce(sentenceOn(turn, now));
    this.showing.value = { now, before };
    await pause(this.scene.value?.duration ?? 0);
    if (now !== this.#now) return;
    this.showing.value = { now };
    await this.#proceed();
  }
}
