import * as v from 'valibot'
import { profileSchema } from '../../common/protocol/profile.ts'
import { randomId } from '../../common/random-id.ts'
import { Stored } from './stored.ts'

const TRAITS = `Agile Bold Brave Bright Brisk Calm Clever Curious Daring Deft Eager Fair Gentle Glad
  Hardy Jolly Keen Kind Lively Lucky Merry Nimble Noble Patient Quick Quiet Steady Sunny Swift Witty`
const ANIMALS = `Badger Beaver Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Heron Ibis Jaguar
  Koala Lemur Lynx Marten Mole Newt Orca Otter Owl Panda Puffin Robin Seal Tiger Wren Zebra`

function wordsOf(text: string): string[] {
  return text.split(/\s+/)
}

function anyOf(words: string): string {
  const list = wordsOf(words)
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

/** Whether the person has given a name, or has chosen to keep the one that was made up for them. */
export const storedIsNamed = new Stored('mazeroom.named.1', v.boolean(), () => {
  const [trait, animal] = storedProfile.read().name.split(' ')
  return !(wordsOf(TRAITS).includes(trait) && wordsOf(ANIMALS).includes(animal))
})
