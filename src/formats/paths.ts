// Paths have `/` between folders, on every system.

/** The path that stands for standard input. */
export const STANDARD_INPUT = '-';

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** In lower case and without its dot; empty when there is none. */
export const extensionOf = (path: string): string => /.\.(\w+)$/.exec(nameOf(path))?.[1].toLowerCase() ?? '';

export const withoutExtension = (path: string): string => path.replace(/(?<=[^/])\.\w+$/, '');

export const stemOf = (path: string): string => nameOf(withoutExtension(path));

/** The name of the file, folder or archive that the user gave, for anything inside it. */
export const sourceNameOf = (path: string): string => stemOf(path.split('/')[0].replace(/\.gz$/i, ''));

/** What operating systems leave in folders and archives. */
const CLUTTER = /(^|\/)(__MACOSX(\/|$)|\.[^/.]|Thumbs\.db$|desktop\.ini$)/i;

export const isClutter = (pathInFolder: string): boolean => CLUTTER.test(pathInFolder);

/** Orders 2.txt before 10.txt, as a file manager does. */
const collator = new Intl.Collator('ja', { numeric: true });
export const byPath = (a: { path: string }, b: { path: string }): number => collator.compare(a.path, b.path);

/** A title as one file name that every system accepts, and that can reach no other folder. */
export function safeFileName(title: string): string {
  const cleaned = title.replace(/[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]/gu, '_').replace(/^[.\s-]+/, '_');
  const name = Array.from(cleaned.slice(0, 120))
    .slice(0, 50)
    .join('')
    .replace(/[.\s]+$/, '');
  return /^(con|prn|aux|nul|com\d|lpt\d|)(\.|$)/i.test(name) ? `_${name}` : name;
}
