import { computed, effect, signal } from '@preact/signals'
import type { JSX } from 'preact'
import { NotLoaded } from '../../widgets/late-part.tsx'
import type { Editor, Feature } from '../editor.ts'
import type { Extension, KeyHelp, Mode } from '../extension.ts'

interface LateFeature {
  readonly tab?: string
  /** What is said to be loading, or to have failed to. A feature without one is never missed. */
  readonly noun?: string
  /** What the feature gives both before and after it has been fetched. */
  readonly keyHelp?: KeyHelp
  /** Those that it shows before it has been fetched. It keeps them afterwards. */
  readonly parts?: Extension['parts']
  fetch(): Promise<Feature>
  /** The mode to hold until it has been fetched. While there is one, it is fetched unasked. */
  awaitedMode?(editor: Editor): Mode | null
  /** Whether to fetch it although it has no mode to hold and its tab is shut. */
  isNeeded?(editor: Editor): boolean
}

/** A feature that is left out of the first load, and is fetched when it is first wanted. */
export function onDemand(late: LateFeature): Feature {
  const { tab, noun = '', keyHelp, parts, fetch, awaitedMode, isNeeded } = late
  return (editor) => {
    const hasFailed = signal(false)
    const awaited = computed(() => awaitedMode?.(editor) ?? null)
    const isDue = computed(() => awaited.value !== null || isNeeded?.(editor))
    const mode = computed(() => (hasFailed.value ? null : awaited.value))
    const Body = (): JSX.Element => <NotLoaded noun={noun} hasFailed={hasFailed.value} />
    const placeholder: Extension = {
      mode,
      keyHelp,
      parts,
      tab: tab ? { name: tab, Body } : undefined,
    }
    const { extensions, lifetime, notices } = editor

    const install = (feature: Feature): void => {
      if (lifetime.signal.aborted || !extensions.peek().includes(placeholder)) return
      const own = lifetime.capture(() => feature(editor))
      const loaded = { keyHelp, ...own, parts: { ...parts, ...own.parts } }
      extensions.value = extensions.peek().map((one) => (one === placeholder ? loaded : one))
    }
    const fail = (): void => {
      hasFailed.value = true
      if (noun && isDue.peek())
        notices.show({
          kind: 'error',
          text: `The ${noun} could not be loaded. Reload the page to join in.`,
        })
    }
    effect(() => {
      if (isDue.value || (tab && editor.isShowing(tab))) void fetch().then(install, fail)
    })
    return placeholder
  }
}
