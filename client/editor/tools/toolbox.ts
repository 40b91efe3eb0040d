import { batch, computed, type ReadonlySignal, signal } from '@preact/signals'
import type { Change } from '../../../common/document/change.ts'
import { type Point, pointOf } from '../../../common/maze/geometry.ts'
import { NOWHERE } from '../../../common/maze/grid/grid.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { cellNearest } from '../../../common/maze/grid/plane.ts'
import { isOutside } from '../../../common/maze/maze.ts'
import type { Sketch } from '../../../common/protocol/presence.ts'
import { Channel } from '../../../common/session/channel.ts'
import type { SharedMaze } from '../../../common/session/shared-maze.ts'
import type { Dispatch, MazeReader } from '../dispatch.ts'
import type { Lifetime } from '../lifetime.ts'
import { markerCellAt } from './marker.ts'
import type { Contact, Drag, Material, Tool, ToolContext } from './tool.ts'
import { TOOLS, type ToolName } from './tools.ts'

interface ToolboxOptions extends Omit<ToolContext, 'material' | 'sketch' | 'draw'> {
  /** Ending a gesture needs no right to draw. */
  readonly shared: MazeReader & Pick<SharedMaze, 'lift' | 'cancel'>
  readonly dispatch: Dispatch
  readonly canEdit: ReadonlySignal<boolean>
  readonly modeTool: ReadonlySignal<Tool | undefined>
  readonly lifetime: Lifetime
}

/** Which tool is in hand, and the gesture that it is making. Pointer and keyboard both work it. */
export class Toolbox {
  private readonly chosenTool = signal<ToolName>('brush')
  private readonly chosenMaterial = signal<Material | null>(null)
  private readonly grid = computed(() => this.options.shared.maze.value.grid)
  private readonly drag = signal<Drag | null>(null)

  readonly context: ToolContext
  /** Sent when the mode or the right to draw changes. Input that has begun must then draw nothing. */
  readonly interruptions = new Channel<void>()
  /** Where a click would land now, in cells. */
  readonly hover = signal<Point | null>(null)
  /** Where a finger last came down, in cells. Null once it has begun to drag or a second has joined it. */
  readonly touch = signal<Point | null>(null)
  readonly toolName = computed((): ToolName => {
    const chosen = this.offers(TOOLS[this.chosenTool.value]) ? this.chosenTool.value : 'brush'
    return TOOLS[chosen].edits && !this.options.canEdit.value ? 'hand' : chosen
  })
  readonly tool = computed((): Tool => this.options.modeTool.value ?? TOOLS[this.toolName.value])
  readonly isDragging = computed(() => this.drag.value !== null)
  /** The cell of the marker that the mouse is on. */
  readonly hoveredMarker = computed(() => {
    const at = this.hover.value
    return at ? this.markerAt(at) : undefined
  })
  private lastPreview: Change | null = null
  /**
   * What a click would do now, except on a marker, which has its tip. It stays one object while
   * the pointer stays on one cell or edge.
   */
  readonly preview = computed((): Change | null => {
    const contact = this.hover.value && this.contactAt(this.hover.value)
    if (!contact?.isInside || this.isDragging.value) return null
    if (this.hoveredMarker.value !== undefined) return null
    const { shared, material } = this.context
    const change = this.tool.value.preview?.(shared.maze.value, contact, material.value) ?? null
    if (JSON.stringify(change) !== JSON.stringify(this.lastPreview)) this.lastPreview = change
    return this.lastPreview
  })

  constructor(private readonly options: ToolboxOptions) {
    const { shared, selection, dispatch, canEdit, modeTool, showOthers, lifetime } = options
    const kind = computed(() => shared.maze.value.kind)
    this.context = {
      ...options,
      material: computed(
        () => this.chosenMaterial.value ?? (kind.value === 'thin' ? 'thin' : 'wall'),
      ),
      sketch: signal<Sketch | null>(null),
      draw: (change) => dispatch((writer) => writer.draw(change)),
    }
    const interrupt = (): void => {
      this.cutShort()
      selection.choose(null)
      this.interruptions.send()
    }
    lifetime.add(
      kind.subscribe(() => {
        this.chosenMaterial.value = null
      }),
      this.context.sketch.subscribe((sketch) => showOthers({ sketch })),
      // The rest of a stroke would land on other cells than it was aimed at.
      this.grid.subscribe(() => this.cutShort(false)),
      canEdit.subscribe(interrupt),
      modeTool.subscribe(interrupt),
      () => {
        this.cancel()
        interrupt()
      },
    )
  }

