import type { Localized } from '../corpus/input-error.ts';

/** What an offset in a file can count. With `-lf`, a CRLF counts as one. No format says which it uses. */
export const UNQUOTED_UNITS = ['utf16', 'code-points', 'graphemes', 'utf16-lf', 'code-points-lf'] as const;
/** For formats that quote each span. brat counts a byte order mark, which is no part of our text. */
export const QUOTED_UNITS = [
  'code-points',
  'code-points-lf',
  'utf16',
  'utf16-lf',
  'code-points-bom',
] as const;
export type OffsetUnit = (typeof UNQUOTED_UNITS | typeof QUOTED_UNITS)[number];

export const OFFSET_UNITS = [...new Set([...UNQUOTED_UNITS, ...QUOTED_UNITS])];

export const UNIT_NAMES: Record<OffsetUnit, Localized> = {
  utf16: { en: 'UTF-16 units', ja: 'UTF-16単位' },
  'code-points': { en: 'Code points', ja: 'コードポイント' },
  graphemes: { en: 'Graphemes', ja: '書記素' },
  'utf16-lf': { en: 'UTF-16 units, CRLF as one', ja: 'UTF-16単位（CRLFは1）' },
  'code-points-lf': { en: 'Code points, CRLF as one', ja: 'コードポイント（CRLFは1）' },
  'code-points-bom': { en: 'Code points, with the BOM', ja: 'コードポイント（BOMを含む）' },
};
