import { Image } from 'lucide-preact'
import type { JSX } from 'preact'
import { MAX_WORD_LENGTH } from '../../../common/generate/names.ts'
import { NAMED_SHAPES, SHAPE_NAMES } from '../../../common/generate/shape/named.ts'
import { useEditor } from '../../editor/components/context.tsx'
import { Select } from '../../widgets/fields.tsx'
import { FileButton } from '../../widgets/file-button.tsx'
import { makerOf } from './maker.ts'
import type { ShapeChoice } from './recipe.ts'

const SHAPES = {
  none: 'Whole grid',
  same: 'As drawn here',
  word: 'A word',
  picture: 'A picture',
  ...Object.fromEntries(SHAPE_NAMES.map((name) => [name, NAMED_SHAPES[name].label])),
} as Record<ShapeChoice, string>

export function ShapeSelect(): JSX.Element {
  const { recipe } = makerOf(useEditor())
  return (
    <Select
      label="Shape"
      value={recipe.shape.value}
      options={SHAPES}
      onChange={(shape) => recipe.chooseShape(shape)}
    />
  )
}

/** The field that the chosen shape needs, if any. */
export function ShapeSource(): JSX.Element | null {
  const { recipe } = makerOf(useEditor())
  const shape = recipe.shape.value
  if (shape === 'picture') return <PictureField />
  if (shape === 'same')
    return (
      <small>
        To draw a shape, open More tools, choose Cut out, and paint the cells to leave out.
      </small>
    )
  if (shape !== 'word') return null
  return (
    <label class="field">
      Word
      <input
        type="text"
        dir="auto"
        required
        maxLength={MAX_WORD_LENGTH}
        value={recipe.word.value}
        onInput={({ currentTarget }) => recipe.typeWord(currentTarget.value)}
      />
    </label>
  )
}

function PictureField(): JSX.Element {
  const { notices } = useEditor()
  const maker = makerOf(useEditor())
  const use = (file: File): void =>
    void notices.attempt(`Could not use ${file.name}.`, () => maker.choosePicture(file))
  const chosen = maker.recipe.picture.value
  return (
    <>
      <FileButton onPick={use}>
        <Image /> Choose a picture…
      </FileButton>
      <small>
        {chosen ? <bdi>{chosen.name}</bdi> : 'A bold shape on a plain ground works best.'}
      </small>
    </>
  )
}
