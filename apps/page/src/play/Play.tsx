import type { JSX } from "preact";
import { linkTo } from "../shell/route";
import { Screen } from "../ui/Screen";
import { LinkTabs } from "../ui/Tabs";
import { say } from "../words";
import { Adviser } from "./adviser/Adviser";
import { Battleship } from "./battleship/Battleship";
import { Fifteen } from "./fifteen/Fifteen";
import "./play.css";

export function Play({ path }: { path: readonly string[] }): JSX.Element {
  const games = [
    {
      id: "battleship",
      View: Battleship,
      name: say("Battleship", "Морской бой"),
      lead: say(
        "You shoot first, and a hit earns another shot.",
        "Вы стреляете первым; после попадания стреляют снова.",
      ),
    },
    {
      id: "adviser",
      View: Adviser,
      name: say("Adviser", "Советник"),
      lead: say(
        "Report your shots in Battleship on paper, and see where to aim next.",
        "Подскажет, куда стрелять в морском бою на бумаге.",
      ),
    },
    {
      id: "fifteen",
      View: Fifteen,
      name: say("Fifteen", "Пятнашки"),
      lead: say(
        "Put the tiles in order. Press a tile, or use the arrow keys.",
        "Расставьте фишки по порядку. Нажимайте на фишки или на стрелки.",
      ),
    },
  ] as const;
  const game = games.find(({ id }) => id === path[0]) ?? games[0];
  const links = games.map(({ id, name }) => ({
    href: linkTo("play", id),
    name,
    isCurrent: id === game.id,
  }));
  return (
    <div class="play">
      <Screen
        title={game.name}
        lead={game.lead}
        aside={<LinkTabs label={say("Games", "Игры")} links={links} />}
      >
        <game.View />
      </Screen>
    </div>
  );
}
