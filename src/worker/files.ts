import { createSearch } from '../storage/search.ts';
import { serve } from './channel.ts';

// The worker for files and searches. It needs no dictionary, so it starts at once and never waits for analysis.

const service = { search: createSearch() };

export type FilesService = typeof service;

serve(service);
