import * as v from 'valibot'
import { profileSchema } from '../../common/profile.ts'
import { randomId } from '../../common/random-id.ts'
import { Stored } from './stored.ts'

const TRAITS = 'Bold Brisk Calm Clever Eager Gentle Jolly Keen Lucky Nimble Quiet Sunny Swift Witty'
const ANIMALS =
  'Badger Crane Dolphin Falcon Fox Gecko Hare Heron Koala Lynx Mole Otter Owl Panda Wren'

function anyOf(words: string): string {
  const list = words.split(' ')
  return list[Math.floor(Math.random() * list.length)]
}

/** Proves that edits are this browser's. It never leaves for anywhere but the server. */
export const storedSecret = new Stored('mazeroom.secret.1', v.pipe(v.string(), v.length(26)), () =>
  randomId(26),
)

export const storedProfile = new Stored('mazeroom.profile.1', profileSchema, () => ({
  name: `${anyOf(TRAITS)} ${anyOf(ANIMALS)}`,
  colour: null,
}))