  /** Whether the maze's grid has that tool. */
  offers(tool: Tool): boolean {
    return !tool.needsSquares || this.grid.value === 'square'
  }

  /** Returns whether this person may use that tool now. */
  choose(name: ToolName): boolean {
    if (!this.offers(TOOLS[name])) {
      this.options.notices.hint('Lines, rectangles, selecting and pasting need a square grid.')
      return false
    }
    return this.using(TOOLS[name], () => {
      this.cancel()
      this.chosenTool.value = name
      if (name !== 'select') this.context.selection.choose(null)
    })
  }

  chooseMaterial(material: Material): void {
    this.options.dispatch(() => {
      this.cancel()
      this.chosenMaterial.value = material
      if (!this.tool.peek().usesMaterial) this.choose('brush')
    })
  }

  /** Whether the tool and the material are ones that a newcomer starts with. */
  get isBasic(): boolean {
    return 'isBasic' in TOOLS[this.toolName.value] && this.chosenMaterial.value === null
  }

  returnToBasics(): void {
    this.chosenMaterial.value = null
    if (!this.isBasic) this.choose('brush')
  }

  contactAt(at: Point, tool: Tool = this.tool.peek()): Contact {
    const maze = this.context.shownMaze.peek()
    const grid = gridOf(maze)
    const index = grid.cellAt(...at)
    const cutsOut = this.context.material.peek() === 'outside' && tool.usesMaterial === true
    const isInside = index !== NOWHERE && (cutsOut || !isOutside(maze, index))
    return { at, cell: pointOf(maze, cellNearest(grid, at)), isInside }
  }

  /** The cell of the marker that is drawn at a point. */
  markerAt(at: Point): number | undefined {
    const { shownMaze, material, viewport } = this.context
    return markerCellAt(shownMaze.value, at, material.value, viewport.view.value.size)
  }

  /** Begins a gesture with the tool in hand, or with one that a modifier key stands for. */
  press(at: Point, tool: Tool = this.tool.peek()): void {
    this.cancel()
    this.using(tool, () => {
      this.drag.value = tool.press(this.context, this.contactAt(at, tool))
    })
  }

  move(at: Point): void {
    this.drag.peek()?.move?.(this.contactAt(at))
  }

  /** Ends the gesture where it last moved to. */
  release(at: Point): void {
    const drag = this.takeDrag()
    if (!drag) return
    batch(() => {
      drag.end?.(this.contactAt(at))
      this.options.shared.lift()
    })
  }

  /** Takes back the gesture under way. Returns whether there was one. */
  cancel(): boolean {
    const drag = this.takeDrag()
    drag?.cancel?.()
    if (drag) this.options.shared.cancel()
    return drag !== null
  }

  /** A hundredth of a cell is finer than anyone can see, and keeps the message short. */
  showCursor(at: Point | null): void {
    const round = (value: number): number => Math.round(value * 100) / 100
    this.context.showOthers({ cursor: at && [round(at[0]), round(at[1])] })
  }

  /** Ends the gesture under way. What it has drawn stays: others have seen it, and it may be saved. */
  private cutShort(saysWhy = true): void {
    const drag = this.takeDrag()
    drag?.cancel?.()
    if (drag && this.options.shared.lift() && saysWhy)
      this.options.notices.hint('Your last stroke ends here, since you cannot draw just now.')
  }

  private using(tool: Tool, act: () => void): boolean {
    if (tool.edits) return this.options.dispatch(act)
    batch(act)
    return true
  }

  private takeDrag(): Drag | null {
    const drag = this.drag.peek()
    this.drag.value = null
    return drag
  }
}
