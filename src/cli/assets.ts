import { readFile } from 'node:fs/promises';
import type { LoadAsset } from '../language/analysis.ts';

/** The site's files: built ones for the built command, their sources when run from the checkout. */
export const SITE = new URL(import.meta.url.endsWith('.ts') ? '../../public/' : '../dist/', import.meta.url);

export const loadAsset: LoadAsset = (path) => readFile(new URL(path, SITE));
