import { lazy, Suspense, useEffect, useLayoutEffect, useRef } from 'react';
import { Link, NavLink, Outlet, useLocation } from 'react-router';
import { Toaster } from 'sonner';
import { EngineLoader } from '../engine/engine-loader.tsx';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { usePreferences } from '../preferences.ts';
import { PreferenceControls } from './preference-controls.tsx';
import { CORPUS_SCREENS, screenNames } from './screens.ts';
import styles from './shell.module.css';

/** Storage and editing load behind the first screen. */
const CorpusTools = lazy(async () => ({ default: (await import('./corpus-tools.tsx')).CorpusTools }));

const messages = defineMessages({
  en: { skip: 'Skip to content', screens: 'Screens', notices: 'Notices' },
  ja: { skip: '本文へ移動', screens: '画面', notices: 'お知らせ' },
});

export function Shell() {
  const t = useMessages(messages);
  const names = useMessages(screenNames);
  const language = useLanguage();
  const theme = usePreferences((preferences) => preferences.theme) ?? 'system';
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  // Left on its link, the focus would take the new screen's Enter key.
  const shown = useLocation().pathname.split('/')[1];
  useEffect(() => {
    if (document.activeElement?.closest('header nav')) main.current?.focus({ preventScroll: true });
  }, [shown]);

  return (
    <>
      <header className={styles.header}>
        <Button className={styles.skip} onClick={() => main.current?.focus()}>
          {t.skip}
        </Button>
        <Link to="/analyze" className={styles.brand}>
          <img src="icon.svg" alt="" />
          Yukari
        </Link>
        <nav aria-label={t.screens} className={styles.screens}>
          {(['analyze', 'corpora', ...CORPUS_SCREENS] as const).map((screen) => (
            <NavLink key={screen} to={`/${screen}`}>
              {names[screen]}
            </NavLink>
          ))}
        </nav>
        <div className={styles.tools}>
          <Suspense>
            <CorpusTools />
          </Suspense>
          <PreferenceControls />
        </div>
      </header>
      <main ref={main} tabIndex={-1} className={styles.main}>
        <Outlet />
        <EngineLoader />
      </main>
      <Toaster
        theme={theme}
        position="bottom-left"
        containerAriaLabel={t.notices}
        className={styles.toaster}
      />
    </>
  );
}
