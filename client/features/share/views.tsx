import { Share2 } from 'lucide-preact'
import type { JSX } from 'preact'
import { useEditor } from '../../editor/components/context.tsx'
import { Button } from '../../widgets/button.tsx'
import { lateDialog, latePart } from '../../widgets/late-part.tsx'

const Projector = latePart(
  'projector view',
  async () => (await import('./projector.tsx')).Projector,
)
const ShareDialog = lateDialog(
  'Share',
  async () => (await import('./share-dialog.tsx')).ShareDialog,
)

export function ShareButton(): JSX.Element {
  const { layout } = useEditor()
  return (
    <Button class="primary" onClick={() => layout.open('share')}>
      <Share2 class="wide-only" /> Share
    </Button>
  )
}

export function ShareViews(): JSX.Element {
  const { layout } = useEditor()
  const { dialog, isProjecting } = layout
  return (
    <>
      {isProjecting.value && <Projector />}
      {dialog.value === 'share' && <ShareDialog onClose={() => layout.open(null)} />}
    </>
  )
}
