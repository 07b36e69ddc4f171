import type { ComponentType } from 'react';
import { createHashRouter, replace } from 'react-router';
import { AnalyzeScreen } from '../analyze/analyze-screen.tsx';
import { Crash } from './crash.tsx';
import { Shell } from './shell.tsx';

/** Every screen but the first is fetched when it is opened. */
const screen = (path: string | undefined, Component: () => Promise<ComponentType>) => ({
  path,
  lazy: { Component },
});

const corpusScreens = [
  screen(
    'annotate/:corpusId?/:documentId?',
    async () => (await import('../annotate/annotate-screen.tsx')).AnnotateScreen,
  ),
  screen('review/:corpusId?', async () => (await import('../review/review-screen.tsx')).ReviewScreen),
  screen(
    'centering/:corpusId?/:documentId?',
    async () => (await import('../centering/centering-screen.tsx')).CenteringScreen,
  ),
  screen(
    'experiments/:corpusId?',
    async () => (await import('../experiments/experiments-screen.tsx')).ExperimentsScreen,
  ),
  screen('network/:corpusId?', async () => (await import('../network/network-screen.tsx')).NetworkScreen),
];

const storedScreens = [
  screen('corpora/:corpusId?', async () => (await import('../corpora/corpora-screen.tsx')).CorporaScreen),
  {
    ...screen(undefined, async () => (await import('./corpus-gate.tsx')).CorpusGate),
    children: corpusScreens,
  },
];

export const router = createHashRouter([
  {
    Component: Shell,
    ErrorBoundary: Crash,
    children: [
      {
        ErrorBoundary: Crash,
        HydrateFallback: () => null,
        children: [
          { path: 'analyze', Component: AnalyzeScreen },
          {
            ...screen(undefined, async () => (await import('../files/storage-gate.tsx')).StorageGate),
            children: storedScreens,
          },
          { path: '*', loader: () => replace('/analyze') },
          { index: true, loader: () => replace('/analyze') },
        ],
      },
    ],
  },
]);
