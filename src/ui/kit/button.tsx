import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { Link } from 'react-router';
import styles from './button.module.css';

interface Toned {
  tone?: 'primary' | 'quiet' | 'danger';
}

export function Button({ tone, className, ...props }: ComponentProps<'button'> & Toned) {
  return <button type="button" data-tone={tone} className={clsx(styles.button, className)} {...props} />;
}

/** A button that shows only an icon; `label` is its name and its tooltip. */
export function IconButton({
  label,
  className,
  ...props
}: ComponentProps<typeof Button> & { label: string }) {
  return (
    <Button
      tone="quiet"
      aria-label={label}
      title={label}
      className={clsx(styles.icon, className)}
      {...props}
    />
  );
}

export function LinkButton({ tone, className, ...props }: ComponentProps<typeof Link> & Toned) {
  return <Link data-tone={tone} className={clsx(styles.button, className)} {...props} />;
}
