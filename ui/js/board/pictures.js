// The pictures of the start, the end and a road block.

/** @typedef {"start" | "end" | "block"} PictureName */

/** @param {PictureName} name */
async function load(name) {
  const image = new Image();
  image.src = `icons/${name}.svg`;
  await image.decode();
  return { image, sprite: document.createElement("canvas"), size: "" };
}

const [start, end, block] = await Promise.all([load("start"), load("end"), load("block")]);
const PICTURES = { start, end, block };

/**
 * A picture as pixels of this size. Copying those is far quicker than drawing the SVG for each cell.
 * @param {PictureName} name
 * @param {number} width
 * @param {number} height
 */
export function sprite(name, width, height) {
  const picture = PICTURES[name];
  const size = `${width}×${height}`;
  if (picture.size !== size) {
    picture.size = size;
    Object.assign(picture.sprite, { width, height });
    picture.sprite
      .getContext("2d", { willReadFrequently: true })
      ?.drawImage(picture.image, 0, 0, width, height);
  }
  return picture.sprite;
}
