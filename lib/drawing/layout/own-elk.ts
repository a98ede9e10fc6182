import ELK from 'elkjs/lib/elk.bundled.js';

/** It runs in this thread, and so is for the command line and the server. */
export const ownElk = new ELK();
