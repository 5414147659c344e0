/**
 * A rules page's blocks, rendered at the build or in a browser. The page may be anyone's: its words are only ever set
 * as text, a link leads only to the web, a mailbox or an address that is listed, and no other picture is fetched.
 */
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { type Block, plainText, type TextRun, type Variants as VariantsBlock } from '../../rulebook/page.ts';
import { Svg } from '../pictures/Svg.tsx';
import { Example } from './Example.tsx';
import type { WebPage } from './web-page.ts';
import '../shell/prose.css';
import './Blocks.css';

type BlockOf<Type> = Extract<Block, { type: Type }>;

/** What the blocks point to. */
export const PageContext = createContext<Omit<WebPage, 'front' | 'intro' | 'sections'>>({
  addresses: [],
  diagrams: [],
  examples: {},
  variantLinks: {},
});

function useListed(written: string | undefined): string | undefined {
  return useContext(PageContext).addresses.find(([each]) => each === written)?.[1];
}

const STYLES = { code: 'code', struck: 's', italic: 'em', bold: 'strong' } as const;

function Styled({ run }: { run: TextRun }): ComponentChildren {
  const href = useListed(run.href) ?? (/^(https?:|mailto:|#)/i.test(run.href ?? '') ? run.href : undefined);
  let text: ComponentChildren = run.text.split('\n').map((line, index) => [index > 0 && <br />, line]);
  for (const [style, Tag] of Object.entries(STYLES)) if (run[style as keyof typeof STYLES]) text = <Tag>{text}</Tag>;
  return href ? <a href={href}>{text}</a> : text;
}

function Runs({ runs }: { runs: readonly TextRun[] }): VNode[] {
  return runs.map((run) => <Styled run={run} />);
}

interface HeadingProps {
  depth: 2 | 3 | 4;
  id: string;
  /** The heading's words, to name its link. */
  text: string;
  children?: ComponentChildren;
}

export function Heading({ depth, id, text, children = text }: HeadingProps): VNode {
  const Tag = `h${depth}` as const;
  return (
    <div class={`heading ${Tag}`}>
      <Tag id={id}>{children}</Tag>
      <a class="screen-only" href={`#${id}`} aria-label={`Link to “${text}”`}>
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
        <thead>
          <tr>
            {head.map((runs, column) => (
              <th scope="col" style={{ textAlign: align[column] }}>
                <Runs runs={runs} />
              </th>
            ))}
          </tr>
        </thead>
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

function Picture({ src, alt }: BlockOf<'image'>): VNode {
  const address = useListed(src);
  return <figure>{address ? <img class="paper" src={address} alt={alt} /> : <p class="hint">{alt}</p>}</figure>;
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
            <a class="screen-only" href={variantLinks[at.line]}>
              Print this<span class="visually-hidden">: {name}</span>
            </a>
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
      return (
        <Heading depth={block.depth} id={block.id} text={plainText(block.runs)}>
          <Runs runs={block.runs} />
        </Heading>
      );
    case 'paragraph':
      return (
        <p>
          <Runs runs={block.runs} />
        </p>
      );
    case 'list': {
      const items = block.items.map(({ blocks }) => (
        <li>
          <Blocks blocks={blocks} />
        </li>
      ));
      return block.start === null ? <ul>{items}</ul> : <ol start={block.start}>{items}</ol>;
    }
    case 'aside':
      // Marked, so that one of our rulings is never taken for the designer's rule.
      return (
        <div class={`aside flow ${block.tone}`} role="note">
          <Blocks blocks={block.blocks} />
        </div>
      );
    case 'code':
      return (
        <pre>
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
