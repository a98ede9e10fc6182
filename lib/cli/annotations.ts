// GitHub Actions shows a line of this form at the place in the pull request that it names.

export interface Annotation {
  severity: 'error' | 'warning' | 'info';
  file: string;
  line?: number;
  title: string;
  message: string;
}

const LEVELS = { error: 'error', warning: 'warning', info: 'notice' };

function escaped(text: string, special: RegExp): string {
  // The runner also takes `##[` for a command, anywhere in a line.
  return text.replace(special, encodeURIComponent).replaceAll('##[', '## [');
}

export function annotationLine({ severity, file, line = 1, title, message }: Annotation): string {
  const properties = Object.entries({ file, line: String(line), title }).map(
    ([key, value]) => `${key}=${escaped(value, /[%\r\n:,]/g)}`,
  );
  return `::${LEVELS[severity]} ${properties.join(',')}::${escaped(message, /[%\r\n]/g)}`;
}
