import { batch, signal } from '@preact/signals'
import { flip } from '../widgets/flip.ts'
import { isSmallScreen } from '../widgets/media.ts'

type DialogName = 'share' | 'shortcuts' | 'keep-link' | 'forget' | 'groups' | 'book'

/** Which parts of the page are open. A first visit shows none of them. */
export class Layout {
  readonly isPanelOpen = signal(false)
  /** The chosen tab's name. Null stands for the first. */
  readonly tab = signal<string | null>(null)
  readonly hasMoreTools = signal(false)
  readonly dialog = signal<DialogName | null>(null)
  readonly isProjecting = signal(false)
  /** The author of the program whose search the stepper replays. */
  readonly replayedProgram = signal<string | null>(null)
  /** Set until the lessons, which may have to be fetched first, have begun a practice walk. */
  readonly wantsWalk = signal(false)

  /** Whether a file is being dragged over the page. */
  readonly isFileOver = signal(false)

  togglePanel(): void {
    this.isProjecting.value = false
    flip(this.isPanelOpen)
  }

  /** For a command whose result needs the room that the menu takes on a small screen. */
  makeRoom(): void {
    if (isSmallScreen.peek()) this.isPanelOpen.value = false
  }

  showTab(name: string): void {
    this.tab.value = name
    this.isPanelOpen.value = true
  }

  project(isProjecting: boolean): void {
    batch(() => {
      this.dialog.value = null
      this.isPanelOpen.value = false
      this.isProjecting.value = isProjecting
    })
  }

  open(dialog: DialogName | null): void {
    this.dialog.value = dialog
  }
}
