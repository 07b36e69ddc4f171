import type { Span } from '../../corpus/span.ts';

export interface Name extends Span {
  type: string;
}
