import { signal } from '@preact/signals'

export type PanelTab = 'maze' | 'file' | 'explain' | 'room'
export type DialogName = 'share' | 'shortcuts'

/** Which parts of the page are open. A first visit shows none of them. */
export class Layout {
  readonly isPanelOpen = signal(false)
  readonly tab = signal<PanelTab>('maze')
  readonly hasMoreTools = signal(false)
  readonly dialog = signal<DialogName | null>(null)

  togglePanel(): void {
    this.isPanelOpen.value = !this.isPanelOpen.value
  }

  showTab(tab: PanelTab): void {
    this.tab.value = tab
    this.isPanelOpen.value = true
  }

  isShowing(tab: PanelTab): boolean {
    return this.isPanelOpen.value && this.tab.value === tab
  }

  open(dialog: DialogName | null): void {
    this.dialog.value = dialog
  }
}
