import { render } from "preact";
import "./styles/theme.css";
import "./styles/elements.css";
import "./styles/layout.css";
import { App } from "./shell/App";

render(<App />, document.body);
