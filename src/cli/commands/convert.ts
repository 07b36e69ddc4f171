import { Command } from 'commander';

export const convert = new Command('convert');
