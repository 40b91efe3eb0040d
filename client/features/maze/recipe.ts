import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { DEFAULT_GENERATOR, type GeneratorName } from '../../../common/generate/names.ts'
import type { Size } from '../../../common/maze/geometry.ts'
import type { Maze, MazeKind } from '../../../common/maze/maze.ts'

export type Pattern = GeneratorName | 'blank'

/** The Maze tab's fields, as typed. The size and kind follow the room's maze whenever those change. */
export class Recipe {
  readonly width = signal('')
  readonly height = signal('')
  readonly kind = signal<MazeKind>('block')
  readonly pattern = signal<Pattern>(DEFAULT_GENERATOR)
  /** In percent. */
  readonly loops = signal('0')
  /** Empty for a random one. */
  readonly seed = signal('')

  constructor(maze: ReadonlySignal<Maze>) {
    const width = computed(() => maze.value.width)
    const height = computed(() => maze.value.height)
    const kind = computed(() => maze.value.kind)
    effect(() => {
      this.width.value = String(width.value)
      this.height.value = String(height.value)
    })
    effect(() => {
      this.kind.value = kind.value
    })
  }

  get size(): Size {
    return { width: Number(this.width.value), height: Number(this.height.value) }
  }
}
