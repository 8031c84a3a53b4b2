/** The page's frame, and which of its parts the address names. */
import { render } from "preact";
import { Fills } from "./board/shapes";
import { address } from "./page/address";
import { Notice } from "./page/notice";
import "./page/page.css";
import { PlayPage } from "./play/play-page";
import { ReplayPage } from "./play/replay-page";

const PAGES = {
  match3: { name: "Match-3", content: <PlayPage key="match3" kind="match3" /> },
  "2048": { name: "2048", content: <PlayPage key="2048" kind="2048" /> },
  mines: { name: "Minesweeper", content: <PlayPage key="mines" kind="mines" /> },
  replay: { name: "Replay", content: <ReplayPage /> },
};
const ORDER = ["match3", "2048", "mines", "replay"] as const;

function App() {
  const shown = ORDER.find((page) => page === address.value) ?? "match3";
  return (
    <>
      <Fills />
      <header>
        <b>
          grid<span>games</span>
        </b>
        <nav>
          {ORDER.map((page) => (
            <a key={page} href={`#${page}`} aria-current={page === shown}>
              {PAGES[page].name}
            </a>
          ))}
        </nav>
      </header>
      {PAGES[shown].content}
      <Notice />
    </>
  );
}

render(<App />, document.body);
