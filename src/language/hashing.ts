/** Features are 32-bit hashes, so that no string is built for one. Shipped models depend on these exact values. */

/** FNV-1a over UTF-16 units. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** The hash of two integers in order. All of its bits are fit to index a table. */
export function mix(first: number, second: number): number {
  const hash = Math.imul(Math.imul(first, 0x9e3779b1) + second, 0x85ebca6b);
  return hash ^ (hash >>> 15);
}
