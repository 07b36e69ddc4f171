import { type ReactNode, useRef } from 'react';
import { Pager } from '../kit/pager.tsx';
import { useAddress } from '../kit/use-address.ts';
import styles from './experiments.module.css';

const PAGE_SIZE = 12;

interface PagedListProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf: (item: Item) => string;
  children: (item: Item) => ReactNode;
}

/** A long list, a page at a time. The page is part of the address. */
export function PagedList<Item>({ label, items, keyOf, children }: PagedListProps<Item>) {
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
      <Pager page={page - 1} size={PAGE_SIZE} total={items.length} onTurn={(next) => turnTo(next + 1)} />
    </>
  );
}
