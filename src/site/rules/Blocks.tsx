/**
 * A rules page's blocks, rendered at the build or in a browser. The page may be anyone's: its words are only ever set
 * as text, a link leads only to the web, a mailbox or an address that is listed, and no other picture is fetched.
 */

import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import {
  type Block,
  type Extent,
  type Front,
  ICON_PIXELS,
  type OutlineEntry,
  type PictureUse,
  type TextRun,
  titleOf,
  type Variants as VariantsBlock,
} from '../../rulebook/page.ts';
import { labelsIn, OUR_LANGUAGE } from '../../text/labels.ts';
import { Svg } from '../shell/Svg.tsx';
import { Example } from './Example.tsx';
import type { WebPage } from './web-page.ts';
import './prose.css';
import './Blocks.css';

type BlockOf<Type> = Extract<Block, { type: Type }>;

/** What the blocks point to. */
export const PageContext = createContext<Omit<WebPage, 'front' | 'intro' | 'sections'> & { front?: Front }>({
  addresses: [],
  diagrams: [],
  examples: {},
  variantLinks: {},
});

function useListed(written: string | undefined): WebPage['addresses'][number] | undefined {
  return useContext(PageContext).addresses.find(([each]) => each === written);
}

/** `amongWords` makes a small picture an icon. One that cannot be had is its description, as on paper. */
function Image({ src, width, height, alt, amongWords }: PictureUse & { alt: string; amongWords?: boolean }): VNode {
  const [, address, size] = useListed(src) ?? [];
  const { picture } = labelsIn(useContext(PageContext).front?.language);
  if (!address) return <em>[{alt ? `${picture}: ${alt}` : picture}]</em>;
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

function Runs({ runs }: { runs: readonly TextRun[] }): VNode[] {
  const amongWords = runs.some(({ text, picture }) => !picture && text.trim());
  return runs.map((run) => <Styled run={run} amongWords={amongWords} />);
}

/** Its tag is its depth in the outline, and its look is its level. */
export function Heading({ level, depth, id, runs }: OutlineEntry): VNode {
  const Tag = `h${depth}` as 'h2';
  return (
    <div class={`heading level-${level}`}>
      <Tag id={id}>
        <Runs runs={runs} />
      </Tag>
      <a class="screen-only" href={`#${id}`} aria-label={`Link to “${titleOf({ runs })}”`} lang={OUR_LANGUAGE}>
        #
      </a>
    </div>
  );
}

function Table({ align, head, rows }: BlockOf<'table'>): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table.
    <div class="table" tabIndex={0}>
      <table>
        {head.some((runs) => runs.length > 0) && (
          <thead>
            <tr>
              {head.map((runs, column) => (
                <th scope="col" style={{ textAlign: align[column] }}>
                  <Runs runs={runs} />
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ cells }) => (
            <tr>
              {cells.map((runs, column) => (
                <td style={{ textAlign: align[column] }}>
                  <Runs runs={runs} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Picture(block: BlockOf<'image'>): VNode {
  return (
    <figure class="own">
      <Image {...block} />
      {block.caption && <figcaption class="hint">{block.caption}</figcaption>}
    </figure>
  );
}

function Diagram({ at, alt }: BlockOf<'diagram'>): ComponentChildren {
  const { diagrams } = useContext(PageContext);
  const diagram = diagrams.find((each) => each.at.line === at.line && each.at.column === at.column);
  return (
    diagram && (
      <figure class="diagram" style={{ '--width': diagram.width }}>
        <div class="paper">
          <Svg markup={diagram.markup} />
        </div>
        <figcaption class="hint">{alt}</figcaption>
      </figure>
    )
  );
}

/** Each variant with its simulated figures, and a link that opens it in the print studio. */
function Variants({ variants, labels }: VariantsBlock): VNode {
  const { variantLinks } = useContext(PageContext);
  return (
    <div class="variants">
      {variants.map(({ name, at, figures }) => (
        <div class="variant">
          <p>
            <strong>{name}</strong>
            {variantLinks[at.line] && (
              <a class="screen-only" href={variantLinks[at.line]}>
                Print this<span class="visually-hidden">: {name}</span>
              </a>
            )}
          </p>
          {figures && (
            <dl>
              {figures.map((figure, index) => (
                <div>
                  <dt>{labels?.[index]}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
          )}
        </div>
      ))}
    </div>
  );
}

function OneBlock({ block }: { block: Block }): ComponentChildren {
  const example = useContext(PageContext).examples[block.at.line];
  switch (block.type) {
    case 'heading':
      return <Heading {...block} />;
    case 'rule':
      return <hr />;
    case 'break':
      return <div class="page-break" />;
    case 'paragraph':
      return (
        <p>
          <Runs runs={block.runs} />
        </p>
      );
    case 'list': {
      const items = block.items.map(({ blocks, number, id }) => (
        <li value={number} id={id}>
          <Blocks blocks={blocks} />
        </li>
      ));
      return block.start === null ? (
        <ul>{items}</ul>
      ) : (
        <ol class={block.notes && 'notes'} start={block.start} type={block.numerals}>
          {items}
        </ol>
      );
    }
    case 'aside':
      // Marked, so that one of our rulings is never taken for the designer's rule.
      return (
        <div class={`aside ${block.tone}`} role="note">
          <Blocks blocks={block.blocks} />
        </div>
      );
    case 'code':
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide drawing.
        <pre tabIndex={0}>
          <code>{block.text}</code>
        </pre>
      );
    case 'table':
      return <Table {...block} />;
    case 'image':
      return <Picture {...block} />;
    case 'diagram':
      return <Diagram {...block} />;
    case 'example':
      return example && <Example {...example} />;
    case 'variants':
      return <Variants {...block} />;
  }
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): VNode[] {
  return blocks.map((block) => <OneBlock block={block} />);
}
