/** Lies over the board's preview, so that a space can be pressed. The Design pane's own controls serve a keyboard. */
import { useRef } from 'preact/hooks';
import type { Box, Size } from '../../../drawing/shapes.ts';
import type { DraftEditor } from '../state.ts';

/** A mouse that has moved further, in px, was dragging the preview about. */
const STILL = 6;
/** A press counts for the nearest space within so many of its widths, since a finger is wider than a space. */
const REACH = 0.9;

interface SpotsProps {
  editor: DraftEditor;
  board: Size;
  spots: Readonly<Record<string, Box>>;
}

export function Spots({ editor, board, spots }: SpotsProps) {
  const { detail, pane, picking } = editor;
  const down = useRef({ clientX: 0, clientY: 0 });
  const open = pane.value === 'design' && detail.value?.kind === 'spaces' ? String(detail.value.number) : undefined;

  function press({ clientX, clientY, currentTarget }: MouseEvent): void {
    if (Math.hypot(clientX - down.current.clientX, clientY - down.current.clientY) > STILL) return;
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [((clientX - left) * board.width) / width, ((clientY - top) * board.width) / width];
    const distances = Object.entries(spots).map(([space, box]) => ({
      space: Number(space),
      away: Math.hypot((box.x + box.width / 2 - x) / box.width, (box.y + box.height / 2 - y) / box.height),
    }));
    const nearest = distances.reduce((a, b) => (b.away < a.away ? b : a));
    if (nearest.away > REACH) return;
    if (picking.value) picking.value(nearest.space);
    else editor.open({ kind: 'spaces', number: nearest.space });
  }

  return (
    <svg
      class="spots"
      viewBox={`0 0 ${board.width} ${board.height}`}
      aria-hidden="true"
      onPointerDown={(event) => (down.current = event)}
      onClick={press}
    >
      {Object.entries(spots).map(([space, box]) => (
        <rect
          key={space}
          {...box}
          rx={Math.min(box.width, box.height) / 4}
          class={space === open ? 'open' : undefined}
          data-space={space}
        />
      ))}
    </svg>
  );
}
