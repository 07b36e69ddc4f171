import { create } from 'zustand';
import { byPath, isClutter } from '../../formats/paths.ts';
import type { Upload } from '../../worker/importing.ts';

export interface Offer {
  id: number;
  uploads: Upload[];
  /** The corpus to propose as the destination. */
  corpusId?: number;
  onImported?: () => void;
}

/** The files that await the user's decision. `DropZone` shows their preview. */
export const useOffer = create<{ offer?: Offer }>(() => ({}));

export function offerUploads(uploads: Upload[], corpusId?: number, onImported?: () => void): void {
  if (uploads.length > 0)
    useOffer.setState({ offer: { id: Date.now(), uploads: uploads.toSorted(byPath), corpusId, onImported } });
}

/** Typed or pasted text as a file, named by its title or else by its first words. */
export function uploadOfText(text: string, title = ''): Upload {
  const name = title.trim() || (/\S.{0,19}/u.exec(text)?.[0] ?? '');
  return { path: `${name.replaceAll('/', '／')}.txt`, blob: new Blob([text]) };
}

export function uploadsOf(files: FileList | null): Upload[] {
  return Array.from(files ?? [])
    .filter((file) => !isClutter(file.webkitRelativePath))
    .map((file) => ({ path: file.webkitRelativePath || file.name, blob: file }));
}

/** Call during the drop event: its items are gone afterwards. */
export async function droppedUploads({ items }: DataTransfer): Promise<Upload[]> {
  const dropped = Array.from(items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const lists = dropped.map(async ({ entry, file }) => {
    if (entry?.isDirectory) return uploadsIn(entry);
    return file ? [{ path: file.name, blob: file }] : [];
  });
  return (await Promise.all(lists)).flat();
}

// Chromium has no global classes for these entries, so `instanceof` cannot tell them apart.
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function uploadsIn(entry: FileSystemEntry): Promise<Upload[]> {
  if (isFile(entry))
    return [{ path: entry.fullPath.slice(1), blob: await new Promise<File>(entry.file.bind(entry)) }];
  if (!isFolder(entry)) return [];
  const reader = entry.createReader();
  const lists: Upload[][] = [];
  // A reader hands over its entries a hundred at a time, and then an empty list.
  const readMore = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
  for (let entries = await readMore(); entries.length > 0; entries = await readMore()) {
    lists.push(...(await Promise.all(entries.filter(({ name }) => !isClutter(name)).map(uploadsIn))));
  }
  return lists.flat();
}
