import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamped } from "../../board/board";
import { useWidth } from "../../board/width";
import type { Engine } from "../../engine/engine";
import type { Cell, Size } from "../../engine/values";
import { ErrorNotice } from "../../ui/Notice";
import { useAnswer } from "../../ui/work";
import { say, tell } from "../../words";
import { type Camera, View, wholeMap } from "./camera";
import { paintMap, tileOf } from "./painting";
import { findRegion } from "./services";
import { useSteering, zoomStep } from "./steering";

interface Props {
  /** The one that holds the map. */
  engine: Engine;
  map: Size;
  camera: Camera;
  onCamera: (camera: Camera) => void;
}

const tallest = 520;

/** The engine paints only what is in sight. Until it has, a coarse tile of the whole map shows. */
export function MapView({ engine, map, camera, onCamera }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = useWidth(box) || 1;
  const view = new View(map, width, Math.min(width, tallest), camera);
  const [pointed, setPointed] = useState<Cell>();
  const steering = useSteering(view, onCamera, (cell) => setPointed(clamped(map, cell)));

  const { result: finding } = useAnswer(
    async () => pointed && engine.call(findRegion, pointed),
    [String(pointed)],
  );
  const chosen = finding?.number ?? 0;
  const whole = useAnswer(
    () => tileOf(engine, new View(map, tallest, tallest, wholeMap).patch, 0),
    [],
  );
  const sight = useAnswer(() => tileOf(engine, view.patch, chosen), [camera, width, chosen]);
  useLayoutEffect(() => {
    if (canvas.current)
      paintMap(canvas.current, view, [whole.result, sight.result], finding?.bounds);
  });

  const zoom = (factor: number): void =>
    onCamera(view.moved(view.middle, view.middle, factor).camera);
  const hint = say(
    "Point at a region. Drag, scroll or pinch to look closer, or use the arrows, + and −.",
    "Укажите на область. Двигайте и приближайте карту мышью, пальцами или клавишами: стрелки, + и −.",
  );
  const behaviour = {
    role: "application",
    tabIndex: 0,
    "aria-description": hint,
    ...steering,
  } as const;
  return (
    <>
      <div class="map" ref={box}>
        <canvas
          ref={canvas}
          aria-label={say("The map of regions", "Карта областей")}
          style={{ height: `${view.height}px` }}
          {...behaviour}
        />
      </div>
      <p class="finding" aria-live="polite">
        {finding ? tell(finding.text) : hint}
      </p>
      <div class="row">
        <button
          type="button"
          aria-label={say("Zoom in", "Приблизить")}
          onClick={() => zoom(zoomStep)}
        >
          <ZoomIn />
        </button>
        <button
          type="button"
          aria-label={say("Zoom out", "Отдалить")}
          onClick={() => zoom(1 / zoomStep)}
        >
          <ZoomOut />
        </button>
        <button type="button" onClick={() => onCamera(wholeMap)}>
          <Maximize />
          {say("Whole map", "Вся карта")}
        </button>
        <span class="muted">×{Number(camera.zoom.toFixed(1))}</span>
      </div>
      {sight.error !== undefined && <ErrorNotice error={sight.error} />}
    </>
  );
}
