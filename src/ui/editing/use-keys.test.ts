import { expect, it } from 'vitest';
import { keyName } from './use-keys.ts';

it.each([
  ['y', { key: 'y', code: 'KeyY' }],
  ['y', { key: 'Y', code: 'KeyY' }],
  ['y', { key: 'y', code: 'KeyT' }],
  ['y', { key: 'Process', code: 'KeyY' }],
  ['y', { key: 'ｙ', code: 'KeyY' }],
  ['y', { key: 'ん', code: 'KeyY' }],
  ['3', { key: 'あ', code: 'Digit3' }],
  ['3', { key: '3', code: 'Digit3', shiftKey: true }],
  ['?', { key: '？', code: 'Slash', shiftKey: true }],
  ['?', { key: 'Process', code: 'Slash', shiftKey: true }],
  ['Space', { key: '　', code: 'Space' }],
  ['Shift+ArrowLeft', { key: 'ArrowLeft', code: 'ArrowLeft', shiftKey: true }],
  ['Mod+Shift+z', { key: 'Z', code: 'KeyZ', shiftKey: true, metaKey: true }],
])('%s is the name of %j', (name, press) => {
  expect(keyName(press)).toBe(name);
});
