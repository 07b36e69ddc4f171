/** A warning or a failure: one line on standard error. */
export function warn(message: string): void {
  console.error(`yukari: ${message.trim().replace(/\s*\n\s*/g, ' ')}`);
}

const NODE_ERRORS = new Map([
  ['ENOENT', 'There is no such file or folder. Check the path.'],
  ['ENOTDIR', 'Part of this path is a file, not a folder. Check the path.'],
  ['EEXIST', 'This is a file, where a folder is needed. Check the path.'],
  ['EISDIR', 'A folder was given in place of a file. Give a file.'],
  ['EACCES', 'Permission is denied.'],
  ['ENOSPC', 'The disk is full. Free some space, or write elsewhere.'],
  ['ERR_ENCODING_INVALID_ENCODED_DATA', 'This is not UTF-8 text. Convert it to UTF-8.'],
]);

/** `path` names the file at fault, where the error does not. */
export function describeFailure(error: unknown, path?: string): string {
  const {
    code = '',
    path: place = path,
    message,
  }: NodeJS.ErrnoException = error instanceof Error ? error : new Error(String(error));
  const known = NODE_ERRORS.get(code);
  // Node's own messages have the path in them.
  const where = known === undefined ? path : place;
  return `${where === undefined ? '' : `${where}: `}${known ?? message}`;
}

export const failureAt = (path: string, cause: unknown): Error =>
  new Error(describeFailure(cause, path), { cause });
