import { skillSchema } from '../../formats/items/schema-fields';

export const SCHEMAS = { skill: skillSchema('Agent skill', '`.agents/skills`') };
