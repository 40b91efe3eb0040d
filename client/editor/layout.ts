import { batch, signal } from '@preact/signals'

export type PanelTab = 'maze' | 'file' | 'explain' | 'learn' | 'history' | 'room'
export type DialogName = 'share' | 'shortcuts'

/** Which parts of the page are open. A first visit shows none of them. */
export class Layout {
  readonly isPanelOpen = signal(false)
  readonly tab = signal<PanelTab>('maze')
  readonly hasMoreTools = signal(false)
  readonly dialog = signal<DialogName | null>(null)
  readonly isProjecting = signal(false)
  /** Whether a moment of the history stands in for the maze. */
  readonly isInPast = signal(false)

  togglePanel(): void {
    this.isProjecting.value = false
    this.isPanelOpen.value = !this.isPanelOpen.value
  }

  showTab(tab: PanelTab): void {
    // The other tabs act on the present, so they show it.
    if (tab !== 'history') this.leavePast()
    this.tab.value = tab
    this.isPanelOpen.value = true
  }

  isShowing(tab: PanelTab): boolean {
    return this.isPanelOpen.value && this.tab.value === tab
  }

  leavePast(): void {
    this.isInPast.value = false
  }

  project(isProjecting: boolean): void {
    batch(() => {
      this.leavePast()
      this.dialog.value = null
      this.isPanelOpen.value = false
      this.isProjecting.value = isProjecting
    })
  }

  open(dialog: DialogName | null): void {
    this.dialog.value = dialog
  }
}
