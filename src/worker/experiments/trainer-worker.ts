import { Trainer } from '../../evaluation/trainer.ts';
import { serve } from '../channel.ts';
import { createPacer, giveWayToKeys } from '../pacer.ts';

giveWayToKeys();
// A browser lets a terminated worker finish the task in hand, so tasks are kept short.
serve(new Trainer(createPacer()));
