export const set = (path, value) => ({ type: 'set', path, value });
export const insert = (path, value) => ({ type: 'insert', path, value });
export const remove = (path, emptied = 0) => ({ type: 'remove', path, emptied });
export const move = (path, to) => ({ type: 'move', path, to });
export const rename = (path, key) => ({ type: 'rename', path, key });
