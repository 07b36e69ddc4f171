import type { Marker } from '../corpus/document.ts';
import type { Span } from '../corpus/span.ts';
import type { NamedEntity } from '../language/analysis.ts';

/** A noun phrase on the centering stack. Its span leaves out the particles. */
export interface Center extends Span {
  /** The index of its bunsetsu. */
  phrase: number;
  marker: Marker;
  /** The particles that decided the marker, as in には; empty when there are none. */
  particle: string;
  /** The names that it holds. */
  mentions: NamedEntity[];
}

/** The paper's Figure 1: each marker's noun phrases, oldest first. */
export type Stack = Record<Marker, Center[]>;
