import { Check, SunMoon } from 'lucide-react';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Menu, MenuItem } from '../kit/overlays.tsx';
import { usePreferences } from '../preferences.ts';

const messages = defineMessages({
  en: { theme: 'Theme', system: 'Match the system', light: 'Light', dark: 'Dark' },
  ja: { theme: '配色', system: 'システムに合わせる', light: 'ライト', dark: 'ダーク' },
});

const LANGUAGE_NAMES = { en: 'English', ja: '日本語' };

export function PreferenceControls() {
  const t = useMessages(messages);
  const other = useLanguage() === 'en' ? 'ja' : 'en';
  const chosen = usePreferences((preferences) => preferences.theme);
  return (
    <>
      <Button tone="quiet" lang={other} onClick={() => usePreferences.setState({ language: other })}>
        {LANGUAGE_NAMES[other]}
      </Button>
      <Menu
        trigger={
          <IconButton label={t.theme}>
            <SunMoon />
          </IconButton>
        }
      >
        {([undefined, 'light', 'dark'] as const).map((theme) => (
          <MenuItem
            key={theme ?? 'system'}
            role="menuitemradio"
            aria-checked={theme === chosen}
            onSelect={() => usePreferences.setState({ theme })}
          >
            <Check opacity={theme === chosen ? 1 : 0} />
            {t[theme ?? 'system']}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
