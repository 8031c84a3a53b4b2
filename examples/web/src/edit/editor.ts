/** The text editor. Every change to a draft goes through it, so its undo covers painting too. */
import * as commands from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { computed, effect, signal } from "@preact/signals";
import { notice } from "../page/notice";
import type { Change } from "../text/changes";
import { draftId, draftText, LONGEST_TEXT, TOO_LONG, writeDraft } from "./drafts";
import { type Facts, type Problem, reviewOf } from "./review";

const language = StreamLanguage.define({
  token(stream) {
    if (stream.match(/\/\/.*/)) return "comment";
    if (stream.sol() && stream.match(/[\w -]+:/)) return "keyword";
    if (stream.match(/\d+/)) return "number";
    if (stream.match(/[._]/)) return "punctuation";
    if (!stream.match(/\w+/)) stream.next();
    return null;
  },
});

const colors = HighlightStyle.define([
  { tag: tags.comment, color: "#74c9a0" },
  { tag: tags.keyword, color: "var(--sky)" },
  { tag: tags.number, color: "var(--gold)" },
  { tag: tags.punctuation, color: "#8a84c4" },
]);

export const history = signal({ canUndo: false, canRedo: false });

const extensions = [
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  commands.history(),
  keymap.of([...commands.defaultKeymap, ...commands.historyKeymap]),
  language,
  syntaxHighlighting(colors),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Level text" }),
  EditorState.changeFilter.of(({ newDoc }) => {
    if (newDoc.length <= LONGEST_TEXT) return true;
    notice.value = { text: `Cannot add that: ${TOO_LONG}`, isFailure: true };
    return false;
  }),
  EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged) writeDraft(state.doc.toString());
    history.value = {
      canUndo: commands.undoDepth(state) > 0,
      canRedo: commands.redoDepth(state) > 0,
    };
  }),
];

export const editor = new EditorView();

let lastFacts: Facts | undefined;

export const review = computed(() => {
  const latest = reviewOf(draftText.value, lastFacts);
  lastFacts = latest.facts;
  return latest;
});

/** Makes the changes as one step of undo. */
export function change(changes: Change[]): void {
  if (changes.length === 0) return;
  editor.dispatch({ changes, annotations: commands.isolateHistory.of("full") });
}

export const undo = () => commands.undo(editor);
export const redo = () => commands.redo(editor);

export function showProblem({ from, to }: Problem): void {
  editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  editor.focus();
}

/** Each draft keeps its undo history while another is shown. */
const states = new Map<string, EditorState>();
let shownId = "";

effect(() => {
  const [id, doc] = [draftId.value, draftText.value];
  if (id !== shownId) {
    states.set(shownId, editor.state);
    editor.setState(states.get(id) ?? EditorState.create({ doc, extensions }));
    shownId = id;
  }
  // The two differ when another tab has changed the draft.
  if (editor.state.doc.toString() !== doc) {
    change([{ from: 0, to: editor.state.doc.length, insert: doc }]);
  }
  editor.dispatch(setDiagnostics(editor.state, review.value.problems));
});
