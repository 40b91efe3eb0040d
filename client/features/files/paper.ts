import { signal } from '@preact/signals'
import * as v from 'valibot'
import { PAPER_NAMES, type PaperName } from '../../../common/export/names.ts'
import { Stored } from '../../rooms/stored.ts'

const LETTER_REGIONS = /-(US|CA|MX|PH|PR|CL|CO|CR|GT|PA|SV|VE)\b/

const stored = new Stored(
  'mazeroom.paper.1',
  v.picklist(PAPER_NAMES),
  (): PaperName => (LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4'),
)

/** For Print and for every PDF. The browser remembers it. */
export const paper = signal(stored.read())
paper.subscribe((name) => stored.write(name))
