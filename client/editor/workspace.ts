import { computed, effect, signal } from '@preact/signals'
import type { Point } from '../../common/maze/geometry.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { hidesSolution } from '../../common/protocol/rules.ts'
import type { Session } from '../../common/session/session.ts'
import type { SharedMaze } from '../../common/session/shared-maze.ts'
import { Insights } from '../features/explain/insights.ts'
import { heedHost } from '../features/host/heed.ts'
import { Host } from '../features/host/host.ts'
import { Invitation } from '../features/host/invitation.ts'
import type { Activity } from './activity.ts'
import { indicesFit } from './canvas/labels.ts'
import type { Framing } from './canvas/surface.ts'
import { Viewport } from './canvas/viewport.ts'
import { CellCursor } from './input/cell-cursor.ts'
import { Layout } from './layout.ts'
import { Notices } from './notices.ts'
import { RouteTracker } from './solve/route-tracker.ts'
import { hand } from './tools/hand.ts'
import type { Selection } from './tools/selection.ts'
import { Toolbox } from './tools/toolbox.ts'

export type Overlay =
  'indices' | 'distances' | 'cursors' | 'deadEnds' | 'unreachable' | 'chokepoints'

/** Wires together all that the page knows of one room. Components read it and call its commands. */
export class Workspace {
  readonly notices = new Notices()
  readonly layout = new Layout()
  readonly overlays = signal<ReadonlySet<Overlay>>(new Set(['cursors']))
  readonly viewport: Viewport
  readonly toolbox: Toolbox
  readonly selection: Selection
  readonly cellCursor: CellCursor
  readonly routes: RouteTracker
  readonly insights: Insights
  readonly host: Host
  readonly invitation: Invitation
  /** Set by the history, while it shows one of its moments. */
  readonly pastMaze = signal<Maze | null>(null)
  readonly shownMaze = computed(() => this.pastMaze.value ?? this.shared.maze.value)
  readonly canDraw = computed(() => this.session.canEdit.value && !this.layout.isInPast.value)
  readonly activity = signal<Activity | null>(null)
  /** Whether the host has asked that nothing give the route away. */
  readonly hidesSolution = computed(() => hidesSolution(this.session.rules.value))
  /** Whether the route, and what explains it, is drawn on the maze. */
  readonly drawsRoute = computed(() => !this.hidesSolution.value && this.activity.value === null)
  readonly hasNoRoute = computed(() => this.routes.solution.value?.route === null)
  readonly title = computed(() => this.shared.maze.value.title)

  constructor(
    readonly session: Session,
    readonly shared: SharedMaze,
  ) {
    const { notices } = this
    const width = computed(() => this.shownMaze.value.width)
    const height = computed(() => this.shownMaze.value.height)
    const size = computed(() => ({ width: width.value, height: height.value }))
    const viewport = new Viewport(() => size.value)
    size.subscribe(() => viewport.following.peek() === null && viewport.fit())

    this.viewport = viewport
    this.toolbox = new Toolbox({ shared, people: session.people, viewport, notices }, this.canDraw)
    const lent = computed(() => (this.layout.isInPast.value ? hand : this.activity.value?.tool))
    lent.subscribe((tool) => this.toolbox.lend(tool ?? null))
    this.selection = this.toolbox.context.selection
    this.cellCursor = new CellCursor(this.toolbox)
    this.routes = new RouteTracker(shared, (error) =>
      notices.fail('Could not solve the maze.', error),
    )
    const factOverlays: Overlay[] = ['deadEnds', 'unreachable', 'chokepoints']
    this.insights = new Insights(shared, {
      distances: () => this.drawsRoute.value && (this.shows('distances') || this.hasNoRoute.value),
      fewestWalls: () => this.drawsRoute.value && this.hasNoRoute.value,
      facts: () =>
        !this.hidesSolution.value &&
        (this.layout.isShowing('explain') || factOverlays.some((name) => this.shows(name))),
      preview: () => (this.hidesSolution.value ? null : this.toolbox.preview.value),
    })
    this.host = new Host(session, shared, notices)
    this.invitation = new Invitation(session)
    heedHost(this)
    this.shareViews()
  }

  get framing(): Framing {
    const { view, screen } = this.viewport
    return { maze: this.shownMaze.value, view: view.value, screen: screen.value }
  }

  shows(overlay: Overlay): boolean {
    return this.overlays.value.has(overlay)
  }

  toggle(overlay: Overlay): void {
    const overlays = new Set(this.overlays.peek())
    if (!overlays.delete(overlay)) overlays.add(overlay)
    this.overlays.value = overlays
    const fits = indicesFit(this.shared.maze.peek().cells.length, this.viewport.view.peek().size)
    if (overlay === 'indices' && overlays.has(overlay) && !fits) {
      this.notices.hint('Zoom in to see the indices.')
    }
  }

  async undo(): Promise<void> {
    if (this.toolbox.cancel()) return
    if (this.shared.undoDisturbsOthers && !(await this.confirmReshaping('Undo'))) return
    this.selection.choose(null)
    this.shared.undo()
    this.explainDelay()
  }

  async redo(): Promise<void> {
    this.toolbox.cancel()
    if (this.shared.redoDisturbsOthers && !(await this.confirmReshaping('Redo'))) return
    this.selection.choose(null)
    this.shared.redo()
    this.explainDelay()
  }

  /** Escape: ends the most immediate thing that is going on. */
  backOut(): void {
    if (this.toolbox.cancel()) return
    if (this.layout.isProjecting.peek()) this.layout.project(false)
    else if (this.notices.current.peek()) this.notices.show(null)
    else if (this.selection.area.peek()) this.selection.choose(null)
    else if (this.viewport.following.peek() !== null) this.viewport.following.value = null
    else this.layout.isPanelOpen.value = false
  }

  /** A hundredth of a cell is finer than anyone can see, and keeps the message short. */
  showCursor(at: Point | null): void {
    if (this.layout.isInPast.peek()) return
    const cursor: Point | null = at && [
      Math.round(at[0] * 100) / 100,
      Math.round(at[1] * 100) / 100,
    ]
    this.session.people.show({ cursor })
  }

  private explainDelay(): void {
    if (this.session.connection.state.peek() !== 'offline' || !this.shared.isReachingBack) return
    this.notices.hint(
      'That step is further back than this page keeps. It will show once you are online.',
    )
  }

  private confirmReshaping(command: 'Undo' | 'Redo'): Promise<boolean> {
    return this.notices.ask({
      title: `${command}, although others have drawn since?`,
      text: 'Another maze or size takes the place of this one, and what they drew lands on that.',
      confirm: command,
    })
  }

  private shareViews(): void {
    const { viewport } = this
    const { people } = this.session
    const followed = computed(() => {
      const id = viewport.following.value
      return id === null ? undefined : people.whereabouts.value.get(id)?.view
    })
    effect(() => {
      const id = viewport.following.value
      if (id !== null && !people.all.value.has(id)) viewport.following.value = null
      else if (followed.value) viewport.mirror(followed.value)
    })
    // A follower's view is not passed on: two people following each other would zoom out for ever.
    effect(() => {
      if (this.layout.isInPast.value) people.show({ cursor: null })
      else if (viewport.following.value === null) people.show({ view: viewport.visible.value })
    })
  }
}
