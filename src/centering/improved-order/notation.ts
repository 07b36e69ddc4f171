import type { Zero } from '../../corpus/document.ts';
import type { Span } from '../../corpus/span.ts';

/** Reads a text such as `{葵は}家を出た。駅へ<走った>。`, where each `<predicate>` has the `{phrases}` as its subject. */
export function readZeros(line: string): { text: string; zeros: Zero[] } {
  const antecedents: Span[] = [];
  const zeros: Zero[] = [];
  let text = '';
  for (const [part, antecedent, predicate] of line.matchAll(/\{(.+?)\}|<(.+?)>|./g)) {
    const start = text.length;
    text += antecedent ?? predicate ?? part;
    if (antecedent) antecedents.push({ start, end: text.length });
    if (predicate) zeros.push({ start, end: text.length, case: 'ga', antecedents: [...antecedents] });
  }
  return { text, zeros };
}
