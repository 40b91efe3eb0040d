import type { Signal } from '@preact/signals'

/**
 * Makes a signal outlast a reload of this tab, and returns the function that stops. The value is
 * kept with the tab's place in its history, so no other tab or room has it, and it needs no storage.
 */
export function keepOverReload<Value>(name: string, value: Signal<Value>): () => void {
  if (history.state?.[name] !== undefined) value.value = history.state[name]
  return value.subscribe((now) => {
    if (history.state?.[name] !== now) history.replaceState({ ...history.state, [name]: now }, '')
  })
}
