import { Code, Compass, Gamepad2, GraduationCap, Moon, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { say } from "../words";
import logoUrl from "./icon.svg";
import { chosenLanguage, chosenTheme, language, theme } from "./preferences";
import { linkTo } from "./route";

export type Section = "solve" | "explore" | "play" | "teach";

export function Header({ section }: { section: Section | undefined }): JSX.Element {
  const links = [
    { id: "solve", href: linkTo(), Icon: Code, name: say("Solve", "Решать") },
    { id: "explore", href: linkTo("explore"), Icon: Compass, name: say("Explore", "Исследовать") },
    { id: "play", href: linkTo("play"), Icon: Gamepad2, name: say("Play", "Играть") },
    { id: "teach", href: linkTo("teach"), Icon: GraduationCap, name: say("Teach", "Учителю") },
  ];
  const isDark = theme.value === "dark";
  const otherLanguage = language.value === "en" ? "ru" : "en";
  return (
    <header class="site-header">
      <a class="brand" href={linkTo()}>
        <img src={logoUrl} alt="" width={26} height={26} />
        gridlore
      </a>
      <nav class="sections" aria-label={say("Sections", "Разделы")}>
        {links.map(({ id, href, Icon, name }) => (
          <a key={id} href={href} aria-current={id === section ? "page" : undefined}>
            <Icon />
            {name}
          </a>
        ))}
      </nav>
      <button
        type="button"
        class="quiet"
        lang={otherLanguage}
        onClick={() => {
          chosenLanguage.value = otherLanguage;
        }}
      >
        {say("Русский", "English")}
      </button>
      <button
        type="button"
        class="quiet"
        aria-label={isDark ? say("Light theme", "Светлая тема") : say("Dark theme", "Тёмная тема")}
        onClick={() => {
          chosenTheme.value = isDark ? "light" : "dark";
        }}
      >
        {isDark ? <Sun /> : <Moon />}
      </button>
    </header>
  );
}
