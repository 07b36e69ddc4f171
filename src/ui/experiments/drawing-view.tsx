import type { ComponentProps } from 'react';
import { attributesOf, type Drawing, type Ink, type Mark } from '../../evaluation/drawing.ts';
import styles from './figures.module.css';

export const INKS: Record<Ink, string> = {
  text: 'var(--ink)',
  muted: 'var(--muted)',
  grid: 'color-mix(in srgb, var(--line) 65%, var(--surface))',
  paper: 'var(--surface)',
  WD: 'light-dark(#6e7781, #a3a9b2)',
  STR: 'light-dark(#b87a00, #f0b440)',
  'STR-CT': 'light-dark(#008f68, #4fd1a9)',
  'STR-CS': 'light-dark(#0072b2, #6db9f2)',
  FULL: 'light-dark(#8f2d78, #f0a0d8)',
};

export function Marks({ marks }: { marks: readonly Mark[] }) {
  return marks.map((mark, index) => {
    // As style, the inks may use variables, which attributes may not.
    const { fill, stroke, ...attributes } = attributesOf(mark, INKS);
    return 'text' in mark ? (
      <text key={index} {...attributes} style={{ fill }}>
        {mark.text}
      </text>
    ) : (
      <path key={index} {...attributes} style={{ fill, stroke }} />
    );
  });
}

/** Draws a figure that the core has laid out. `children` go on top. */
export function DrawingView({ drawing, children, ...props }: { drawing: Drawing } & ComponentProps<'svg'>) {
  const { width, height, marks } = drawing;
  return (
    <svg role="img" viewBox={`0 0 ${width} ${height}`} className={styles.drawing} {...props}>
      <Marks marks={marks} />
      {children}
    </svg>
  );
}
