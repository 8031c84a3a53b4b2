/** The page's frame, and which of its parts the address names. */
import { useSignal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { useEffect } from "preact/hooks";
import { Fills } from "./board/shapes";
import { address } from "./page/address";
import { attempt, Notice } from "./page/notice";
import "./page/page.css";
import { PlayPage } from "./play/play-page";
import { ReplayPage } from "./play/replay-page";

/** The editor and its libraries are fetched only for those who open it. */
function LazyEditPage() {
  const page = useSignal<ComponentChildren>(null);
  useEffect(() => {
    void attempt("load the editor", async () => {
      const { EditPage } = await import("./edit/edit-page");
      page.value = <EditPage />;
    });
  }, []);
  return <>{page.value}</>;
}

const PAGES = {
  match3: { name: "Match-3", content: <PlayPage key="match3" kind="match3" /> },
  "2048": { name: "2048", content: <PlayPage key="2048" kind="2048" /> },
  mines: { name: "Minesweeper", content: <PlayPage key="mines" kind="mines" /> },
  edit: { name: "Editor", content: <LazyEditPage /> },
  replay: { name: "Replay", content: <ReplayPage /> },
};
const ORDER = ["match3", "2048", "mines", "replay", "edit"] as const;

function App() {
  const wanted = address.value.startsWith("level=") ? "edit" : address.value;
  const shown = ORDER.find((page) => page === wanted) ?? "match3";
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
