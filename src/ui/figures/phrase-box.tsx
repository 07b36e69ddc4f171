import type { Span } from '../../corpus/span.ts';
import { useTextLink } from '../text/spotlight.ts';
import styles from './figures.module.css';
import {
  BOX_HEIGHT,
  BOX_PADDING,
  boxWidth,
  FONT_SIZE,
  shownLabel,
  TAG_SIZE,
  tagWidth,
  type Caption,
} from './label.ts';

export interface Box extends Caption {
  /** The text that it stands for. */
  spans?: Span[];
  /** The entity type, for one of the two names of a pair. */
  type?: string;
  /** On the path, or otherwise in focus. */
  strong?: boolean;
  /** Stands for what is folded away. */
  fold?: boolean;
}

/** One node of a figure, with the middle of its left edge at the origin. */
export function PhraseBox({ text, box }: { text: string; box: Box }) {
  const { label, tag, spans = [], type, strong, fold } = box;
  return (
    <g
      className={styles.box}
      data-type={type}
      data-strong={strong || undefined}
      data-fold={fold || undefined}
      {...useTextLink(text, spans)}
    >
      <title>{label}</title>
      <rect y={-BOX_HEIGHT / 2} width={boxWidth(box)} height={BOX_HEIGHT} rx={6} />
      {tag && (
        <text x={BOX_PADDING} dy="0.35em" fontSize={TAG_SIZE} className={styles.tag}>
          {tag}
        </text>
      )}
      <text x={BOX_PADDING + tagWidth(tag)} dy="0.35em" fontSize={FONT_SIZE} lang="ja">
        {shownLabel(box)}
      </text>
    </g>
  );
}
