export interface Secret {
  file: string;
  line: number;
  /** What it looks like. The secret itself is never repeated. */
  kind: string;
}

const PATTERNS: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ['a private key', /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/],
  ['a GitHub token', /\b(gh[pousr]_[A-Za-z0-9]{30}|github_pat_\w{30})/],
  ['an AWS key', /\b(AKIA|ASIA)[A-Z0-9]{16}\b/],
  [
    'an API key',
    /\b(sk-(?=[\w-]{0,60}\d)[\w-]{20}|[sr]k_live_\w{16}|AIza[\w-]{35}|xox[abprs]-[\w-]{10}|glpat-[\w-]{20})/,
  ],
  ['a password in an address', /:\/\/[^\s:/@]{1,64}:(?![$<{*]|pass(word)?@)[^\s:/@]{6,128}@/],
  ['a bearer token', /\bBearer (?=[\w.~+/-]{0,60}\d)[\w.~+/-]{20}/],
  [
    'a key or password',
    /(key|secret|token|passw(or)?d)["']?\s{0,3}[:=,]\s{0,3}["']?(?=[\w+/-]{0,60}\d)(?=[\w+/-]{0,60}[a-z])[\w+/-]{16}/i,
  ],
];

/** Part of every pattern above. Most text has none of these, and is passed over in one scan. */
const CLUE =
  /key|secret|token|passw|bearer|:\/\/|gh[pousr]_|github_pat|a[ks]ia|sk-|k_live|aiza|xox|glpat/i;

/** Words between slashes are a path, or a design token's name. */
const PLACEHOLDER = /example|left_out|your[_-]|xxxx|changeme|placeholder|["' ]([a-z]{3,12}\/){2}/i;

/** The lines that seem to hold a secret. Text is searched rather than values, so comments count too. */
export function findSecrets(file: string, text: string): Secret[] {
  if (!CLUE.test(text)) return [];
  return text.split(/\r\n?|\n/).flatMap((content, index) => {
    if (!CLUE.test(content)) return [];
    const found = PATTERNS.find(([, pattern]) => {
      const match = pattern.exec(content)?.[0];
      return match !== undefined && !PLACEHOLDER.test(match);
    });
    return found ? { file, line: index + 1, kind: found[0] } : [];
  });
}

const LEFT_OUT = 'SECRET_LEFT_OUT';
const KEY_BLOCK =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:[^]{0,20000}?-----END [A-Z ]{0,20}PRIVATE KEY-----|(?:\s+[\w+/=]{20,})*)/g;

/** A pattern stops as soon as it is sure, so each is made to run on to its secret's end. */
const WHOLE_PATTERNS = PATTERNS.map(
  ([, { source, flags }]) => new RegExp(`(${source})(?:(?<!@)[\\w+/=.~-]*)?`, `g${flags}`),
);

/** The text with a word in place of each thing that `findSecrets` would report. */
export function withoutSecrets(text: string): string {
  if (!CLUE.test(text)) return text;
  const masked = (whole: string, start: string): string => {
    if (PLACEHOLDER.test(start)) return whole;
    if (start.endsWith('@')) return start.replace(/[^:]+@$/, `${LEFT_OUT}@`);
    return start.replace(/[\w+/.~-]+$/, LEFT_OUT);
  };
  return WHOLE_PATTERNS.reduce(
    (rest, pattern) => rest.replace(pattern, masked),
    text.replace(KEY_BLOCK, LEFT_OUT),
  );
}
