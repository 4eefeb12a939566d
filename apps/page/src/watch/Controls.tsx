import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Grid2x2Check,
  type LucideIcon,
  Pause,
  Play,
} from "lucide-preact";
import type { JSX } from "preact";
import { say } from "../words";
import { type Playback, speeds } from "./playback";

interface ButtonProps {
  name: string;
  Icon: LucideIcon;
  /** Not `disabled`, which would take the keyboard's focus away at the end of the steps. */
  isIdle?: boolean;
  isPrimary?: boolean;
  onPress: () => void;
}

function StepButton({ name, Icon, isIdle, isPrimary, onPress }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? "primary" : undefined}
      aria-label={name}
      aria-disabled={isIdle}
      title={name}
      onClick={onPress}
    >
      <Icon />
    </button>
  );
}

interface Props {
  playback: Playback;
  /** The steps that change a board. */
  changes: readonly number[];
}

function nextChange({ playback: { at }, changes }: Props): number | undefined {
  return changes.find((step) => step > at);
}

/** The arrows step, and with Shift they go from change to change. */
export function stepByKey(event: KeyboardEvent, { playback, changes }: Props): void {
  const { at, last } = playback;
  const moves = new Map([
    ["ArrowLeft", () => playback.moveBy(-1)],
    ["ArrowRight", () => playback.moveBy(1)],
    ["Shift ArrowLeft", () => playback.goTo(changes.findLast((step) => step < at) ?? at)],
    ["Shift ArrowRight", () => playback.goTo(nextChange({ playback, changes }) ?? at)],
    ["Home", () => playback.goTo(0)],
    ["End", () => playback.goTo(last)],
  ]);
  const move = moves.get(event.shiftKey ? `Shift ${event.key}` : event.key);
  const hasOwnKeys = event.defaultPrevented || event.target instanceof HTMLSelectElement;
  if (!move || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  move();
}

export function Controls(props: Props): JSX.Element {
  const { playback } = props;
  const { at, last, isPlaying } = playback;
  const change = nextChange(props);
  const toChange = say("To the next change on a board", "К следующему изменению на поле");
  const position = say(`Step ${at + 1} of ${last + 1}`, `Шаг ${at + 1} из ${last + 1}`);
  return (
    <div class="watch-controls">
      <div class="watch-buttons">
        <StepButton
          name={say("First step", "Первый шаг")}
          Icon={ChevronFirst}
          isIdle={at === 0}
          onPress={() => playback.goTo(0)}
        />
        <StepButton
          name={say("Step back", "Шаг назад")}
          Icon={ChevronLeft}
          isIdle={at === 0}
          onPress={() => playback.moveBy(-1)}
        />
        <StepButton
          name={isPlaying ? say("Pause", "Пауза") : say("Play", "Проиграть")}
          Icon={isPlaying ? Pause : Play}
          isPrimary
          onPress={playback.toggle}
        />
        <StepButton
          name={say("Step forward", "Шаг вперёд")}
          Icon={ChevronRight}
          isIdle={at === last}
          onPress={() => playback.moveBy(1)}
        />
        <StepButton
          name={say("Last step", "Последний шаг")}
          Icon={ChevronLast}
          isIdle={at === last}
          onPress={() => playback.goTo(last)}
        />
        <button
          type="button"
          title={toChange}
          aria-disabled={change === undefined}
          onClick={() => playback.goTo(change ?? at)}
        >
          <Grid2x2Check />
          <span class="watch-wide">{say("Next change", "К изменению")}</span>
        </button>
      </div>
      <input
        type="range"
        min={1}
        max={last + 1}
        value={at + 1}
        aria-label={say("Step", "Шаг")}
        aria-valuetext={position}
        onInput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber - 1)}
      />
      <span class="watch-position" style={{ width: `${2 * String(last + 1).length + 2}ch` }}>
        {at + 1} / {last + 1}
      </span>
      <select
        aria-label={say("Speed, in steps a second", "Скорость, шагов в секунду")}
        value={playback.speed}
        onChange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>
            {say(`${speed}/s`, `${speed}/с`)}
          </option>
        ))}
      </select>
    </div>
  );
}
