/** The things that lie on the table beside a kit, as SVG. Each is drawn about its own centre. */

export const PENCIL = `
  <path d="M-150-9H118V9H-150Z" fill="#e9a826"/>
  <path d="M-150-9H118V-3H-150Z" fill="#f7c64e"/>
  <path d="M-150 3H118V9H-150Z" fill="#c9861a"/>
  <path d="M-150-9q5 3 0 6q5 3 0 6q5 3 0 6L-192 0Z" fill="#f0d9b0"/>
  <path d="M-178-3L-192 0L-178 3Z" fill="#33302e"/>
  <path d="M134-9h14a7 7 0 0 1 7 7v4a7 7 0 0 1-7 7h-14Z" fill="#dd8273"/>
  <path d="M116-9.5h20v19h-20Z" fill="#c9c5bc"/>
  <path d="M121-9.5v19M131-9.5v19" stroke="#97928a" stroke-width="1.5"/>`;

export const MUG = `
  <rect x="50" y="-13" width="58" height="26" rx="12" fill="#e9dfcc"/>
  <circle r="72" fill="#f7f0e1"/>
  <circle r="63" fill="#d8cbb2"/>
  <circle cx="2" cy="3" r="56" fill="#8a4a1c"/>
  <circle cx="5" cy="7" r="49" fill="#a9632a"/>
  <path d="M43 14A40 40 0 0 1 16 45" fill="none" stroke="#d9a468" stroke-width="5" stroke-linecap="round"/>`;
