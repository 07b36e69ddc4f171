import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { IconButton } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import { useAddress } from '../kit/use-address.ts';
import styles from './experiments.module.css';

const messages = defineMessages({
  en: {
    range: (first: number, last: number, total: number) =>
      `${first}–${last} of ${total.toLocaleString('en')}`,
    previous: 'Previous page',
    next: 'Next page',
  },
  ja: {
    range: (first, last, total) => `${total.toLocaleString('ja')}件中 ${first}〜${last}件`,
    previous: '前のページ',
    next: '次のページ',
  },
});

const PAGE_SIZE = 12;

interface PagedListProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf: (item: Item) => string;
  children: (item: Item) => ReactNode;
}

/** A long list, a page at a time. The page is part of the address. */
export function PagedList<Item>({ label, items, keyOf, children }: PagedListProps<Item>) {
  const t = useMessages(messages);
  const [query, choose] = useAddress();
  const list = useRef<HTMLOListElement>(null);
  const pages = Math.ceil(items.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(pages, parseInt(query.get('page') ?? '', 10) || 1));
  const first = (page - 1) * PAGE_SIZE;
  const shown = items.slice(first, first + PAGE_SIZE);

  function turnTo(page: number) {
    choose({ page });
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView({ block: 'start' });
  }

  return (
    <>
      <ol ref={list} aria-label={label} tabIndex={-1} className={styles.list}>
        {shown.map((item) => (
          <li key={keyOf(item)}>{children(item)}</li>
        ))}
      </ol>
      <Row className={styles.pager}>
        <IconButton label={t.previous} disabled={page === 1} onClick={() => turnTo(page - 1)}>
          <ChevronLeft />
        </IconButton>
        <small>{t.range(first + 1, first + shown.length, items.length)}</small>
        <IconButton label={t.next} disabled={page === pages} onClick={() => turnTo(page + 1)}>
          <ChevronRight />
        </IconButton>
      </Row>
    </>
  );
}
