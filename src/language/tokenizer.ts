import ViterbiLattice from 'kuromoji/src/viterbi/ViterbiLattice.js';
import ViterbiNode from 'kuromoji/src/viterbi/ViterbiNode.js';
import ViterbiSearcher from 'kuromoji/src/viterbi/ViterbiSearcher.js';
import type { Span } from '../corpus/span.ts';
import type { LoadAsset, Token } from './analysis.ts';
import { DICTIONARY_ASSET } from './assets.ts';
import { childOf, openLexicon, type Lexicon, type PackedLexicon } from './lexicon.ts';
import { normalView, surfaceOf } from './normalize.ts';
import { loadPacked } from './packed.ts';

export interface Tokenizer {
  /**
   * The tokens of one sentence, in order. They cover all of it but ruby and the breaks of wrapped lines,
   * which may lie between two tokens or inside one, so a surface can be shorter than its span.
   */
  tokenize(text: string, span: Span): Token[];
  /** IPADIC itself, for looking words up. */
  lexicon: Lexicon;
}

type Word = Omit<Token, keyof Span>;

/** Bounds the size of a lattice. Longer sentences are searched in pieces. */
const MAX_PIECE = 1024;

/**
 * kuromoji's search over kuromoji's dictionary. The lattice is filled here, because kuromoji's own builder
 * copies the rest of the sentence at every character, which is quadratic and takes most of its time.
 */
export async function loadTokenizer(loadAsset: LoadAsset): Promise<Tokenizer> {
  const lexicon = openLexicon(await loadPacked<PackedLexicon>(loadAsset, DICTIONARY_ASSET));
  const { connectionCosts, contextCount, wordClasses, entryClasses } = lexicon;
  const searcher = new ViterbiSearcher({
    get: (rightId, leftId) => connectionCosts[rightId * contextCount + leftId],
  });

  /** The entries met so far. Their tokens share strings, which every later step then hashes only once. */
  const words = new Map<number, Word>();

  function wordOf(entry: number, surface: string): Word {
    const { pos, form, cut, ending } = wordClasses[entryClasses[entry]];
    return { surface, lemma: (cut === 0 ? surface : surface.slice(0, -cut)) + ending, pos, form };
  }

  function tokenize(text: string, span: Span): Token[] {
    const view = normalView(text, span);
    const tokens: Token[] = [];
    for (let from = 0; from < view.text.length;) {
      const pieceEnd = from + MAX_PIECE;
      const path = searcher.search(buildLattice(lexicon, view.text.slice(from, pieceEnd)));
      // The piece may end inside a word, so its last token is searched again with the next piece.
      if (pieceEnd < view.text.length && path.length > 1) path.pop();
      for (const node of path) {
        const to = from + node.length;
        let word = words.get(node.name);
        if (!word) {
          word = wordOf(node.name, surfaceOf(text, view, from, to));
          if (node.type === 'KNOWN') words.set(node.name, word);
        }
        const { surface, lemma, pos, form } = word;
        tokens.push({ start: view.starts[from], end: view.ends[to - 1], surface, lemma, pos, form });
        from = to;
      }
    }
    return tokens;
  }

  return { tokenize, lexicon };
}

/** Every known word and every guess that some path can reach. At least one path covers the piece. */
function buildLattice(lexicon: Lexicon, piece: string): ViterbiLattice {
  const { firstEntries, entryClasses, entryCosts, wordClasses, scripts, unitScripts } = lexicon;
  const lattice = new ViterbiLattice();
  const scriptAt = (index: number) => unitScripts[piece.charCodeAt(index)];
  const continuesRun = (index: number) => index < piece.length && scriptAt(index) === scriptAt(index - 1);

  function append(
    firstEntry: number,
    endEntry: number,
    start: number,
    end: number,
    type: ViterbiNode['type'],
  ) {
    for (let entry = firstEntry; entry < endEntry; entry++) {
      const { leftId, rightId } = wordClasses[entryClasses[entry]];
      lattice.append(
        new ViterbiNode(entry, entryCosts[entry], start + 1, end - start, type, leftId, rightId, ''),
      );
    }
  }

  let runEnd = 0;
  for (let start = 0; start < piece.length; start++) {
    if (!lattice.nodes_end_at[start]) continue;
    let known = false;
    for (let end = start + 1, node = 0; end <= piece.length; end++) {
      node = childOf(lexicon, node, piece.charCodeAt(end - 1));
      if (node === 0) break;
      if (firstEntries[node] === firstEntries[node + 1]) continue;
      if (scripts[scriptAt(end - 1)].unbroken && continuesRun(end)) continue;
      append(firstEntries[node], firstEntries[node + 1], start, end, 'KNOWN');
      known = true;
    }

    const script = scripts[scriptAt(start)];
    if (known && !script.always) continue;
    if (runEnd <= start) {
      runEnd = start + 1;
      while (script.grouped && continuesRun(runEnd)) runEnd++;
    }
    append(script.firstEntry, script.endEntry, start, runEnd, 'UNKNOWN');
  }
  lattice.appendEos();
  return lattice;
}
