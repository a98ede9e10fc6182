import { stemmer } from 'stemmer';

/** English words that say nothing of a subject. `go` is not among them, being a language too. */
const STOP_WORDS = new Set(
  `a about after all also am an and any anyone are as at be been before but by can could did do does
  each for from get had has have he her his how i if in into is it its just let me my need needs no
  not now of on one or our out over please s she should so some something t than that the their them
  then there these they this those to too up us use used user uses using want wants was we were what
  when whenever where which while who will with would yet you your`.split(/\s+/),
);

const WITHOUT_SPACES = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';

// `C++` and `C#` keep their signs. In a script without spaces each character counts as a word.
const WORD = new RegExp(
  `[${WITHOUT_SPACES}]|(?:(?![${WITHOUT_SPACES}])[\\p{L}\\p{M}\\p{N}])+(?:\\+\\+|#)?`,
  'gu',
);

export function wordsOf(text: string): string[] {
  return text.normalize().match(WORD) ?? [];
}

/** `CodeReviewer` is two words, as `code-reviewer` is. */
export function wordsOfName(name: string): string[] {
  return [...new Set([...wordsOf(name), ...wordsOf(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))])];
}

/** What `Reviews` and `reviewing` have in common. Empty for a stop word. */
export function termOf(word: string): string {
  const lower = word.toLowerCase();
  return STOP_WORDS.has(lower) ? '' : stemmer(lower);
}
