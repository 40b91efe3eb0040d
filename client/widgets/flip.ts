import type { Signal } from '@preact/signals'

export function flip(flag: Signal<boolean>): void {
  flag.value = !flag.peek()
}
