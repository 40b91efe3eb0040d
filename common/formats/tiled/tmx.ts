import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { MazeError } from '../../maze/error.ts'
import { documentText } from '../input/document.ts'
import { quote, type Source } from '../input/source.ts'
import { base64Tiles, type TiledMap, type TileLayer } from './map.ts'

export function readTmx(source: Source): TiledMap {
  const map = parse(documentText(source, 'XML', /[<&=]/g))
  if (map?.name !== 'map') {
    throw new MazeError(
      `This XML is not a Tiled map: its root is ${quote(map?.name ?? '')}, not "map".`,
    )
  }
  const properties = children(map, 'properties').flatMap((list) => children(list, 'property'))
  return {
    title: properties.find(({ attributes }) => attributes.name === 'title')?.attributes.value ?? '',
    orientation: map.attributes.orientation ?? 'orthogonal',
    infinite: map.attributes.infinite === '1',
    layers: inGroups(map, 'layer').map(tileLayer),
    wallTiles: children(map, 'tileset').flatMap((tileset) =>
      children(tileset, 'tile')
        .filter(({ attributes }) => /^wall$/i.test(attributes.type ?? attributes.class ?? ''))
        .map((wall) => number(tileset, 'firstgid') + number(wall, 'id')),
    ),
    tile: { width: number(map, 'tilewidth'), height: number(map, 'tileheight') },
    objects: inGroups(map, 'objectgroup')
      .flatMap((group) => children(group, 'object'))
      .map((object) => {
        const [x, y, width, height, gid] = ['x', 'y', 'width', 'height', 'gid'].map((name) =>
          number(object, name),
        )
        return { name: object.attributes.name ?? '', x, y, width, height, gid }
      }),
  }
}

function parse(text: string): XmlElement | null {
  const xml = text.trimStart()
  try {
    return parseXml(xml).root
  } catch (error) {
    if (!(error instanceof XmlError))
      throw new MazeError('The XML is nested too deeply to be a map.')
    const skipped = text.slice(0, text.length - xml.length).replace(/[^\n]+/g, '').length
    const reason = error.message.split(' (line ')[0].slice(0, 120)
    throw new MazeError(`The XML is damaged or cut off. ${reason}.`, {
      line: skipped + error.line,
      column: error.column,
    })
  }
}

function children(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === name,
  )
}

function inGroups(map: XmlElement, name: string): XmlElement[] {
  const parents = [map]
  for (const parent of parents) for (const group of children(parent, 'group')) parents.push(group)
  return parents.flatMap((parent) => children(parent, name))
}

function number(element: XmlElement, name: string): number {
  return Number(element.attributes[name] ?? 0)
}

function tileLayer(layer: XmlElement): TileLayer {
  const [width, height] = [number(layer, 'width'), number(layer, 'height')]
  const [data] = children(layer, 'data')
  function* tiles(): Generator<number> {
    if (!data) return
    const { encoding, compression = '' } = data.attributes
    if (encoding === 'base64') yield* base64Tiles(data.text, compression, width * height)
    else if (encoding === 'csv')
      for (const [tile] of data.text.matchAll(/[^,\s]+/g)) yield Number(tile)
    else for (const tile of children(data, 'tile')) yield number(tile, 'gid')
  }
  return { name: layer.attributes.name ?? '', width, height, tiles }
}
