import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { config as configureZod } from 'zod/v4/core';
import './kit/base.css';
import { router } from './shell/router.tsx';

// Zod would try `eval`, which the content security policy reports.
configureZod({ jitless: true });

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      {/* A transition would keep drawing the old address, whose redirect could then undo a later move. */}
      <RouterProvider router={router} useTransitions={false} />
    </StrictMode>,
  );
}
