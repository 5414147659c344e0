import { SVG } from '@svgdotjs/svg.js';
import { placed } from '../../drawing/draw.ts';
import { seatSymbol } from '../../drawing/seats.ts';
import type { Drawing, Shape } from '../../drawing/shapes.ts';
import { paintSvg } from '../../render/svg.ts';

/** An element with these properties. Strings go in as text, never as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void, look = ''): HTMLButtonElement {
  return element('button', { type: 'button', className: `button ${look}`, onclick }, label);
}

export function form(className: string, submit: () => void, ...children: Node[]): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return element('form', { className, noValidate: true, onsubmit }, ...children);
}

export function submitButton(label: string, look = ''): HTMLButtonElement {
  return element('button', { className: `button ${look}` }, label);
}

export function field(label: Node | string, control: HTMLElement): HTMLLabelElement {
  return element('label', { className: 'field' }, element('span', {}, label), control);
}

let pictures = 0;

export function picture(drawing: Drawing): SVGSVGElement {
  return paintSvg(SVG(), drawing, { idPrefix: `table${pictures++}-` }).node;
}

/** Art that is one unit across and centred on the origin, and that words nearby already describe. */
export function ornament(art: readonly Shape[]): SVGSVGElement {
  const svg = picture({ width: 100, height: 100, shapes: [placed(art, { x: 50, y: 50, scale: 100 })], alt: '' });
  svg.ariaHidden = 'true';
  return svg;
}

export function seatBadge(seat: number): HTMLElement {
  return element('span', { className: 'badge' }, ornament([seatSymbol(seat, { x: 0, y: 0 }, 0.9)]));
}
