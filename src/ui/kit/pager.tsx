import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { IconButton } from './button.tsx';
import { Row } from './layout.tsx';

const messages = defineMessages({
  en: { previous: 'Previous page', next: 'Next page' },
  ja: { previous: '前のページ', next: '次のページ' },
});

/** One page of a long list, and the control that turns it. A list of another length starts at its top. */
export function usePager<Item>(items: readonly Item[], size: number): [Item[], ReactNode] {
  const t = useMessages(messages);
  const [turned, setTurned] = useState({ length: items.length, first: 0 });
  const first = turned.length === items.length ? turned.first : 0;
  const end = Math.min(first + size, items.length);
  const turnTo = (index: number) => setTurned({ length: items.length, first: index });
  const control = items.length > size && (
    <Row>
      <IconButton label={t.previous} disabled={first === 0} onClick={() => turnTo(first - size)}>
        <ChevronLeft />
      </IconButton>
      <small>{`${first + 1}–${end} / ${items.length.toLocaleString('en')}`}</small>
      <IconButton label={t.next} disabled={end === items.length} onClick={() => turnTo(end)}>
        <ChevronRight />
      </IconButton>
    </Row>
  );
  return [items.slice(first, end), control];
}
