/** The board, with its pieces and the places where a person may move. */

import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { centreOf } from '../../drawing/geometry.ts';
import { seatLook } from '../../drawing/seats.ts';
import type { Box, Size } from '../../drawing/shapes.ts';
import { type Markup, markupOf } from '../../render/markup.ts';
import { Svg } from '../shell/Svg.tsx';
import { painted } from '../workers/timing.ts';
import { Art, Decoration } from './Art.tsx';
import { diagramOf } from './commentary.ts';
import { FADE, isStill, type PlacedPiece } from './scene.ts';
import type { PlaySession } from './session.ts';
import type { ScreenBoard } from './tasks.ts';
import './Board.css';

/** Rather than draw a spot with fewer pixels than this, the board scrolls. */
const LEAST_SPOT = 26;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A box as CSS, in shares of the board, so that it holds at any size. */
function styleOf(board: Size, { x, y, width, height }: Box): Record<string, string> {
  const across = (length: number): string => `${(100 * length) / board.width}%`;
  const down = (length: number): string => `${(100 * length) / board.height}%`;
  return { left: across(x), top: down(y), width: across(width), height: down(height) };
}

/** Arrow keys go to the nearest target that way, and the targets share one tab stop. */
function steer(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const [across, down] = ARROWS[event.key] ?? [];
  if (across === undefined || down === undefined || event.altKey) return;
  event.preventDefault();
  const targets = [...event.currentTarget.querySelectorAll('button')];
  const from = targets.find((target) => target === event.target);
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

/** Marks the legal moves, and attempts whichever move is touched, legal or not. */
function Targets({ session, board }: { session: PlaySession; board: ScreenBoard }): VNode | null {
  const { position, phase, step } = session.prompt.value;
  const { match, engine, state, shown, seat, name } = position;
  const { view } = match.game;
  if (!view || phase !== 'move' || engine.isChance(state)) return null;
  const { label } = match.game.describe(match.options);
  const legal = engine.moves(state);
  const pieces = view.pieces(shown, match.options);
  const own = view.entry === 'spots' && pieces.find((piece) => piece.seat === seat)?.spot;
  const places = [...board.spots].flatMap(([spot, box]) => {
    const move = view.moveAt?.(shown, spot);
    return move === undefined ? [] : { spot, box, move, isLegal: legal.includes(move) };
  });
  const first = places.find(({ isLegal }) => isLegal);
  // People expect to pick a piece up before they move it.
  const coach = (): void => session.notify({ words: session.say('play.spots.own'), tone: 'warn', beside: 'turn' });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only steers among the buttons that it holds.
    <div key={step} class="layer choices" tabIndex={-1} style={{ color: seatLook(seat).colour }} onKeyDown={steer}>
      {places.map(({ spot, box, move, isLegal }) => {
        const vacant = !pieces.some((piece) => piece.spot === spot);
        const place = {
          class: `spot ${isLegal ? 'legal' : ''} ${vacant ? 'vacant' : ''}`,
          style: styleOf(board, box),
          'data-spot': spot,
          onClick: () => (spot === own && !isLegal ? coach() : session.attempt([move])),
        };
        // Where buttons stand for the moves, the board is only a second way to make them.
        if (!isLegal || view.entry !== 'spots') return <div {...place} />;
        return (
          <button
            {...place}
            type="button"
            tabIndex={spot === first?.spot ? 0 : -1}
            aria-label={session.say(label(move, name))}
          />
        );
      })}
    </div>
  );
}

interface PieceProps {
  piece: PlacedPiece;
  likeness: Markup | undefined;
  board: Size;
  toMove: boolean;
  /** When it fades, if it is leaving the board. */
  arrival: number;
}

/** It is drawn where it ends up, so nothing depends on the animation's running. */
function Piece({ piece, likeness, board, toMove, arrival }: PieceProps): VNode {
  const node = useRef<HTMLDivElement>(null);
  const { journey, box, gone } = piece;
  useLayoutEffect(() => {
    if (!journey || isStill()) return;
    const { stops, ...timing } = journey;
    const frames = [...stops, box].map((stop) => ({ ...styleOf(board, stop), easing: 'ease-in-out' }));
    const fading = [{ opacity: 1 }, { scale: 2, rotate: '90deg' }];
    const running = [
      node.current?.animate(frames, { ...timing, fill: 'backwards' }),
      gone ? node.current?.animate(fading, { delay: arrival, duration: FADE, fill: 'backwards' }) : undefined,
    ];
    return () => {
      for (const animation of running) animation?.cancel();
    };
  }, [journey]);
  return (
    <div ref={node} class={`piece ${gone ? 'gone' : ''} ${toMove ? 'to-move' : ''}`} style={styleOf(board, box)}>
      {likeness ? <Decoration markup={likeness} /> : <Art shapes={piece.art} />}
    </div>
  );
}

