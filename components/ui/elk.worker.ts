// In a worker, this module answers messages by itself.
import 'elkjs/lib/elk-worker.min.js';
