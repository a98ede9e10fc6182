/** For when the control that had the focus went with its item. */
export function focusItemList(): void {
  document.querySelector<HTMLElement>('[data-pane=roles] [data-pane-body]')?.focus();
}
