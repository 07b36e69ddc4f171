export const FONT_SIZE = 14;
export const TAG_SIZE = 11;
export const BOX_HEIGHT = 26;
export const BOX_PADDING = 7;

/** In ems, so that a Latin name keeps more of its letters. */
const WIDEST = 12;
const graphemes = new Intl.Segmenter('ja');

/** Cuts the front off a long phrase: Japanese keeps its head at the end. */
export function shortened(label: string): string {
  const characters = Array.from(
    graphemes.segment(label.replaceAll(/\s+/g, ' ').trim()),
    ({ segment }) => segment,
  );
  const whole = characters.join('');
  if (widthOf(whole, 1) <= WIDEST) return whole;
  let room = WIDEST - 1;
  const cut = characters.findLastIndex((character) => (room -= widthOf(character, 1)) < 0);
  return `…${characters
    .slice(cut + 1)
    .join('')
    .trimStart()}`;
}

/** Near enough for layout in any font: Japanese characters are square, Latin ones narrower. */
export function widthOf(label: string, size: number): number {
  let ems = 0;
  for (const { segment } of graphemes.segment(label)) {
    if (/^[A-Zmw+]/.test(segment)) ems += 0.75;
    else if (/^[ !'(),.:;fijlrt-]/.test(segment)) ems += 0.36;
    else ems += /^[ -ɏｦ-ﾟ]/.test(segment) ? 0.6 : 1;
  }
  return ems * size;
}

/** What a box says: a small tag, such as a marker or a rank, then the label. */
export interface Caption {
  label: string;
  tag?: string;
  /** Never shortened. */
  whole?: boolean;
}

export const shownLabel = ({ label, whole }: Caption): string => (whole ? label : shortened(label));

export const tagWidth = (tag?: string): number => (tag ? widthOf(tag, TAG_SIZE) + 4 : 0);

export const boxWidth = (caption: Caption): number =>
  2 * BOX_PADDING + tagWidth(caption.tag) + widthOf(shownLabel(caption), FONT_SIZE);
