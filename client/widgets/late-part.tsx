import { type ReadonlySignal, signal } from '@preact/signals'
import type { FunctionComponent, JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'

type Fetch<Props> = () => Promise<FunctionComponent<Props>>

const loaders: (() => Promise<void>)[] = []

/** Fetches every late part, so that each opens at once and offline. It never rejects. */
export function fetchLateParts(): Promise<unknown> {
  return Promise.all(loaders.map((load) => load()))
}

interface LateModule<Module> {
  readonly loaded: ReadonlySignal<Module | null>
  readonly hasFailed: ReadonlySignal<boolean>
  /** It never rejects. */
  load(): Promise<void>
}

/** Code that is left out of the first load, and is fetched with the late parts. */
export function lateModule<Module>(fetch: () => Promise<Module>): LateModule<Module> {
  const loaded = signal<Module | null>(null)
  const hasFailed = signal(false)
  const load = async (): Promise<void> => {
    try {
      loaded.value = await fetch()
    } catch {
      hasFailed.value = true
    }
  }
  loaders.push(load)
  return { loaded, hasFailed, load }
}

/**
 * A component that is left out of the first load. `noun` is what is said to be loading, or to have
 * failed to. Without one, the page silently does without the part.
 */
export function latePart<Props extends object>(
  noun: string | null,
  fetch: Fetch<Props>,
): FunctionComponent<Props> {
  return late(fetch, (hasFailed) => (noun ? <NotLoaded noun={noun} hasFailed={hasFailed} /> : null))
}

/** A `latePart` that is a dialog. It shows nothing while it loads. */
export function lateDialog<Props extends { onClose(): void }>(
  title: string,
  fetch: Fetch<Props>,
): FunctionComponent<Props> {
  return late(fetch, (hasFailed, { onClose }) =>
    hasFailed ? (
      <Dialog title={title} onClose={onClose}>
        <NotLoaded noun="dialog" hasFailed />
      </Dialog>
    ) : null,
  )
}

function late<Props extends object>(
  fetch: Fetch<Props>,
  standIn: (hasFailed: boolean, props: Props) => JSX.Element | null,
): FunctionComponent<Props> {
  const { loaded, hasFailed, load } = lateModule(fetch)
  return (props) => {
    useLayoutEffect(() => void load(), [])
    const Part = loaded.value
    return Part ? <Part {...props} /> : standIn(hasFailed.value, props)
  }
}

/** Browsers remember a failed import, so trying again takes a reload. */
export function NotLoaded({ noun, hasFailed }: { noun: string; hasFailed: boolean }): JSX.Element {
  if (!hasFailed) return <small>Loading the {noun}…</small>
  return (
    <div class="stack" role="alert">
      <p class="caution">
        The {noun} could not be loaded. The server may be out of reach, or newer than this page.
        Reload the page once you are connected.
      </p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </div>
  )
}
