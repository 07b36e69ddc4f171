import type { Model } from './settings.ts';

/** A colour by its role. The page maps these to its theme, and a file to `PRINT_INKS`. */
export type Ink = 'text' | 'muted' | 'grid' | 'paper' | Model;

export interface PathMark {
  d: string;
  /** Where the path's origin lies. */
  at?: [x: number, y: number];
  stroke?: Ink;
  fill?: Ink;
  width?: number;
  dash?: string;
  opacity?: number;
}

export interface TextMark {
  text: string;
  x: number;
  y: number;
  size: number;
  fill: Ink;
  anchor?: 'start' | 'middle' | 'end';
  /** Reads from bottom to top. */
  upright?: boolean;
}

export type Mark = PathMark | TextMark;

/** A figure laid out as data, which the page draws and the command writes. */
export interface Drawing {
  title: string;
  width: number;
  height: number;
  marks: Mark[];
}

/** SVG attributes, named as in the DOM. */
export function attributesOf(
  mark: Mark,
  inks: Record<Ink, string>,
): { fill: string; stroke?: string } & Record<string, string | number | undefined> {
  if ('text' in mark) {
    const { x, y, size, anchor, fill, upright } = mark;
    const transform = upright ? `rotate(-90 ${x} ${y})` : undefined;
    return { x, y, fontSize: size, textAnchor: anchor, fill: inks[fill], transform };
  }
  return {
    d: mark.d,
    transform: mark.at && `translate(${mark.at.map((value) => value.toFixed(1)).join(' ')})`,
    fill: mark.fill ? inks[mark.fill] : 'none',
    stroke: mark.stroke && inks[mark.stroke],
    strokeWidth: mark.width,
    strokeDasharray: mark.dash,
    opacity: mark.opacity,
    strokeLinejoin: 'round',
  };
}

/** Hues after Okabe and Ito's set for colour-blind readers, on white. */
const PRINT_INKS: Record<Ink, string> = {
  text: '#1f2328',
  muted: '#59636e',
  grid: '#e3e5e8',
  paper: '#ffffff',
  WD: '#6e7781',
  STR: '#b87a00',
  'STR-CT': '#008f68',
  'STR-CS': '#0072b2',
  FULL: '#8f2d78',
};

const escapeXml = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function element(mark: Mark): string {
  const attributes = Object.entries(attributesOf(mark, PRINT_INKS))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name.replace(/[A-Z]/g, '-$&').toLowerCase()}="${value}"`)
    .join(' ');
  return 'text' in mark ? `<text ${attributes}>${escapeXml(mark.text)}</text>` : `<path ${attributes}/>`;
}

/** A self-contained SVG file. */
export function toSvg({ title, width, height, marks }: Drawing): string {
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect ${size} fill="${PRINT_INKS.paper}"/>`,
    ...marks.map(element),
    '</svg>\n',
  ].join('\n');
}
