import { Download } from 'lucide-react';
import type { RefObject } from 'react';
import { toast } from 'sonner';
import { wordingOf } from '../../corpus/input-error.ts';
import type { Table } from '../../evaluation/table.ts';
import { currentLanguage, defineMessages, useMessages } from '../i18n/messages.ts';
import { IconButton } from '../kit/button.tsx';
import { Menu, MenuItem } from '../kit/overlays.tsx';
import { pngFile, svgFile } from './figure-files.ts';
import { saveFile } from './save-file.ts';

const messages = defineMessages({
  en: { exportOf: (title: string) => `Export: ${title}` },
  ja: { exportOf: (title) => `書き出す：${title}` },
});

interface Format {
  name: string;
  extension: string;
  make: () => Blob | undefined | Promise<Blob | undefined>;
}

const fileName = (title: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['yukari']).join('-').replace(/(?<=^.{60}).*/u, '');

function FormatMenu({ title, formats }: { title: string; formats: Format[] }) {
  const t = useMessages(messages);

  async function save({ extension, make }: Format) {
    try {
      const file = await make();
      if (file) saveFile(`${fileName(title)}.${extension}`, file);
    } catch (error) {
      toast.error(wordingOf(error)[currentLanguage()]);
    }
  }

  const trigger = (
    <IconButton label={t.exportOf(title)}>
      <Download />
    </IconButton>
  );
  return (
    <Menu trigger={trigger}>
      {formats.map((format) => (
        <MenuItem key={format.name} onSelect={() => void save(format)}>
          {format.name}
        </MenuItem>
      ))}
    </Menu>
  );
}

/**
 * Saves the first `<svg>` within `figure` that is no icon, as it stands but in the light theme. Parts
 * marked `data-export="skip"` are left out.
 */
export function FigureExport({ title, figure }: { title: string; figure: RefObject<Element | null> }) {
  const from = (write: typeof svgFile | typeof pngFile) => () => {
    const svg = figure.current?.querySelector<SVGSVGElement>('svg:not(.lucide)');
    return svg ? write(svg, title) : undefined;
  };
  const formats = [
    { name: 'SVG', extension: 'svg', make: from(svgFile) },
    { name: 'PNG', extension: 'png', make: from(pngFile) },
  ];
  return <FormatMenu title={title} formats={formats} />;
}

/** Without it, Excel reads UTF-8 as the system's legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** `table` is called only on export, so it may be long to build. */
export function TableExport({ title, table }: { title: string; table: () => Table | Promise<Table> }) {
  const as =
    (writer: 'toCsv' | 'toMarkdown' | 'toLatex', type: string, prefix = '') =>
    async () => {
      const writers = await import('../../evaluation/table-formats.ts');
      return new Blob([prefix, writers[writer](await table())], { type });
    };
  const formats = [
    { name: 'CSV', extension: 'csv', make: as('toCsv', 'text/csv', BYTE_ORDER_MARK) },
    { name: 'Markdown', extension: 'md', make: as('toMarkdown', 'text/markdown') },
    { name: 'LaTeX', extension: 'tex', make: as('toLatex', 'application/x-tex') },
  ];
  return <FormatMenu title={title} formats={formats} />;
}
