/**
 * A designer's words, with their marks and pictures. They are only ever set as text, a link leads only to the web, a
 * mailbox or an address that is listed, and no other picture is fetched.
 */
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { type Extent, ICON_PIXELS, type PictureUse, type TextRun } from '../../rulebook/page.ts';
import { useBeside } from '../use-say.ts';
import type { WebPage } from './web-page.ts';

/** What the blocks point to. */
export const PageContext = createContext<Omit<WebPage, 'front' | 'intro' | 'sections'>>({
  addresses: [],
  diagrams: [],
  examples: {},
  variantLinks: {},
});

function useListed(written: string | undefined): WebPage['addresses'][number] | undefined {
  return useContext(PageContext).addresses.find(([each]) => each === written);
}

/** `amongWords` makes a small picture an icon. One that cannot be had is its description, as on paper. */
export function Image({
  src,
  width,
  height,
  alt,
  amongWords,
}: PictureUse & { alt: string; amongWords?: boolean }): VNode {
  const [, address, picture] = useListed(src) ?? [];
  const size = picture && { width: picture.width, height: picture.height };
  const say = useBeside();
  if (!address) return <em>[{alt ? say('rules.picture-of', { description: alt }) : say('rules.picture')}]</em>;
  const css = (extent: Extent): string => `${extent.amount}${extent.unit}`;
  const asked = width ? { width: css(width) } : height && height.unit !== '%' && { width: 'auto', height: css(height) };
  const isIcon = amongWords && !asked && size && size.height <= ICON_PIXELS;
  return <img class={isIcon ? 'in-text' : undefined} src={address} alt={alt} {...size} style={asked || undefined} />;
}

const STYLES = { code: 'code', marked: 'mark', underlined: 'u', struck: 's', italic: 'em', bold: 'strong' } as const;

function Styled({ run, amongWords }: { run: TextRun; amongWords: boolean }): ComponentChildren {
  const href = useListed(run.href)?.[1] ?? (/^(https?:|mailto:|#)/i.test(run.href ?? '') ? run.href : undefined);
  let text: ComponentChildren = run.text.split('\n').map((line, index) => [index > 0 && <br />, line]);
  if (run.picture) text = <Image {...run.picture} alt={run.text} amongWords={amongWords} />;
  for (const [style, Tag] of Object.entries(STYLES)) if (run[style as keyof typeof STYLES]) text = <Tag>{text}</Tag>;
  if (run.script) text = run.script === 'sup' ? <sup>{text}</sup> : <sub>{text}</sub>;
  return href ? <a href={href}>{text}</a> : text;
}

export function Runs({ runs }: { runs: readonly TextRun[] }): VNode[] {
  const amongWords = runs.some(({ text, picture }) => !picture && text.trim());
  return runs.map((run) => <Styled run={run} amongWords={amongWords} />);
}
