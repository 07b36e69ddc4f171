import { clsx } from 'clsx';
import { dequal } from 'dequal';
import {
  memo,
  useImperativeHandle,
  useMemo,
  useRef,
  type ComponentProps,
  type PointerEvent,
  type ReactNode,
} from 'react';
import type { Mention } from '../../corpus/document.ts';
import { indexAt, type Span } from '../../corpus/span.ts';
import { blocksOf, pagesOf, type Block } from './blocks.ts';
import { offsetAtPoint } from './offsets.ts';
import { spotlight, useSpotlight } from './spotlight.ts';
import styles from './text.module.css';
import { useHighlight } from './use-highlight.ts';

/** `chosen` stands out, `linked` less so, and `faint` steps back. */
export type MentionState = 'chosen' | 'linked' | 'faint';
type States = ReadonlyMap<number, MentionState>;

/** Past this length, pages off screen are not laid out until they come near. */
const LONG_TEXT = 5000;

interface TextViewProps extends Omit<ComponentProps<'div'>, 'children'> {
  text: string;
  mentions: readonly Mention[];
  /** The part to show; all by default. */
  range?: Span;
  /** By mention id. */
  states?: States;
  /** With these, pointing at a phrase lights it in the figures. */
  phrases?: readonly Span[];
  onMentionClick?: (mention: Mention) => void;
}

/** Real text, laid out by the browser, with each mention a `<mark data-type data-mention>`. */
export function TextView({
  text,
  mentions,
  range,
  states,
  phrases,
  onMentionClick,
  className,
  ref,
  ...props
}: TextViewProps) {
  const view = useRef<HTMLDivElement>(null);
  useImperativeHandle<HTMLDivElement | null, HTMLDivElement | null>(ref, () => view.current, []);
  const { start, end } = range ?? { start: 0, end: text.length };
  const pages = useMemo(
    () => pagesOf(blocksOf(text, { start, end }, mentions)),
    [text, start, end, mentions],
  );
  const lit = useSpotlight(text);
  useHighlight(view, 'spotlight', lit);

  function lightPhrase({ currentTarget, clientX, clientY, buttons }: PointerEvent) {
    if (!phrases || buttons) return;
    const offset = offsetAtPoint(currentTarget, clientX, clientY);
    const phrase = offset === undefined ? undefined : phrases[indexAt(phrases, offset)];
    if (phrase !== lit[0]) spotlight(text, phrase && [phrase]);
  }

  function chooseMention(target: EventTarget) {
    const mark = target instanceof Element ? target.closest('mark') : null;
    const mention = mark && mentions.find(({ id }) => id === Number(mark.dataset.mention));
    // The click that ends a drag belongs to the selection.
    if (mention && getSelection()?.isCollapsed) onMentionClick?.(mention);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- each screen offers its pairs to the keyboard, in place of a tab stop for every name
    <div
      ref={view}
      lang="ja"
      className={clsx(styles.text, className)}
      data-long={end - start > LONG_TEXT || undefined}
      data-clickable={onMentionClick && ''}
      onClick={({ target }) => chooseMention(target)}
      onPointerMove={lightPhrase}
      onPointerLeave={() => spotlight(text)}
      {...props}
    >
      {pages.map((blocks) => (
        <Page key={blocks[0].start} {...{ text, blocks, states }} />
      ))}
    </div>
  );
}

interface PageProps {
  text: string;
  blocks: Block[];
  states?: States;
}

function looksTheSame(before: PageProps, { text, blocks, states }: PageProps): boolean {
  return (
    before.text === text &&
    dequal(before.blocks, blocks) &&
    blocks.every(({ mentions }) => mentions.every(({ id }) => before.states?.get(id) === states?.get(id)))
  );
}

const Page = memo(function Page({ text, blocks, states }: PageProps) {
  const waiting = blocks.flatMap(({ mentions }) => mentions);

  /** A mention that starts inside another nests in it, and is cut off at its end. */
  function contentOf(start: number, end: number): ReactNode[] {
    const content: ReactNode[] = [];
    let at = start;
    while (waiting.length > 0 && waiting[0].start < end) {
      const [mention] = waiting.splice(0, 1);
      const from = Math.max(at, mention.start);
      content.push(text.slice(at, from));
      at = Math.min(mention.end, end);
      content.push(
        <mark
          key={mention.id}
          data-type={mention.type}
          data-mention={mention.id}
          data-state={states?.get(mention.id)}
        >
          {contentOf(from, at)}
        </mark>,
      );
    }
    return [...content, text.slice(at, end)];
  }

  return (
    <div data-page>
      {blocks.map(({ start, end }) => (
        <div key={start} data-start={start}>
          {contentOf(start, end)}
        </div>
      ))}
    </div>
  );
}, looksTheSame);
