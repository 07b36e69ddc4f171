/// <reference lib="webworker" />
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { loadModelFile, modelFiles, pruneModelFiles } from './model-files.ts';

// Keeps the whole site for offline use. It never skips waiting: a new version takes over only once every
// tab of the old one has closed, so an update cannot interrupt work.

declare const self: ServiceWorkerGlobalScope;
const site = new URL(self.registration.scope);

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();

self.addEventListener('install', (event) => {
  event.waitUntil(Promise.all(modelFiles.map((file) => loadModelFile(file, site))));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([pruneModelFiles(site), self.clients.claim()]));
});
