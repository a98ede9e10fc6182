import { LogOut, PencilRuler } from 'lucide-react';
import Image from 'next/image';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { LinkButton } from '../ui/link-button';
import { searchAddress } from './search-address';

export function RegistryBar({ signedIn }: { signedIn: boolean }): ReactNode {
  return (
    <header className="flex h-12 shrink-0 items-center gap-1.5 border-b px-3">
      <a href={searchAddress({})} className="mr-auto flex items-center gap-2 py-1">
        <Image src="/icon.svg" alt="" width={22} height={22} unoptimized />
        <span className="mr-2 text-lg font-semibold tracking-tight max-sm:sr-only">Rolesmith</span>
        <span className="font-medium">Registry</span>
      </a>
      {signedIn && (
        <form method="post" action="/api/v1/registry/sign-out">
          <Button type="submit" variant="ghost" icon={LogOut}>
            Sign out
          </Button>
        </form>
      )}
      <LinkButton href="/" icon={PencilRuler}>
        Designer
      </LinkButton>
    </header>
  );
}
