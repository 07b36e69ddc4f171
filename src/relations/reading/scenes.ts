/** What each sentence is about and when it happens, by its words alone. */
import type { Analysis } from '../../language/analysis.ts';
import type { Surface } from './surface.ts';
import { isActClass, isEventClass, type WordClass } from './word-classes.ts';

export interface Scene {
  /** The classes of the events and acts that it names, each with its first token. */
  themes: Map<WordClass, number>;
  /** Its words for events, such as 式典. */
  events: Set<string>;
  /** The day of the month that it names first. */
  day?: string;
  /** Whether it goes on with the same occasion, tells of play, recalls an earlier one, or looks ahead. */
  time: 'same' | 'play' | 'record' | 'future' | 'past' | 'unmarked';
}

const TIME_CUES: [RegExp, Scene['time']][] = [
  [/以来|[年会月]ぶり|に次[いぐ]|[人例度]目|歴代|過去/, 'record'],
  [/[こそ]の(?:日|試合|大会|会|式|レース|あと|後)|同日|当日|今大会|会場|席上|試合後|レース後|終了後/, 'same'],
  [/\d回(?:[表裏に、・の]|[^目\d]{0,2}ア?ウト)|[前後]半|\d分に|延長|試合は/, 'play'],
  [/予定|来年|来月|来週|次回|見込み|見通し|今後/, 'future'],
  [/かつて|当時|昨年|去年|前回|これまで|従来|\d{4}年(?!度)/, 'past'],
];

export function scenesOf({ text, sentences, phrases, tokens }: Analysis, surface: Surface): Scene[] {
  const scenes = sentences.map(({ start, end }): Scene => {
    const sentence = text.slice(start, end).normalize('NFKC');
    const time = TIME_CUES.find(([cue]) => cue.test(sentence))?.[1] ?? 'unmarked';
    return { themes: new Map(), events: new Set(), day: /(\d{1,2})日(?![間目])/.exec(sentence)?.[1], time };
  });
  for (const { sentence, firstToken, endToken } of phrases) {
    const { themes, events } = scenes[sentence];
    for (let token = firstToken; token < endToken; token++) {
      const wordClass = surface.classAt(token);
      if (!wordClass) continue;
      if (isEventClass(wordClass)) events.add(tokens[token].lemma);
      const isTheme = isEventClass(wordClass) || isActClass(wordClass) || wordClass === 'incident';
      if (isTheme && !themes.has(wordClass)) themes.set(wordClass, token);
    }
  }
  return scenes;
}
