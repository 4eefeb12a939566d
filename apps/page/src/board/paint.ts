import { type Cell, type Picture, Role } from "../engine/values";
import { cellAt } from "./board";
import { axisFontSize, centreOf, type Layout, widthOfNames } from "./layout";
import { colourAt, inkOn, type Palette } from "./palette";

/** A frame round a cell, over the picture. Its kinds differ in shape, and not only in colour. */
export interface Ring {
  readonly cell: Cell;
  readonly kind: "solid" | "dashed";
}

export interface Scene {
  readonly picture: Picture;
  readonly rings: readonly Ring[];
  readonly layout: Layout;
  readonly palette: Palette;
}

type Pen = CanvasRenderingContext2D;

const leastSideWithRules = 6;
const leastSideWithText = 13;

const cross = "M-.25-.25.25.25M.25-.25-.25.25";

/** No role is told by its colour alone. These are SVG paths in a cell of side 1, from its centre. */
const signs = new Map<number, { path: Path2D; framesText?: boolean }>([
  [Role.closed, { path: new Path2D("M-.12.12.12-.12") }],
  [Role.room, { path: new Path2D("M-.2 0H.2M0-.2V.2") }],
  [Role.chosen, { path: new Path2D("M-.38-.38H.38V.38H-.38Z"), framesText: true }],
  [Role.fault, { path: new Path2D("M0-.45.45 0 0 .45-.45 0Z"), framesText: true }],
  [Role.path, { path: new Path2D("M0-.13.13 0 0 .13-.13 0Z") }],
  [Role.blocker, { path: new Path2D(`${cross}M-.38-.38H.38V.38H-.38Z`) }],
  [Role.struck, { path: new Path2D(cross) }],
  [Role.miss, { path: new Path2D("M-.04 0a.04.04 0 1 0 .08 0a.04.04 0 1 0-.08 0") }],
  [Role.target, { path: new Path2D("M-.4 0a.4.4 0 1 0 .8 0a.4.4 0 1 0-.8 0"), framesText: true }],
]);

/** Setting a canvas's size makes it anew, even if that is the size it has. */
function resize(canvas: HTMLCanvasElement | OffscreenCanvas, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

const small = new OffscreenCanvas(1, 1);

/** One pixel for each cell, stretched: far quicker than a rectangle for each. */
function paintColours(pen: Pen, { picture, layout, palette }: Scene): void {
  const { rows, columns } = picture;
  const pixels = new Uint8ClampedArray(4 * rows * columns).fill(255);
  for (let offset = 0; offset < rows * columns; offset++) {
    const colour = colourAt(picture, offset, palette);
    pixels[4 * offset] = colour[0];
    pixels[4 * offset + 1] = colour[1];
    pixels[4 * offset + 2] = colour[2];
  }
  resize(small, columns, rows);
  small.getContext("2d")?.putImageData(new ImageData(pixels, columns), 0, 0);
  pen.imageSmoothingEnabled = layout.side < 1;
  pen.drawImage(small, layout.left, layout.top, columns * layout.side, rows * layout.side);
}

function paintRules(pen: Pen, { picture, layout: { side, left, top }, palette }: Scene): void {
  pen.fillStyle = palette.rule;
  for (let row = 0; row <= picture.rows; row++) {
    pen.fillRect(left, top + row * side, picture.columns * side + 1, 1);
  }
  for (let column = 0; column <= picture.columns; column++) {
    pen.fillRect(left + column * side, top, 1, picture.rows * side);
  }
}

function paintAxes(pen: Pen, { picture, layout, palette }: Scene): void {
  const { rowNames = [], columnNames = [] } = picture;
  const stepFor = (pixels: number): number =>
    [1, 2, 5, 10, 20, 50].find((step) => step * layout.side >= pixels) ?? 100;
  pen.font = `${axisFontSize}px ${palette.font}`;
  pen.fillStyle = palette.axis;
  pen.textAlign = "right";
  for (let row = 0; row < rowNames.length; row += stepFor(axisFontSize + 2)) {
    pen.fillText(rowNames[row] ?? "", layout.left - 5, centreOf(layout, [row, 0])[1] + 1);
  }
  pen.textAlign = "center";
  const step = stepFor(widthOfNames(columnNames) - 3);
  for (let column = 0; column < columnNames.length; column += step) {
    pen.fillText(columnNames[column] ?? "", centreOf(layout, [0, column])[0], layout.top / 2);
  }
}

function paintRoute(pen: Pen, { picture, layout, palette }: Scene): void {
  pen.beginPath();
  for (const cell of picture.route ?? []) pen.lineTo(...centreOf(layout, cell));
  pen.strokeStyle = palette.route;
  pen.lineWidth = layout.side < leastSideWithText ? 1 : 2;
  pen.stroke();
}

function paintSignAndText(pen: Pen, { picture, layout, palette }: Scene, offset: number): void {
  const { side } = layout;
  const text = side < leastSideWithText ? "" : (picture.texts?.[offset] ?? "");
  const sign = signs.get(picture.roles[offset] ?? Role.free);
  if (!text && !sign) return;
  const colour = colourAt(picture, offset, palette);
  const [x, y] = centreOf(layout, cellAt(picture, offset));
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  if (text) {
    const size = Math.min(
      0.48 * side + 2,
      (1.45 * side) / text.length,
      picture.route?.length ? 18 : side,
    );
    pen.font = `600 ${size}px ${palette.font}`;
    if (picture.route?.length) {
      // An edge of the cell's own colour keeps a route from striking the text out.
      pen.strokeStyle = `rgb(${colour.join(" ")})`;
      pen.lineWidth = 6;
      pen.strokeText(text, 0, 1);
    }
    pen.fillStyle = inkOn(colour);
    pen.fillText(text, 0, 1, side - 2);
  }
  if (sign && (sign.framesText || !text)) {
    pen.scale(side, side);
    pen.strokeStyle = inkOn(colour);
    pen.lineWidth = Math.max(sign.framesText ? 0.045 : 0.075, 1 / side);
    pen.stroke(sign.path);
  }
  pen.restore();
}

function paintRing(pen: Pen, { layout, palette }: Scene, { cell, kind }: Ring): void {
  const [x, y] = centreOf(layout, cell);
  const side = Math.max(layout.side, 8) - 2;
  const frame = (colour: string, width: number, dashes: number[]): void => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.strokeRect(x - side / 2 + 0.5, y - side / 2 + 0.5, side, side);
  };
  frame(palette.halo, 5, []);
  frame(palette.ring, 3, kind === "dashed" ? [2, 5] : []);
}

export function paint(canvas: HTMLCanvasElement, scene: Scene): void {
  const { picture, layout } = scene;
  resize(
    canvas,
    Math.round(layout.width * devicePixelRatio),
    Math.round(layout.height * devicePixelRatio),
  );
  const pen = canvas.getContext("2d");
  if (!pen || picture.roles.length === 0) return;
  pen.setTransform(canvas.width / layout.width, 0, 0, canvas.height / layout.height, 0, 0);
  pen.clearRect(0, 0, layout.width, layout.height);
  pen.setLineDash([]);
  pen.textBaseline = "middle";
  pen.lineCap = "round";
  pen.lineJoin = "round";

  paintColours(pen, scene);
  paintAxes(pen, scene);
  if (layout.side >= leastSideWithRules) paintRules(pen, scene);
  paintRoute(pen, scene);
  if (layout.side >= leastSideWithRules) {
    for (const offset of picture.roles.keys()) paintSignAndText(pen, scene, offset);
  }
  for (const ring of scene.rings) paintRing(pen, scene, ring);
}
