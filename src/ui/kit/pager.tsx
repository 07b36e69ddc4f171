import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { IconButton } from './button.tsx';
import { Row } from './layout.tsx';

const messages = defineMessages({
  en: {
    range: (first: string, last: string, total: string) => `${first}–${last} of ${total}`,
    previous: 'Previous page',
    next: 'Next page',
  },
  ja: {
    range: (first, last, total) => `${total}件中 ${first}〜${last}件`,
    previous: '前のページ',
    next: '次のページ',
  },
});

interface PagerProps {
  /** From 0. */
  page: number;
  size: number;
  total: number;
  onTurn: (page: number) => void;
}

/** Turns the pages of a list. A list that fits on one has none. */
export function Pager({ page, size, total, onTurn }: PagerProps) {
  const t = useMessages(messages);
  if (total <= size) return null;
  const end = Math.min((page + 1) * size, total);
  const [first, last, all] = [page * size + 1, end, total].map((count) => count.toLocaleString('en'));
  return (
    <Row>
      <IconButton label={t.previous} disabled={page === 0} onClick={() => onTurn(page - 1)}>
        <ChevronLeft />
      </IconButton>
      <small>{t.range(first, last, all)}</small>
      <IconButton label={t.next} disabled={end === total} onClick={() => onTurn(page + 1)}>
        <ChevronRight />
      </IconButton>
    </Row>
  );
}

/** One page of a long list, and the control that turns it. A list of another length starts at its top. */
export function usePager<Item>(items: readonly Item[], size: number): [Item[], ReactNode] {
  const total = items.length;
  const [turned, setTurned] = useState({ total, page: 0 });
  const page = turned.total === total ? turned.page : 0;
  const control = <Pager {...{ page, size, total }} onTurn={(next) => setTurned({ total, page: next })} />;
  return [items.slice(page * size, (page + 1) * size), control];
}
