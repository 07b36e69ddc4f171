export function concatenate(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/**
 * `check` sees the first chunk and the size so far, and may throw to stop. The platform's decompressor is
 * several times quicker than one in JavaScript.
 */
export async function gunzip(
  bytes: Uint8Array,
  check?: (opening: Uint8Array, size: number) => void,
): Promise<Uint8Array> {
  const reader = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      size += next.value.length;
      check?.(chunks[0], size);
    }
  } finally {
    await reader.cancel();
  }
  return concatenate(chunks);
}
