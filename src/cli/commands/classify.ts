import { Command } from 'commander';

export const classify = new Command('classify');
