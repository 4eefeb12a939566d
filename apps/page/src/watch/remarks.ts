import type { Cell, Message } from "../engine/values";
import { changesOfBoard, changesOfGroup } from "./changes";
import { type Film, type Moment, wrapsRound } from "./film";
import type { Look } from "./trace";

/** A few words on what a step did, with the code that they are about. */
export interface Remark {
  readonly words: Message;
  readonly code: string;
  readonly isWarning?: boolean;
}

const mostListed = 4;

function listed(items: readonly string[]): string {
  return items.slice(0, mostListed).join(", ") + (items.length > mostListed ? ", …" : "");
}

function subscript(name: string, indices: readonly number[]): string {
  return name + indices.map((index) => `[${index}]`).join("");
}

function pair([row, column]: Cell | readonly number[]): string {
  return `(${row}, ${column})`;
}

function quoted(text: string | undefined): string {
  return text && /^(-?\d[\d.]*|True|False|None|inf)$/.test(text) ? text : `'${text?.trim() ?? ""}'`;
}

function warningOf(look: Look, { before }: Moment): Remark[] {
  const { board, asked, reached } = look;
  if (board === null) return [];
  if (reached && wrapsRound(look)) {
    const words = {
      en: "A negative index wraps round to the far side:",
      ru: "Отрицательный индекс ведёт на другой край:",
    };
    const code = `${subscript(board, asked)} → ${subscript(board, reached)}`;
    return [{ words, code, isWarning: true }];
  }
  if (reached) return [];
  const { rows = [], isCropped } = before.boards.get(board) ?? {};
  const isRow = rows.at(asked[0] ?? 0) === undefined;
  const length = isRow ? rows.length : rows.at(asked[0] ?? 0)?.length;
  const measure = isRow ? board : subscript(board, asked.slice(0, 1));
  const code = subscript(board, asked) + (isCropped ? "" : `, len(${measure}) = ${length}`);
  return [{ words: { en: "Off the board:", ru: "За краем поля:" }, code, isWarning: true }];
}

function remark(en: string, ru: string, items: readonly string[]): Remark[] {
  return items.length > 0 ? [{ words: { en, ru }, code: listed(items) }] : [];
}

function callRemarks({ step, after }: Moment): Remark[] {
  const called = step.entered.length > 0 && after.calls.length > 1 ? step.entered.slice(-1) : [];
  const returned = step.returned === undefined ? [] : [step.returned];
  return [...remark("Enters", "Входит в", called), ...remark("Returns", "Возвращает", returned)];
}

function lookRemarks(moment: Moment): Remark[] {
  const written = (name: string): string[] =>
    changesOfBoard(moment, name).map(({ cell }) => subscript(name, cell));
  const items = moment.step.looks.flatMap(({ board, reached }) => {
    if (reached?.length !== 2) return [];
    if (board === null) return [pair(reached)];
    const value = moment.before.boards.get(board)?.rows[reached[0] ?? 0]?.[reached[1] ?? 0];
    const code = subscript(board, reached);
    if (written(board).includes(code)) return [];
    return [value === undefined ? code : `${code} = ${quoted(value)}`];
  });
  return remark("Looks at", "Смотрит на", items);
}

function changeRemarks(film: Film, moment: Moment): Remark[] {
  const cells = [...film.boards.keys()].flatMap((name) =>
    changesOfBoard(moment, name).map(
      ({ cell, from, to }) => `${subscript(name, cell)}: ${quoted(from)} → ${quoted(to)}`,
    ),
  );
  const groups = film.groups.flatMap((name) => {
    const changes = changesOfGroup(moment, name);
    const pairs = (isGone: boolean): string[] =>
      changes.filter((change) => change.isGone === isGone).map(({ cell }) => pair(cell));
    return [
      ...remark(`Takes from ${name}`, `Убирает из ${name}`, pairs(true)),
      ...remark(`Puts in ${name}`, `Кладёт в ${name}`, pairs(false)),
    ];
  });
  return [...remark("Changes", "Меняет", cells), ...groups];
}

/** Warnings come first. */
export function remarksOn(film: Film, moment: Moment): Remark[] {
  const { looks, printed } = moment.step;
  return [
    ...looks.flatMap((look) => warningOf(look, moment)).slice(0, 2),
    ...callRemarks(moment),
    ...lookRemarks(moment),
    ...changeRemarks(film, moment),
    ...remark("Prints", "Выводит", printed.split("\n").filter(Boolean)),
  ];
}
