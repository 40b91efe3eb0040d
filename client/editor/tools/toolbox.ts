import { batch, computed, type ReadonlySignal, signal } from '@preact/signals'
import type { Change } from '../../../common/document/change.ts'
import { clampInside, isInside, type Point } from '../../../common/maze/geometry.ts'
import type { Sketch } from '../../../common/protocol/presence.ts'
import { Selection } from './selection.ts'
import type { Contact, Drag, Material, Tool, ToolContext } from './tool.ts'
import { TOOLS, type ToolName } from './tools.ts'

type Surroundings = Omit<ToolContext, 'selection' | 'material' | 'sketch'>

/** Which tool is in hand, and the gesture that it is making. Pointer and keyboard both work it. */
export class Toolbox {
  private readonly chosenTool = signal<ToolName>('brush')
  private readonly chosenMaterial = signal<Material | null>(null)
  private readonly drag = signal<Drag | null>(null)
  private readonly lent = signal<Tool | null>(null)
  readonly context: ToolContext
  /** Where a click would land now, in cells. */
  readonly hover = signal<Point | null>(null)
  readonly toolName = computed((): ToolName => {
    const chosen = this.chosenTool.value
    return TOOLS[chosen].edits && !this.canEdit.value ? 'hand' : chosen
  })
  readonly tool = computed((): Tool => this.lent.value ?? TOOLS[this.toolName.value])
  readonly isDragging = computed(() => this.drag.value !== null)
  private lastPreview: Change | null = null
  /** What a click would do now. It stays one object while the pointer stays on one cell or edge. */
  readonly preview = computed((): Change | null => {
    const contact = this.hover.value && this.contactAt(this.hover.value)
    if (!contact?.isInside || this.isDragging.value) return null
    const { shared, material } = this.context
    const change = this.tool.value.preview?.(shared.maze.value, contact, material.value) ?? null
    if (JSON.stringify(change) !== JSON.stringify(this.lastPreview)) this.lastPreview = change
    return this.lastPreview
  })

  constructor(
    surroundings: Surroundings,
    private readonly canEdit: ReadonlySignal<boolean>,
  ) {
    const { shared, notices, people } = surroundings
    const kind = computed(() => shared.maze.value.kind)
    this.context = {
      ...surroundings,
      selection: new Selection(shared, notices),
      material: computed(
        () => this.chosenMaterial.value ?? (kind.value === 'thin' ? 'thin' : 'wall'),
      ),
      sketch: signal<Sketch | null>(null),
    }
    kind.subscribe(() => {
      this.chosenMaterial.value = null
    })
    this.context.sketch.subscribe((sketch) => people.show({ sketch }))
    canEdit.subscribe(() => {
      this.cancel()
      this.context.selection.choose(null)
    })
  }

  choose(name: ToolName): void {
    this.cancel()
    this.chosenTool.value = name
    if (name !== 'select') this.context.selection.choose(null)
  }

  /** Puts a tool in hand that is not the user's to choose, until it is called with null. */
  lend(tool: Tool | null): void {
    if (tool !== this.lent.peek()) this.cancel()
    this.lent.value = tool
  }

  chooseMaterial(material: Material): void {
    this.cancel()
    this.chosenMaterial.value = material
    if (!this.tool.peek().usesMaterial) this.choose('brush')
  }

  /** Whether the tool and the material are ones that a newcomer starts with. */
  get isBasic(): boolean {
    return 'isBasic' in TOOLS[this.toolName.value] && this.chosenMaterial.value === null
  }

  returnToBasics(): void {
    this.chosenMaterial.value = null
    if (!this.isBasic) this.choose('brush')
  }

  contactAt(at: Point): Contact {
    const maze = this.context.shared.maze.peek()
    const cell = clampInside(maze, [Math.floor(at[0]), Math.floor(at[1])])
    return { at, cell, isInside: isInside(maze, at) }
  }

  /** Begins a gesture with the tool in hand, or with one that a modifier key stands for. */
  press(at: Point, tool: Tool = this.tool.peek()): void {
    this.cancel()
    if (tool.edits && !this.canEdit.peek()) return
    batch(() => {
      this.drag.value = tool.press(this.context, this.contactAt(at))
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
      this.context.shared.lift()
    })
  }

  /** Takes back the gesture under way. Returns whether there was one. */
  cancel(): boolean {
    const drag = this.takeDrag()
    drag?.cancel?.()
    if (drag) this.context.shared.cancel()
    return drag !== null
  }

  private takeDrag(): Drag | null {
    const drag = this.drag.peek()
    this.drag.value = null
    return drag
  }
}
