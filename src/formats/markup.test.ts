import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../corpus/input-error.ts';
import { labelsOf } from '../corpus/labels.ts';
import { textOf } from '../corpus/span.ts';
import { parseMarkup } from './markup.ts';

const parse = (line) => parseMarkup(line)[0];
const links = (line) => parse(line).judgements.map(({ from, to }) => [from, to]);

describe('parseMarkup', () => {
  it('reads mentions with their types and entities', () => {
    const { text, mentions } = parse('{森野葵}は<青葉社>の記者だ。{森野=森野葵}は[森野]に住む。');
    expect(text).toBe('森野葵は青葉社の記者だ。森野は森野に住む。');
    expect(mentions.map((mention) => [textOf(text, mention), mention.type, mention.entity])).toEqual([
      ['森野葵', 'PERSON', 0],
      ['青葉社', 'ORGANIZATION', 1],
      ['森野', 'PERSON', 0],
      ['森野', 'LOCATION', 2],
    ]);
  });

  it('gives each text the title above it', () => {
    const documents = parseMarkup('晴れ。\r\n\n# 天気\n雨。\n雪。');
    expect(documents.map(({ title, text }) => `${title}/${text}`)).toEqual([
      '/晴れ。',
      '天気/雨。',
      '天気/雪。',
    ]);
  });

  it('takes unlisted pairs as unrelated', () => {
    const doc = parse('{葵}は[金沢]にいる。[富山]は雨だ。 | 葵 金沢');
    const [person, ...places] = doc.mentions;
    expect(places.map((place) => labelsOf(doc).verdictOn(person, place))).toEqual(['related', 'unrelated']);
  });

  it('relates every person of a group to every place', () => {
    expect(links('{葵}と{蓮}は[堺]と[津]へ行った。 | 葵,蓮 堺 津').join(' ')).toBe('0,2 0,3 1,2 1,3');
  });

  it.each([
    ['in the sentence of the place', '{葵}は走る。[津]に{葵}は住む。 | 葵 津', [2, 1]],
    ['last before it', '{葵}は走る。{葵}は泳ぐ。[津]に住む。{葵}は歌う。 | 葵 津', [1, 2]],
    ['first after it', '[津]で大会があった。{葵}が勝った。{葵}は泣いた。 | 葵 津', [1, 0]],
    ['that is numbered', '{葵}は走る。[津]は晴れ。{葵}は[津]に住む。 | 葵#1 津#2', [0, 3]],
  ])('records a pair at the mention %s', (_, line, expected) => {
    expect(links(line)).toEqual([expected]);
  });

  it('finds the relation word that governs each place', () => {
    const { judgements } = parse(
      '{葵}は[堺]へ行き、[津]へも行き、寝た。出身は[呉]だ。 | 葵 堺:行き 津:行き 呉:出身',
    );
    expect(judgements.map(({ word }) => word.start)).toEqual([4, 10, 16]);
  });

  it.each(['{葵は走る。', '{葵}は[津]へ。 | 葵', '{葵}は[津]へ。 | 葵 堺', '{葵}は[津]へ。 | 葵 津:行く'])(
    'refuses %s and names the line',
    (line) => {
      expect(() => parseMarkup(`\n${line}`)).toThrow(InputError);
      expect(() => parseMarkup(`\n${line}`)).toThrow(/^Line 2: /);
    },
  );

  it('keeps any text and the spans of its names', async () => {
    const words = fc.string({ unit: fc.constantFrom('あ', '森', '𠮷', '。', 'A'), minLength: 1 });
    await fc.assert(
      fc.property(fc.array(fc.tuple(words, words), { minLength: 1 }), (parts) => {
        const { text, mentions } = parse(parts.map(([name, rest]) => `[${name}]${rest}`).join(''));
        expect(text).toBe(parts.flat().join(''));
        expect(mentions.map((mention) => textOf(text, mention))).toEqual(parts.map(([name]) => name));
      }),
    );
  });
});
