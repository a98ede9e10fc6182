// Rewrites what is derived from the list of clients. With --check, fails if any of it is stale.
import './support-table';
import './target-type';
