const INHERITED = [
  'color',
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'marker-start',
  'marker-end',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
  'visibility',
];

/** The properties that are not inherited, each with the value that needs no mention. */
const DEFAULTS = { opacity: '1', transform: 'none', 'text-decoration-line': 'none' };

/** Characters that a text may hold and XML may not. */
// oxlint-disable-next-line no-control-regex -- they are the point
const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Cs}]/gu;

/** `color-mix` computes to `color(srgb …)`, which drawing programs do not read. */
function portable(value: string): string {
  const match = /^color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)$/.exec(value);
  if (!match) return value;
  const channels = match.slice(1, 4).map((channel) => Math.round(255 * Number(channel)));
  return `rgba(${channels.join(', ')}, ${match.at(4) ?? 1})`;
}

/** What the style sheets make of an element, as far as its parent does not already say it. */
function ownStyle(element: Element, isRoot: boolean): string {
  const style = getComputedStyle(element);
  if (style.display === 'none') return 'display:none';
  const parent = !isRoot && element.parentElement && getComputedStyle(element.parentElement);
  const inherited = INHERITED.filter(
    (name) =>
      !parent || element.hasAttribute(name) || style.getPropertyValue(name) !== parent.getPropertyValue(name),
  );
  const own = Object.entries(DEFAULTS)
    .filter(([name, plain]) => style.getPropertyValue(name) !== plain)
    .map(([name]) => name);
  return [...inherited, ...own].map((name) => `${name}:${portable(style.getPropertyValue(name))}`).join(';');
}

/** Nothing is painted meanwhile, so the page does not flash. */
function inLightTheme<Result>(read: () => Result): Result {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  try {
    return read();
  } finally {
    if (theme === undefined) delete dataset.theme;
    else dataset.theme = theme;
  }
}

/** A copy that needs no style sheet, in the light theme whichever the page has. */
function detachedCopy(svg: SVGSVGElement): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  for (const control of copy.querySelectorAll('[data-export="skip"]')) control.remove();
  const elements = [copy, ...copy.querySelectorAll('*')];
  const styles = inLightTheme(() => {
    // Beside the original, the same selectors match it.
    svg.after(copy);
    return elements.map((element) => ownStyle(element, element === copy));
  });
  copy.remove();

  elements.forEach((element, index) => {
    for (const name of ['class', 'style', 'tabindex', ...INHERITED]) element.removeAttribute(name);
    if (styles[index]) element.setAttribute('style', styles[index]);
  });
  return copy;
}

function sizeOf(svg: SVGSVGElement): { x: number; y: number; width: number; height: number } {
  if (svg.hasAttribute('viewBox')) return svg.viewBox.baseVal;
  return { x: 0, y: 0, width: svg.clientWidth, height: svg.clientHeight };
}

export function svgFile(svg: SVGSVGElement, title: string): Blob {
  const { x, y, width, height } = sizeOf(svg);
  const copy = detachedCopy(svg);
  copy.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
  copy.setAttribute('width', `${width}`);
  copy.setAttribute('height', `${height}`);

  const name = document.createElementNS(svg.namespaceURI, 'title');
  name.textContent = title;
  const paper = document.createElementNS(svg.namespaceURI, 'path');
  paper.setAttribute('d', `M${x},${y}h${width}v${height}H${x}z`);
  paper.setAttribute('style', 'fill:#fff;stroke:none');
  copy.prepend(name, paper);
  const xml = new XMLSerializer().serializeToString(copy).replace(NOT_XML, '\ufffd');
  return new Blob([xml], { type: 'image/svg+xml' });
}

/** About 300 dots to the inch, unless that would pass the 4,096 by 4,096 pixels that every canvas holds. */
const pngScale = (width: number, height: number): number =>
  Math.min(3, 4096 / Math.sqrt(width * height), 16_384 / Math.max(width, height));

export async function pngFile(svg: SVGSVGElement, title: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(svg, title));
  try {
    await image.decode();
    const scale = pngScale(image.width, image.height);
    const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: 'image/png' });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
