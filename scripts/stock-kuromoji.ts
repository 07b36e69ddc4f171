import { fileURLToPath } from 'node:url';
import kuromoji, { type StockTokenizer } from 'kuromoji';

export const KUROMOJI = new URL('../node_modules/kuromoji/', import.meta.url);

/** kuromoji as it comes, with its own loader and dictionary files. */
export function loadStockKuromoji(): Promise<StockTokenizer> {
  return new Promise((resolve, reject) => {
    kuromoji
      .builder({ dicPath: fileURLToPath(new URL('dict', KUROMOJI)) })
      .build((error, tokenizer) => (error ? reject(error) : resolve(tokenizer)));
  });
}
