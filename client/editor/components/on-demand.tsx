import { computed, effect } from '@preact/signals'
import type { JSX } from 'preact'
import { OnDemand } from '../../widgets/on-demand.ts'
import type { Editor, Feature } from '../editor.ts'
import type { Extension, KeyHelp, Mode } from '../extension.ts'

interface LateFeature {
  readonly tab: string
  /** What the tab says is being loaded. */
  readonly noun: string
  /** What the feature gives both before and after it has been fetched. */
  readonly keyHelp: KeyHelp
  fetch(): Promise<Feature>
  /** The mode to hold until it has been fetched. While there is one, it is fetched unasked. */
  awaitedMode?(editor: Editor): Mode | null
}

/** A feature that is left out of the first load, and is fetched when its tab is opened. */
export function onDemand({ tab, noun, keyHelp, fetch, awaitedMode }: LateFeature): Feature {
  return (editor) => {
    const code = new OnDemand(fetch)
    const mode = computed(() => awaitedMode?.(editor) ?? null)
    const Body = (): JSX.Element =>
      code.hasFailed.value ? <Failed noun={noun} /> : <small>Loading the {noun}…</small>
    const placeholder: Extension = { mode, keyHelp, tab: { name: tab, Body } }
    const isWanted = computed(() => mode.value !== null || editor.isShowing(tab))

    const install = (feature: Feature): void => {
      const loaded = { keyHelp, ...feature(editor) }
      editor.extensions.value = editor.extensions
        .peek()
        .map((one) => (one === placeholder ? loaded : one))
    }
    editor.lifetime.add(
      isWanted.subscribe((is) => is && !code.module.peek() && void code.load()),
      code.module.subscribe((feature) => feature && install(feature)),
      effect(() => {
        if (!mode.value || !code.hasFailed.value || code.module.value) return
        editor.notices.show({
          kind: 'error',
          text: `The ${noun} could not be loaded. Reload the page to join in.`,
        })
      }),
    )
    return placeholder
  }
}

/** Browsers remember a failed import, so trying again takes a reload. */
function Failed({ noun }: { noun: string }): JSX.Element {
  return (
    <div class="stack" role="alert">
      <p class="caution">
        The {noun} could not be loaded. The server may be out of reach, or newer than this page.
        Reload the page once you are connected.
      </p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  )
}
