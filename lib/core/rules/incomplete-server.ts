import type { Finding } from '../document/problem';
import { listAt, textAt } from '../document/value';
import { SERVERS } from '../resolve/fields';
import { setFix } from '../schema/type-finding';
import type { DocumentRule } from './rule';

const TRANSPORTS = [
  { transport: 'stdio', needs: 'command' },
  { transport: 'sse', needs: 'url' },
];

export const incompleteServer: DocumentRule = (role) =>
  listAt(role, SERVERS.path).flatMap((server, index): Finding[] => {
    const own = TRANSPORTS.find(({ transport }) => transport === textAt(server, ['transport']));
    if (!own || textAt(server, [own.needs])) return [];
    const path = [...SERVERS.path, index, 'transport'];
    const meant = TRANSPORTS.find(({ needs }) => textAt(server, [needs]))?.transport;
    const message = `A server on \`${own.transport}\` cannot start without a \`${own.needs}\`. Add one${meant ? `, or use \`${meant}\`` : ''}.`;
    const fix = meant === undefined ? undefined : setFix(`Change to ${meant}`, path, meant);
    return [{ rule: 'mcp/incomplete-server', severity: 'warning', path, message, fix }];
  });
