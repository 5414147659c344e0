import type { VNode } from 'preact';
import './Icon.css';

const PATHS = {
  sun: 'M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4A8.5 8.5 0 1 0 20 14.5',
  globe: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18',
  download: 'M12 4v11M7 10.5l5 5l5-5M5 20h14',
  printer: 'M7 9V3.5h10V9M7 17H3.5V9h17v8H17M7 13.5h10v7H7z',
  sliders: 'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6a3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6a3 3 0 0 0 0-6',
  play: 'M7 4.5v15l12-7.5z',
  back: 'M14.5 5l-7 7l7 7',
  next: 'M9.5 5l7 7l-7 7',
  tick: 'M4.5 12.5l5 5l10-11',
  players:
    'M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.7a6 6 0 0 1 3.5 5.3',
  smile: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M9 9v1.5M15 9v1.5M8.2 14.3a4.5 4.5 0 0 0 7.6 0',
  clock: 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M12 7v5l3.5 2',
  sheet: 'M6 3h8l5 5v13H6zM14 3v5h5',
  close: 'M6 6l12 12M18 6L6 18',
  undo: 'M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.5 5.5 0 0 1 0 11H10',
  redo: 'M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.5 5.5 0 0 0 0 11H14',
  'new-line': 'M19 6v8H5M9.5 9.5L5 14l4.5 4.5',
  plus: 'M12 5v14M5 12h14',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h6',
  copy: 'M9 9h11v12H9zM15 9V3H4v12h5',
  folder: 'M3 6v13h18V8h-9l-2-3H3z',
  picture: 'M3 5h18v14H3zM3 17l6-6l5 5l2.5-2.5L21 18M16 9h.01',
  warning: 'M12 3.5L2.5 20h19zM12 10v4.5M12 17.3h.01',
  'zoom-in': 'M10.5 3.5a7 7 0 1 0 0 14a7 7 0 0 0 0-14M15.5 15.5L21 21M7.5 10.5h6M10.5 7.5v6',
  'zoom-out': 'M10.5 3.5a7 7 0 1 0 0 14a7 7 0 0 0 0-14M15.5 15.5L21 21M7.5 10.5h6',
};

/** A small line icon beside a word, and so hidden from screen readers. */
export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
