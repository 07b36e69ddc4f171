import { Trainer } from '../../evaluation/trainer.ts';
import { serve } from '../channel.ts';

serve(new Trainer());
