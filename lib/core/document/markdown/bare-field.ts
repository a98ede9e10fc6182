/** The client that has this field takes its line as it stands, quotes included, and not as YAML. */
export const BARE_FIELD = 'globs';

export const EMPTY_BARE_FIELD = new RegExp(`^${BARE_FIELD}:[ \\t]*$`, 'm');
