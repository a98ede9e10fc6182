import { onDemand } from '../ui/on-demand';

export const ImportDialog = onDemand(async () => (await import('./import-dialog')).ImportDialog);
