/** A warning or a failure: one line on standard error. */
export function warn(message: string): void {
  console.error(`yukari: ${message.trim().replace(/\s*\n\s*/g, ' ')}`);
}

const SYSTEM_ERRORS = new Map([
  ['ENOENT', 'There is no such file or folder. Check the path.'],
  ['ENOTDIR', 'Part of this path is a file, not a folder. Check the path.'],
  ['EEXIST', 'This is a file, where a folder is needed. Check the path.'],
  ['EISDIR', 'A folder was given in place of a file. Give a file.'],
  ['EACCES', 'Permission is denied.'],
  ['ENOSPC', 'The disk is full. Free some space, or write elsewhere.'],
]);

export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code = '', path, message }: NodeJS.ErrnoException = error;
  const cause = SYSTEM_ERRORS.get(code);
  if (cause === undefined) return message;
  return path === undefined ? cause : `${path}: ${cause}`;
}
