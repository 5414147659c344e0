/** The board, with its pieces and the places where a person may move. */
import { centreOf } from '../../drawing/geometry.ts';
import { seatLook } from '../../drawing/seats.ts';
import type { Move } from '../../engine/engine.ts';
import type { PlayView } from '../../games/view.ts';
import type { Values } from '../../options/declare.ts';
import { element, picture } from './elements.ts';
import { layOut, styleOf } from './layout.ts';
import type { Match, Position } from './match.ts';
import { pause } from './motion.ts';
import { sceneOf, tracesOf } from './pieces.ts';

/** Rather than draw a spot with fewer pixels than this, the board scrolls. */
const LEAST_SPOT = 26;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface BoardView {
  node: HTMLElement;
  /** Shows a position, with no move on offer, and settles when the pieces have arrived from `before`. */
  show(now: Position, before?: Position): Promise<void>;
  /** Marks the legal moves, and hands `attempt` whichever move is touched, legal or not. */
  offer(now: Position, attempt: (move: Move) => void, coach: (words: string) => void): void;
}

/** Arrow keys go to the nearest target that way, and the targets share one tab stop. */
function steer(event: KeyboardEvent, targets: readonly HTMLElement[]): void {
  const [across, down] = ARROWS[event.key] ?? [];
  const from = targets.find((target) => target === event.target);
  if (across === undefined || down === undefined || event.altKey) return;
  event.preventDefault();
  if (!from) {
    targets.find(({ tabIndex }) => tabIndex === 0)?.focus();
    return;
  }
  const origin = centreOf(from.getBoundingClientRect());
  const costs = targets.map((target) => {
    const { x, y } = centreOf(target.getBoundingClientRect());
    const along = (x - origin.x) * across + (y - origin.y) * down;
    return along > 1 ? along + 2 * Math.abs((x - origin.x) * down + (y - origin.y) * across) : Infinity;
  });
  const least = Math.min(...costs);
  const next = targets[costs.indexOf(least)];
  if (!next || least === Infinity) return;
  from.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}

/** Scrolls a long board, and never the page, to a piece that is out of sight. */
function follow(frame: HTMLElement, piece: HTMLElement): void {
  const running = piece.getAnimations();
  // A piece on its way would be measured where it set out from.
  for (const animation of running) animation.finish();
  const [inner, outer] = [piece.getBoundingClientRect(), frame.getBoundingClientRect()];
  for (const animation of running) animation.play();
  const margin = inner.height;
  const seen = inner.top - margin > outer.top && inner.bottom + margin < outer.bottom;
  if (seen && inner.left > outer.left && inner.right < outer.right) return;
  const [to, from] = [centreOf(inner), centreOf(outer)];
  frame.scrollBy(to.x - from.x, to.y - from.y);
}

function kitBoard(match: Match, table: PlayView<Values, unknown>): BoardView {
  const layout = layOut(match, table);
  const { drawing, spots, side } = layout;
  const pieces = element('div', { className: 'layer' });
  const choices = element('div', { className: 'layer choices', tabIndex: -1 });
  const inWords = element('p', { className: 'visually-hidden' });
  const sheet = element('div', { className: 'sheet' }, inWords, picture(drawing), pieces, choices);
  const node = element('div', { className: 'board paper', role: 'group', ariaLabel: 'Board' }, sheet);
  node.style.setProperty('--least', `${(LEAST_SPOT * drawing.width) / side}px`);
  node.style.setProperty('--shape', String(drawing.width / drawing.height));
  node.classList.toggle('low', drawing.width > 1.4 * drawing.height);
  new ResizeObserver(() => {
    if (node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1) node.tabIndex = 0;
    else node.removeAttribute('tabindex');
  }).observe(node);

  return {
    node,
    show(now, before) {
      const { nodes, lead, duration } = sceneOf(layout, table, now, before);
      inWords.textContent = match.game.diagrams.position(match.options, now.shown).alt;
      choices.replaceChildren();
      pieces.replaceChildren(...tracesOf(layout, table, now), ...nodes);
      if (lead) follow(node, lead);
      return pause(duration);
    },
    offer({ engine, state, seat, name }, attempt, coach) {
      const mine = pieces.querySelector<HTMLElement>('.to-move:not(.gone)');
      if (mine) follow(node, mine);
      if (engine.isChance(state)) return;
      const { label } = match.game.describe(match.options);
      const legal = engine.moves(state);
      const taken = table.pieces(state, match.options).map(({ spot }) => spot);
      const own =
        table.entry === 'spots' && table.pieces(state, match.options).find((piece) => piece.seat === seat)?.spot;
      const places = [...spots].flatMap(([spot, box]) => {
        const move = table.moveAt?.(state, spot);
        if (move === undefined) return [];
        // Where buttons stand for the moves, the board is only a second way to make them.
        const place =
          legal.includes(move) && table.entry === 'spots'
            ? element('button', { type: 'button', tabIndex: -1, ariaLabel: label(move, name) })
            : element('div');
        place.className = legal.includes(move) ? 'spot legal' : 'spot';
        place.classList.toggle('vacant', !taken.includes(spot));
        place.dataset.spot = spot;
        // People expect to pick a piece up before they move it.
        const pickingUp = spot === own && !legal.includes(move);
        place.onclick = () => (pickingUp ? coach('That is your piece. Now tap a ringed square.') : attempt(move));
        Object.assign(place.style, styleOf(layout, box));
        return place;
      });
      const targets = places.filter((place) => place instanceof HTMLButtonElement);
      if (targets[0]) targets[0].tabIndex = 0;
      choices.style.color = seatLook(seat).colour;
      choices.onkeydown = (event) => steer(event, targets);
      choices.replaceChildren(...places);
    },
  };
}

/** For a game with no table: the picture that its worked examples use. */
function plainBoard({ game, options }: Match): BoardView {
  const node = element('div', { className: 'board plain paper' });
  return {
    node,
    async show({ shown, steps }) {
      node.replaceChildren(picture(game.diagrams.position(options, shown, steps.at(-1)?.before)));
    },
    offer: () => {},
  };
}

export function boardFor(match: Match): BoardView {
  return match.game.view ? kitBoard(match, match.game.view) : plainBoard(match);
}
