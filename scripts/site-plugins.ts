import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { LANGUAGE_ASSETS } from '../src/language/assets.ts';
import { DETECTOR_ASSET } from '../src/relations/detector.ts';
import type { ModelFile } from '../src/worker/model-files.ts';

/** What the workers must download, and how they can tell that it arrived whole. */
export function listModelFiles(): ModelFile[] {
  return [...LANGUAGE_ASSETS, DETECTOR_ASSET].map((path) => {
    const content = readFileSync(`public/${path}`);
    return { path, size: content.length, sha256: createHash('sha256').update(content).digest('hex') };
  });
}

/** No other origin, for anything. Libraries insert their own styles; exports draw from blobs. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, since a static host sends no headers of ours. Hot reload needs inline scripts. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
    ],
  };
}

export function offline(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/worker',
    filename: 'service-worker.ts',
    injectRegister: 'script-defer',
    includeManifestIcons: false,
    // The model files are not here: the service worker shares their one download with the engine.
    injectManifest: { globPatterns: ['**/*.{html,js,css,svg,png,txt,md}'], rollupFormat: 'iife' },
    manifest: {
      name: 'Yukari',
      short_name: 'Yukari',
      description: 'Finds relations between people and places in Japanese text, and shows why.',
      theme_color: '#5f3d8c',
      background_color: '#f7f5f0',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon.png', sizes: '512x512', type: 'image/png' },
      ],
    },
  });
}
