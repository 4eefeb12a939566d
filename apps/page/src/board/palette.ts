import { type Picture, Role } from "../engine/values";
import type { Theme } from "../shell/preferences";

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

/** A board's colours, as styles/theme.css has them for the theme in force. */
export interface Palette {
  readonly roles: readonly Colour[];
  readonly rule: string;
  readonly axis: string;
  readonly route: string;
  readonly ring: string;
  readonly halo: string;
  readonly font: string;
}

function fromHex(hex: string): Colour {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): string => style.getPropertyValue(name).trim();
  return {
    roles: Object.keys(Role).map((role) => fromHex(read(`--cell-${role}`))),
    rule: read("--cell-rule"),
    axis: read("--muted"),
    route: read("--accent"),
    ring: read("--ring"),
    halo: read("--surface"),
    font: read("--sans"),
  };
}

const palettes: Partial<Record<Theme, Palette>> = {};

/** Read once for each theme, as reading makes the browser work out the page's styles. */
export function paletteOf(theme: Theme): Palette {
  palettes[theme] ??= readPalette();
  return palettes[theme];
}

export function colourAt({ roles, tints }: Picture, offset: number, palette: Palette): Colour {
  const at = 4 * offset;
  if (tints?.[at + 3]) return [tints[at] ?? 0, tints[at + 1] ?? 0, tints[at + 2] ?? 0];
  return palette.roles[roles[offset] ?? Role.free] ?? [0, 0, 0];
}

/** Dark or white, whichever reads better. */
export function inkOn([red, green, blue]: Colour): string {
  return 0.299 * red + 0.587 * green + 0.114 * blue < 140 ? "#ffffff" : "#16202e";
}
