// Rewrites what is derived from the clients and the catalogue. With --check, fails if any of it is stale.
import './rules-page';
import './support-table';
import './target-type';
