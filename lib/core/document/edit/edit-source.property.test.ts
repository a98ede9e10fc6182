import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readSource } from '../source';
import {
  checkedEdit,
  choice,
  OPERATION_KINDS,
  operationOn,
  withCrlfAndBom,
} from '../testing/source-edits';

const TOML = `# kept
name = 'reviewer'
limits.turns = 3
limits.cost = 1.0
tools = [
  "read",
  "edit",
]
env = { A = "1", deep.b = "2", deep.c = [] }
prompt = """
Say \\"hi\\" \\
   to caf\\u00e9 \\U0001F600.
Then stop."""

[agents.a]
note = '''
C:\\dir
'''

[[skills]]
path = "one"

[skills.options]
on = true

[[skills]]
path = "two"

[agents.a.more]
depth = 1
`;

// prettier-ignore
const SAMPLES = [
  ['markdown', "---\n# kept\nname: a\ndescription: \"One\\ntwo\"\ntools: ['a', 'b']\nhooks:\n  stop:\n    - run: x\n---\n\nBody\n\n---\nMore\n"],
  ['markdown', '---\n# kept\nname: a\ndescription: Use for: bugs\n<example>\nuser: hi\n</example>\ntools:\n  - Read\n  - Grep\nmodel: x\n---\nBody'],
  ['markdown', '---\n# kept\ndescription:\nglobs: *.ts,*.js\npaths:\n\t- **/*.ts\n\t- b\nalwaysApply: false\n---\n'],
  ['markdown', '\n---\n# kept\nname: a\ntools: [Read]\nmodel: x\nversion: 1.10\n---\nBody\n'],
  ['toml', TOML],
  ['yaml', '# kept\nmodes:\n  - slug: a\n    text: >-\n      one two\n      three\n    groups: [read, edit]\n  - slug: b\n'],
  ['jsonc', '// kept\n{\n  "agent": {\n    "a": { "tools": ["x", "y",] } /* why */,\n    "b": 1 // last\n  },\n  "list": [\n    1,\n    2, // two\n  ],\n}\n'],
];

it.each(SAMPLES)('makes any edits to %s (%#)', (language, sample) => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...OPERATION_KINDS), choice), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(steps, fc.boolean(), (chosen, windows) => {
    let text = windows ? withCrlfAndBom(sample) : sample;
    for (const [kind, picked] of chosen) {
      const operation = operationOn(readSource('', text, language).parsed.value, kind, picked);
      if (operation) text = checkedEdit(text, language, operation);
    }
    expect(text).toMatch(/(#|\/\/) kept/);
  });
  fc.assert(property, { numRuns: 100 });
});
