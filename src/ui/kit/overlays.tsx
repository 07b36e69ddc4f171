import { X } from 'lucide-react';
import { Dialog as RadixDialog, DropdownMenu } from 'radix-ui';
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { IconButton } from './button.tsx';
import { Column, Row } from './layout.tsx';
import styles from './overlays.module.css';

const messages = defineMessages({ en: { close: 'Close' }, ja: { close: '閉じる' } });

interface DialogProps {
  title: string;
  wide?: boolean;
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. Focus goes back to where it came from. */
export function Dialog({ title, wide, actions, onClose, children }: DialogProps) {
  const t = useMessages(messages);
  const [opener] = useState(document.activeElement);
  return (
    <RadixDialog.Root open onOpenChange={onClose}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay className={styles.backdrop}>
          <RadixDialog.Content
            className={styles.dialog}
            data-wide={wide}
            aria-describedby={undefined}
            // Escape during composition belongs to the IME.
            onEscapeKeyDown={(event) => event.isComposing && event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <RadixDialog.Title className={styles.title}>{title}</RadixDialog.Title>
            <Column className={styles.body}>{children}</Column>
            {actions && <Row className={styles.actions}>{actions}</Row>}
            <IconButton label={t.close} className={styles.close} onClick={onClose}>
              <X />
            </IconButton>
          </RadixDialog.Content>
        </RadixDialog.Overlay>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className={styles.menu} align="end" sideOffset={4} collisionPadding={8}>
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuItem(props: ComponentProps<typeof DropdownMenu.Item>) {
  return <DropdownMenu.Item className={styles.item} {...props} />;
}
