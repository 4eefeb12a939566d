import type { JSX } from "preact";
import { StorageNotice } from "../../storage/StorageNotice";
import { Battle } from "./Battle";
import { duel, storedDuel } from "./duel";
import { Placing } from "./Placing";

export function Battleship(): JSX.Element {
  const { saved, isGivenUp } = duel.value;
  return (
    <>
      <StorageNotice stored={storedDuel} />
      {saved ? <Battle saved={saved} isGivenUp={isGivenUp} /> : <Placing />}
    </>
  );
}
