import type { OssaRole } from '@/schemas/generated/ossa-role';

export interface Template {
  label: string;
  description: string;
  spec: OssaRole['spec'];
}

const READING = ['Read', 'Grep', 'Glob'];

export const TEMPLATES: readonly Template[] = [
  {
    label: 'Reviewer',
    description: 'Reviews changes, and makes none',
    spec: {
      role: 'You review changes. Report faults first, the gravest at the top,\nand then what could be simpler.\n',
      instructions: { constraints: ['Cite the file and line of each finding'] },
      tools: { allowed: READING },
    },
  },
  {
    label: 'Implementer',
    description: 'Makes a change, with its tests',
    spec: {
      role: 'You make the smallest change that does the job, and prove it with a test.\n',
      instructions: { constraints: ['Run the tests before you report'] },
      tools: { allowed: [...READING, 'Edit', 'Write', 'Bash'] },
    },
  },
  {
    label: 'Researcher',
    description: 'Answers questions from the code and the web',
    spec: {
      role: 'You find things out. Say what you know, how you know it, and what is still open.\n',
      instructions: { constraints: ['Give the source of each claim'] },
      tools: { allowed: [...READING, 'WebSearch', 'WebFetch'] },
    },
  },
  {
    label: 'Documentation writer',
    description: 'Keeps the documentation true to the code',
    spec: {
      role: 'You write short, plain documentation, and check each claim against the code.\n',
      tools: { allowed: [...READING, 'Edit', 'Write'] },
    },
  },
];
