import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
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

/** The licence of every library that ships. Vite's own list leaves out what only workers import. */
export function licenses(): Plugin {
  return {
    name: 'licenses',
    generateBundle() {
      const { packages }: { packages: Record<string, { dev?: true; version: string; license?: string }> } =
        JSON.parse(readFileSync('package-lock.json', 'utf8'));
      const shipped = Object.entries(packages).filter(
        ([folder, { dev }]) => folder && !dev && existsSync(folder),
      );
      const sections = shipped.map(([folder, { version, license = '' }]) => {
        const texts = readdirSync(folder)
          .filter((name) => /^licen[cs]e/i.test(name))
          .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
        return [`# ${folder.split('node_modules/').at(-1)} ${version} ${license}`, ...texts].join('\n\n');
      });
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: sections.join('\n\n') });
    },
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
