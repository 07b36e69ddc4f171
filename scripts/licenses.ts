import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

interface LockedPackage {
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

const IMPORTED_PACKAGE = /(?:from |import ?\(?)'((?:@[\w.-]+\/)?\w[\w.-]*)[/']/g;

const nameOf = (folder: string): string => folder.replace(/^.*node_modules\//, '');

function importedBySources(): string[] {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !/\btests?\b/.test(path))
    .flatMap((path) => [...readFileSync(`src/${path}`, 'utf8').matchAll(IMPORTED_PACKAGE)])
    .map(([, name]) => name);
}

/** The installed packages that the sources import, and all that those depend on. */
function bundledPackages(): [folder: string, LockedPackage][] {
  const lock: { packages: Record<string, LockedPackage> } = JSON.parse(
    readFileSync('package-lock.json', 'utf8'),
  );
  const installed = Object.entries(lock.packages).filter(([folder]) => existsSync(folder));
  const names = new Set(importedBySources());
  for (const name of names) {
    for (const [, { dependencies = {} }] of installed.filter(([folder]) => nameOf(folder) === name)) {
      for (const dependency of Object.keys(dependencies)) names.add(dependency);
    }
  }
  return installed.filter(([folder]) => names.has(nameOf(folder)));
}

/** The licence of every library in the site and the command. Vite's own list leaves out the workers'. */
export function licenses(): Plugin {
  return {
    name: 'licenses',
    generateBundle() {
      const sections = bundledPackages().map(([folder, { version, license = '' }]) => {
        const texts = readdirSync(folder)
          .filter((name) => /^licen[cs]e/i.test(name))
          .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
        return [`# ${nameOf(folder)} ${version} ${license}`, ...texts].join('\n\n');
      });
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: sections.join('\n\n') });
    },
  };
}