/** Bands are drawn one to a frame, since several at once would hold up the page. */
let lastBand = Promise.resolve();

/** A strip of the board, drawn only while it is near the view. */
function Band({ board, index, frame }: { board: ScreenBoard; index: number; frame: RefObject<HTMLElement> }): VNode {
  const { box, markup } = board.bands[index] as ScreenBoard['bands'][number];
  const node = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(board.bands.length === 1);
  useEffect(() => {
    const seen = (entries: IntersectionObserverEntry[]): void => {
      const isNear = !!entries.at(-1)?.isIntersecting;
      lastBand = lastBand.then(() => {
        setNear(isNear);
        return isNear ? painted() : undefined;
      });
    };
    const watcher = new IntersectionObserver(seen, { root: frame.current, rootMargin: '50%' });
    if (node.current) watcher.observe(node.current);
    return () => watcher.disconnect();
  }, []);
  const drawing = useMemo(() => near && <Svg markup={JSON.parse(markup)} />, [near, markup]);
  return (
    <div ref={node} class="band" style={styleOf(board, box)}>
      {drawing}
    </div>
  );
}

/** Scrolls a long board, and never the page, to a place that is out of sight. */
function follow(frame: HTMLElement, board: Size, box: Box): void {
  const scale = frame.scrollWidth / board.width;
  const { x, y } = centreOf(box);
  const across = x * scale - frame.scrollLeft - frame.clientWidth / 2;
  const down = y * scale - frame.scrollTop - frame.clientHeight / 2;
  const size = box.height * scale;
  if (Math.abs(across) + size / 2 < frame.clientWidth / 2 && Math.abs(down) + 1.5 * size < frame.clientHeight / 2)
    return;
  // Gliding a long way would draw every band that it passed.
  frame.scrollBy({ left: across, top: down, behavior: Math.abs(down) > 2 * frame.clientHeight ? 'instant' : 'auto' });
}

function KitBoard({ session, board }: { session: PlaySession; board: ScreenBoard }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  const scene = session.scene.value;
  const { now } = session.showing.value;
  const { seat, outcome, say } = now;
  const { width, height } = board;

  useLayoutEffect(() => {
    const node = frame.current as HTMLElement;
    const watcher = new ResizeObserver(() =>
      setScrolls(node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1),
    );
    watcher.observe(node);
    return () => watcher.disconnect();
  }, [board]);
  useLayoutEffect(() => {
    if (frame.current && scene?.lead) follow(frame.current, board, scene.lead);
  }, [scene]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls.
    <div
      ref={frame}
      class={`board paper ${width > 1.4 * height ? 'low' : ''}`}
      role="group"
      aria-label={say('play.board')}
      aria-busy={!scene}
      tabIndex={scrolls ? 0 : undefined}
      style={{ '--least': `${(LEAST_SPOT * width) / board.side}px`, '--shape': width / height }}
    >
      <div class="surface">
        <p class="visually-hidden">
          {board.alt} {diagramOf(now).alt}
        </p>
        <div class="layer" aria-hidden="true">
          {board.bands.map((_, index) => (
            <Band board={board} index={index} frame={frame} />
          ))}
        </div>
        <div class="layer">
          {scene?.traces.map((trace) => (
            <div class="trace" style={{ ...styleOf(board, trace.box), color: seatLook(trace.seat).colour }} />
          ))}
          {scene?.pieces.map(
            (piece, index) =>
              piece && (
                <Piece
                  key={index}
                  piece={piece}
                  likeness={board.likenesses[index]}
                  board={board}
                  toMove={piece.seat === seat && !outcome}
                  arrival={scene.arrival}
                />
              ),
          )}
        </div>
        {scene && <Targets session={session} board={board} />}
      </div>
    </div>
  );
}

export function Board({ session }: { session: PlaySession }): VNode {
  const { drawn, failure } = session.board.value;
  if (drawn) return <KitBoard session={session} board={drawn} />;
  if (failure) {
    return (
      <div class="board notice bad" role="alert">
        <p>{session.say('play.board-failed', { reason: failure })}</p>
        <button type="button" class="button" onClick={() => session.resume()}>
          {session.say('site.try-again')}
        </button>
      </div>
    );
  }
  // A game with no view is played on the diagram that its worked examples use.
  const { now } = session.showing.value;
  const diagram = diagramOf(now, now.turns.at(-1)?.before);
  return (
    <div class="board plain paper">
      <Svg markup={markupOf(diagram, { idPrefix: 'board-' })} />
    </div>
  );
}
