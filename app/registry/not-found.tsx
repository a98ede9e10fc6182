export { NotInRegistry as default } from '@/components/registry/barrier-view';
