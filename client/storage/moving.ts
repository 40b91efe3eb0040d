import { inheritValues, unstorableValues } from './stored.ts'

/** What one page leaves for the next in the tab's history entry. */
interface Handover {
  readonly values: Readonly<Record<string, unknown>>
  readonly notice?: string
}

/**
 * Opens another room of this server in place of this one, as the same person even where storage is
 * blocked. Back does not return here. The new page shows `notice`.
 */
export function moveTo(link: string, notice?: string): void {
  const handover: Handover = { values: unstorableValues(), notice }
  history.replaceState({ handover }, '', link)
  location.reload()
}

/** Whether the address is already that of the next room. */
export function isMoving(): boolean {
  return history.state?.handover !== undefined
}

/** Call it before anything stored is read. Returns the notice, if the last page has left one. */
export function takeHandover(): string | undefined {
  const handover: Handover | undefined = history.state?.handover
  if (!handover) return undefined
  history.replaceState(null, '')
  inheritValues(handover.values)
  return handover.notice
}
