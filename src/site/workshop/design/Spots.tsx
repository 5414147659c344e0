/** Lies over the preview, so that a space, a card or a cell can be pressed. The Design pane's own controls serve a keyboard. */
import { useRef } from 'preact/hooks';
import type { Box, Size } from '../../../drawing/shapes.ts';
import type { KitItem } from '../../../rulebook/kit/items.ts';
import { detailAt, spotsOf } from '../kit/whereabouts.ts';
import type { DraftEditor } from '../state.ts';
import './Spots.css';

/** A mouse that has moved further, in px, was dragging the preview about. */
const STILL = 6;
/** A press counts for the nearest space within so many of its widths, since a finger is wider than a space. */
const REACH = 0.9;

interface SpotsProps {
  drawing: Size;
  spots: Readonly<Record<string, Box>>;
  /** The names of those that the Design pane has open. */
  open: readonly string[];
  onPress(spot: string): void;
}

export function Spots({ drawing: board, spots, open, onPress }: SpotsProps) {
  const down = useRef({ clientX: 0, clientY: 0 });

  function press({ clientX, clientY, currentTarget }: MouseEvent): void {
    if (Math.hypot(clientX - down.current.clientX, clientY - down.current.clientY) > STILL) return;
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [((clientX - left) * board.width) / width, ((clientY - top) * board.width) / width];
    const distances = Object.entries(spots).map(([space, box]) => ({
      space,
      away: Math.hypot((box.x + box.width / 2 - x) / box.width, (box.y + box.height / 2 - y) / box.height),
    }));
    const nearest = distances.reduce((a, b) => (b.away < a.away ? b : a));
    if (nearest.away <= REACH) onPress(nearest.space);
  }

  return (
    <svg
      class={Object.keys(spots).length > 1 ? 'spots' : 'spots sole'}
      viewBox={`0 0 ${board.width} ${board.height}`}
      aria-hidden="true"
      onPointerDown={(event) => (down.current = event)}
      onClick={press}
    >
      {Object.entries(spots).map(([space, box]) => (
        <rect
          key={space}
          {...box}
          rx={Math.min(box.width / 4, box.height / 4, 5)}
          class={open.includes(space) ? 'open' : undefined}
          data-space={space}
        />
      ))}
    </svg>
  );
}

/** The item that is in the preview, as it was last read. */
function drawnItem({ printing: { game } }: DraftEditor, part: string | undefined): KitItem | undefined {
  return game.value?.declaration?.items?.find(({ id }) => id === part);
}

/** The spots of a part that the Design pane has open. */
export function openSpots(editor: DraftEditor, part: string | undefined): string[] {
  const open = editor.pane.value === 'design' ? editor.detail.value : undefined;
  const item = drawnItem(editor, part);
  if (!item) return open?.kind === 'spaces' ? [String(open.number)] : [];
  return open?.kind === 'kit' && editor.page.value ? spotsOf(editor.page.value, item, open) : [];
}

export function pressSpot(editor: DraftEditor, part: string, spot: string): void {
  const [item, page] = [drawnItem(editor, part), editor.page.value];
  if (item) editor.open(page && detailAt(page, item, spot));
  else if (editor.picking.value) editor.picking.value(Number(spot));
  else editor.open({ kind: 'spaces', number: Number(spot) });
}
