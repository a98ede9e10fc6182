import { monaco } from './monaco';

// Monaco takes hex colours only, so these repeat the design tokens.
const PALETTES = {
  light: {
    surface: '#ffffff',
    ink: '#1b1d24',
    muted: '#666b79',
    key: '#4548c4',
    literal: '#a14d09',
    line: '#f7f7f9',
    raised: '#ffffff',
    border: '#cbcdd6',
    chosen: '#eeeefd',
  },
  dark: {
    surface: '#18191d',
    ink: '#e7e8ed',
    muted: '#9095a4',
    key: '#a9acff',
    literal: '#f2a35e',
    line: '#1f2126',
    raised: '#212329',
    border: '#41444f',
    chosen: '#262850',
  },
};

for (const [name, palette] of Object.entries(PALETTES)) {
  const tokens = {
    type: palette.key,
    string: palette.ink,
    'string.yaml': palette.ink,
    comment: palette.muted,
    operators: palette.muted,
    number: palette.literal,
    keyword: palette.literal,
  };
  monaco.editor.defineTheme(`rolesmith-${name}`, {
    base: name === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: [
      ...Object.entries(tokens).map(([token, foreground]) => ({ token, foreground })),
      { token: 'heading', foreground: palette.key, fontStyle: 'bold' },
    ],
    colors: {
      'editor.background': palette.surface,
      'editor.foreground': palette.ink,
      'editor.lineHighlightBackground': palette.line,
      'editor.lineHighlightBorder': palette.line,
      'editorHoverWidget.background': palette.line,
      'editorHoverWidget.foreground': palette.ink,
      'editorSuggestWidget.background': palette.raised,
      'editorSuggestWidget.border': palette.border,
      'editorSuggestWidget.selectedBackground': palette.chosen,
      'editorSuggestWidget.selectedForeground': palette.ink,
      'editorSuggestWidget.selectedIconForeground': palette.key,
      'editorSuggestWidget.highlightForeground': palette.key,
      'editorSuggestWidget.focusHighlightForeground': palette.key,
      'editorLineNumber.foreground': palette.muted,
      'editorLineNumber.activeForeground': palette.ink,
    },
  });
}

export function themeName(dark: boolean): string {
  return dark ? 'rolesmith-dark' : 'rolesmith-light';
}
