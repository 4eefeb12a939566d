import { Anchor, Crosshair, Flame, Hourglass, Play, Trophy, Waves } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { wordsFor } from "../../failure";
import { Working } from "../../ui/Working";
import type { Job } from "../../ui/work";
import { say, tell } from "../../words";
import "./news.css";
import type { Scene, Turn } from "./services";

function headlineOf(scene: Scene): { Icon: typeof Trophy; tone?: string; words: string } {
  if (scene.result) {
    const words = tell(scene.result);
    return scene.engine.isBeaten
      ? { Icon: Trophy, tone: "good", words }
      : { Icon: Anchor, tone: "warning", words };
  }
  return scene.isEnginesTurn
    ? { Icon: Hourglass, tone: "waiting", words: say("The engine's turn", "Ход программы") }
    : { Icon: Crosshair, words: say("Your turn", "Ваш ход") };
}

interface Props {
  scene: Scene;
  /** The shot in hand, of either side. */
  shot: Job<void>;
  onGoOn: () => void;
  children: ComponentChildren;
}

/** Whose turn it is, and what has just happened; or how the game ended. */
export function Situation({ scene, shot, onGoOn, children }: Props): JSX.Element {
  const { Icon, tone = "", words } = headlineOf(scene);
  const news = shot.error === undefined ? scene.turns.at(-1)?.news : wordsFor(shot.error);
  const isHalted = scene.isEnginesTurn && !shot.isRunning && !("result" in shot);
  return (
    <div class={`situation ${tone}`}>
      <Icon />
      <div role="status" aria-label={say("The state of the game", "Ход игры")}>
        <strong>{words}</strong>
        <p>
          {news
            ? tell(news)
            : say("Press a cell on the engine's board.", "Нажмите клетку на поле программы.")}
        </p>
      </div>
      {shot.progress && <Working progress={shot.progress} onStop={shot.stop} />}
      {isHalted && (
        <button type="button" onClick={onGoOn}>
          <Play />
          {say("Go on", "Продолжить")}
        </button>
      )}
      {children}
    </div>
  );
}

/** Every shot, from the latest. */
export function Log({ turns }: { turns: readonly Turn[] }): JSX.Element {
  if (turns.length === 0) return <p class="muted">{say("None yet.", "Пока не было.")}</p>;
  const lines = turns.map(({ isPlayers, isHit, news }) => (
    <li key={news.en} class={isPlayers ? undefined : "muted"}>
      {isHit ? <Flame class="hit" /> : <Waves />}
      {tell(news)}
    </li>
  ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ol class="shots" tabIndex={0} aria-label={say("Shots", "Выстрелы")}>
      {lines.toReversed()}
    </ol>
  );
}
