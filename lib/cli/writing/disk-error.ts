import { errorMessage } from '@/lib/core/document/wording';

const DISK_ERRORS: Record<string, string> = {
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  ENOENT: 'There is no such file or folder.',
  ENOSPC: 'The disk is full.',
  EFBIG: 'It is larger than the system allows.',
  EROFS: 'The disk is read-only.',
  ENAMETOOLONG: 'Its name is too long.',
};

export function explainDiskError(error: unknown): string {
  return DISK_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? errorMessage(error);
}
