import { expect, it } from 'vitest';
import { fieldInWords } from './field-words';

it.each([
  ['$.spec.tools.allowed[3]', 'tools › allowed › entry 4'],
  ['$.spec', 'spec'],
  ['$.specialty', 'specialty'],
  ['$.metadata.labels["a.b[0]"]', 'metadata › labels › a.b[0]'],
  ['$', ''],
])('says %s as %s', (field, words) => expect(fieldInWords(field)).toBe(words));
