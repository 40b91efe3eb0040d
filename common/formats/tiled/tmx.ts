import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { MazeError } from '../../maze/error.ts'
import type { Point } from '../../maze/geometry.ts'
import { documentText } from '../input/document.ts'
import { refuseForeignMarkup } from '../input/foreign.ts'
import { quote, type Source } from '../input/source.ts'
import { base64Tiles, flatten, type TiledMap, type TiledObject, type TileLayer } from './map.ts'

export function readTmx(source: Source): TiledMap {
  refuseForeignMarkup(source.head.map(({ text }) => text.slice(0, 1000)).join('\n'))
  const map = parse(documentText(source, 'XML', /[<&=]/g))
  if (map?.name !== 'map') {
    throw new MazeError(
      `This is XML whose root is ${quote(map?.name ?? '')}. The only XML that Mazeroom reads is a Tiled map. Save the maze as text, CSV or a picture.`,
    )
  }
  const properties = children(map, 'properties').flatMap((list) => children(list, 'property'))
  const layers = flatten(children(map), (layer) => ({
    offset: [number(layer, 'offsetx'), number(layer, 'offsety')],
    inner: layer.name === 'group' ? children(layer) : [],
  }))
  return {
    title: properties.find(({ attributes }) => attributes.name === 'title')?.attributes.value ?? '',
    orientation: map.attributes.orientation ?? 'orthogonal',
    infinite: map.attributes.infinite === '1',
    layers: layers.flatMap(([layer, offset]) =>
      layer.name === 'layer' ? tileLayer(layer, offset) : [],
    ),
    tilesets: children(map, 'tileset').map((tileset) => ({
      firstgid: number(tileset, 'firstgid'),
      objectalignment: tileset.attributes.objectalignment ?? '',
      tiles: children(tileset, 'tile').map((tile) => ({
        id: number(tile, 'id'),
        type: typeOf(tile),
      })),
    })),
    tile: { width: number(map, 'tilewidth'), height: number(map, 'tileheight') },
    objects: layers.flatMap(([layer, offset]) =>
      children(layer, 'object').map((object) => tiledObject(object, offset)),
    ),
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

function children(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && child.name === (name ?? child.name),
  )
}

function typeOf({ attributes }: XmlElement): string {
  return attributes.type ?? attributes.class ?? ''
}

function number(element: XmlElement, name: string): number {
  return Number(element.attributes[name] ?? 0)
}

function tiledObject(object: XmlElement, offset: Point): TiledObject {
  const [x, y, width, height, gid, rotation] = ['x', 'y', 'width', 'height', 'gid', 'rotation'].map(
    (name) => number(object, name),
  )
  const name = object.attributes.name ?? ''
  return { name, type: typeOf(object), x, y, width, height, gid, rotation, offset }
}

function tileLayer(layer: XmlElement, offset: Point): TileLayer {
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
  return { name: layer.attributes.name ?? '', width, height, offset, tiles }
}
