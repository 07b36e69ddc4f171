import { Command } from 'commander';

export const boost = new Command('boost');
