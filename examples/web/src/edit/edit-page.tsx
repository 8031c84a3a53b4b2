import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { address, goTo, redirect } from "../page/address";
import { OpenButton } from "../page/files";
import { useKeys } from "../page/keys";
import { attempt } from "../page/notice";
import { CAMPAIGN, titleOf } from "../play/levels";
import { playLevel } from "../play/session";
import { Playtest } from "../playtest/playtest";
import { Canvas } from "./canvas";
import {
  addDraft,
  deleteDraft,
  draftId,
  drafts,
  draftText,
  openDraft,
  switchDraft,
} from "./drafts";
import "./edit.css";
import { change, editor, history, redo, review, showProblem, undo } from "./editor";
import { copyLink, openFile, openLink, openPasted, saveFile } from "./exchange";

/** Opens a level that comes in the address, is dropped on the page, or is pasted outside the text. */
function useArrivals(): void {
  useEffect(() => {
    const code = /^level=(.*)/.exec(address.value)?.[1];
    if (code === undefined) return;
    redirect("edit");
    openLink(code);
  }, [address.value]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const takeFile = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") [...event.dataTransfer.files].forEach(openFile);
    };
    const takePaste = ({ clipboardData }: ClipboardEvent) => {
      if (document.activeElement?.closest("input, .cm-editor")) return;
      openPasted(clipboardData?.getData("text/plain"));
    };
    addEventListener("dragover", takeFile, options);
    addEventListener("drop", takeFile, options);
    addEventListener("paste", takePaste, options);
    return () => listening.abort();
  }, []);
}

function DraftList() {
  function choose(value: string) {
    if (drafts.value.has(value)) switchDraft(value);
    else openDraft(CAMPAIGN[Number(value)]!);
  }
  return (
    <select
      aria-label="Draft"
      value={draftId.value}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <optgroup label="Your drafts">
        {[...drafts.value].map(([id, text], index) => (
          <option key={id} value={id}>
            {index + 1}. {titleOf(text)}
          </option>
        ))}
      </optgroup>
      <optgroup label="Start from the campaign">
        {CAMPAIGN.map((text, index) => (
          <option key={index} value={index}>
            {titleOf(text)}
          </option>
        ))}
      </optgroup>
    </select>
  );
}

function Toolbar() {
  const play = () =>
    void attempt("play this level", () => {
      playLevel("match3", draftText.value);
      goTo("match3");
    });
  const askToDelete = () =>
    confirm(`Delete "${titleOf(draftText.value)}" for good?`) && deleteDraft();
  return (
    <div class="row toolbar">
      <DraftList />
      <button onClick={() => addDraft()}>New</button>
      <OpenButton onFile={openFile}>Open</OpenButton>
      {isSecureContext && <button onClick={() => openPasted()}>Paste</button>}
      <button onClick={saveFile}>Save</button>
      <button onClick={copyLink}>Copy link</button>
      <button onClick={askToDelete}>Delete</button>
      <button onClick={undo} disabled={!history.value.canUndo}>
        Undo
      </button>
      <button onClick={redo} disabled={!history.value.canRedo}>
        Redo
      </button>
      <button class="primary" onClick={play} disabled={!review.value.loads}>
        Play
      </button>
    </div>
  );
}

function Problems() {
  const { problems, loads } = review.value;
  const lineOf = (place: number) => draftText.value.slice(0, place).split("\n").length;
  const labels = { error: loads ? "Cannot be won" : "Mistake", warning: "Warning" };
  return (
    <div class="panel problems" role="status">
      {problems.length === 0 && <p class="muted">The level loads, and its check finds nothing.</p>}
      {problems.map((problem, index) => (
        <button key={index} class={problem.severity} onClick={() => showProblem(problem)}>
          <b>{`${labels[problem.severity]}, line ${lineOf(problem.from)}:`}</b> {problem.message}
        </button>
      ))}
    </div>
  );
}

export function EditPage() {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(editor.dom), []);
  useKeys({ "ctrl+z": undo, "ctrl+y": redo, "ctrl+shift+z": redo });
  useArrivals();
  return (
    <main class="workshop">
      <Toolbar />
      <Canvas />
      <div class="stack writing">
        <div ref={holder} class="text" />
        <Problems />
      </div>
      <Playtest text={review.value.loads ? draftText.value : null} onApply={change} />
    </main>
  );
}
