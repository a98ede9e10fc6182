// A short link opens the same page, which tells the two kinds apart by the address.
export { default, metadata } from '../../share/page';
