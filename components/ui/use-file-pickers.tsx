import { useRef, type ChangeEvent, type ReactNode } from 'react';
import { pickedFiles } from './offered-files';
import type { Offer } from './use-page-intake';

// React has no type for this attribute.
const FOLDER_PICKER = { webkitdirectory: '' };

export interface FilePickers {
  /** Hidden, but they must be rendered. */
  inputs: ReactNode;
  pickFiles: () => void;
  pickFolder: () => void;
}

export function useFilePickers(offer: Offer): FilePickers {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const onPick = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    offer(pickedFiles(target.files ?? []));
    target.value = '';
  };
  return {
    inputs: (
      <>
        <input ref={files} type="file" multiple hidden onChange={onPick} />
        <input ref={folder} type="file" hidden onChange={onPick} {...FOLDER_PICKER} />
      </>
    ),
    pickFiles: () => files.current?.click(),
    pickFolder: () => folder.current?.click(),
  };
}
