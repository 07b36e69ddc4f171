import type { PushReason, SkipReason, Step } from '../../centering/steps.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';

interface Messages {
  pushed: (marker: string) => string;
  push: Record<PushReason, (particle: string) => string>;
  skipped: string;
  skip: Record<SkipReason, string>;
}

const messages = defineMessages<Messages>({
  en: {
    pushed: (marker) => `Pushed onto ${marker}: `,
    push: {
      particle: (particle) => `it ends in ${particle}, and the last particle decides.`,
      mo: () => 'the rule for も sends it there.',
      niwa: () => 'the rule for には sends it there.',
      dewa: () => 'the rule for では sends it there.',
      'other-particle': (particle) => `${particle} is none of は, が, に and を.`,
      'no-particle': () => 'it is a noun phrase without a particle.',
      corrected: () => 'a person set its marker.',
    },
    skipped: 'Skipped: ',
    skip: {
      predicate: 'it is a predicate, and only noun phrases are stacked.',
      modifier: 'it only modifies another phrase.',
      connective: 'it is a connective, and refers to nothing.',
      symbol: 'it holds only symbols.',
      corrected: 'a person took it off the stack.',
    },
  },
  ja: {
    pushed: (marker) => `「${marker}」に積みました。`,
    push: {
      particle: (particle) => `「${particle}」で終わる名詞句で、最後の助詞が積む先を決めます。`,
      mo: () => '「も」の規則によります。',
      niwa: () => '「には」の規則によります。',
      dewa: () => '「では」の規則によります。',
      'other-particle': (particle) => `「${particle}」は「は・が・に・を」のどれでもありません。`,
      'no-particle': () => '助詞のない名詞句です。',
      corrected: () => '人手で指定されています。',
    },
    skipped: '積みません。',
    skip: {
      predicate: '述語です。積むのは名詞句だけです。',
      modifier: '他の文節を修飾するだけの語です。',
      connective: '接続表現で、何も指しません。',
      symbol: '記号だけの文節です。',
      corrected: '人手でスタックから外されています。',
    },
  },
});

/** Where a phrase went and why, or why it was skipped. */
export function StepReason({ step }: { step: Step }) {
  const t = useMessages(messages);
  const { marker } = useMessages(terms);
  if (!step.center) return t.skipped + t.skip[step.reason];
  return t.pushed(marker[step.center.marker]) + t.push[step.reason](step.center.particle);
}
