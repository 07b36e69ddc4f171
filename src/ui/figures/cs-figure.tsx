import type { Center, Stack } from '../../centering/center.ts';
import { MARKERS, type Mention } from '../../corpus/document.ts';
import { textOf, type Span } from '../../corpus/span.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import type { Box } from './phrase-box.tsx';
import { TreeFigure } from './tree-figure.tsx';
import type { BoxTree } from './tree-layout.ts';

const messages = defineMessages({
  en: { description: (root: string, chains: string) => `CS tree under ${root}. ${chains}` },
  ja: { description: (root, chains) => `${root}を根とするCS木。${chains}` },
});

interface CsFigureProps {
  text: string;
  stack: Stack;
  /** The following name, or any other point of the text. */
  root: Span & { type?: string };
  antecedent?: Mention;
  /** The path to light, from below the root down to the antecedent. */
  path?: readonly Center[];
  /** How many of each chain's newest phrases to show before folding. */
  depth?: number;
}

/** The paper's Figure 2: each marker's stack hangs from the root as a chain, newest first. */
export function CsFigure({ text, stack, root, antecedent, path = [], depth = 2 }: CsFigureProps) {
  const t = useMessages(messages);
  const { marker: markerNames } = useMessages(terms);

  const chains = MARKERS.filter((marker) => stack[marker].length > 0).map((marker) => {
    const pathLength = path.at(0)?.marker === marker ? path.length : 0;
    const boxAt = (index: number): Box => {
      const center = stack[marker][stack[marker].length - 1 - index];
      const type = index === pathLength - 1 ? antecedent?.type : undefined;
      return {
        label: textOf(text, center),
        tag: markerNames[marker],
        spans: [center],
        strong: index < pathLength,
        type,
      };
    };
    return foldedChain(stack[marker].length, depth, pathLength, boxAt);
  });

  const label = textOf(text, root);
  const inWords = chains
    .map((chain) => `${chain[0].tag}: ${chain.map((box) => box.label).join(' → ')}`)
    .join('; ');
  const children = chains.flatMap((chain) =>
    chain.reduceRight<BoxTree[]>((below, box) => [{ ...box, children: below }], []),
  );
  return (
    <TreeFigure
      description={t.description(label, inWords)}
      text={text}
      root={{ label, spans: [root], type: root.type, strong: true, children }}
    />
  );
}

/** The first `depth` boxes of a chain and the end of its path, with each run of the others as one fold. */
function foldedChain(
  length: number,
  depth: number,
  pathLength: number,
  boxAt: (index: number) => Box,
): Box[] {
  const run = (from: number, to: number): Box[] => {
    if (to - from > 1) return [{ label: `+${to - from}`, fold: true, strong: to < pathLength }];
    return to > from ? [boxAt(from)] : [];
  };
  const shown = Math.min(length, depth);
  const newest = Array.from({ length: shown }, (_, index) => boxAt(index));
  if (pathLength <= shown) return [...newest, ...run(shown, length)];
  return [...newest, ...run(shown, pathLength - 1), boxAt(pathLength - 1), ...run(pathLength, length)];
}
