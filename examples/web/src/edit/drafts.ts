/** The designer's drafts. Whatever is opened becomes another, so nothing is ever written over. */
import { computed, signal } from "@preact/signals";
import { keep, onKeptElsewhere, recall, recallAll } from "../page/storage";
import STARTER from "./starter.txt?raw";

export const LONGEST_TEXT = 250_000;
export const TOO_LONG = `a level here may have up to ${LONGEST_TEXT.toLocaleString("en")} characters`;

const FOLDER = "draft/";

/** The texts by their ids, with the oldest first. */
export const drafts = signal(recallAll(FOLDER));
export const draftId = signal(recall("open-draft") ?? "");
export const draftText = computed(() => drafts.value.get(draftId.value) ?? "");

function note(id: string, text: string): void {
  drafts.value = new Map(drafts.value).set(id, text);
}

export function writeDraft(text: string): void {
  note(draftId.value, text);
  keep(FOLDER + draftId.value, text);
}

export function switchDraft(id: string): void {
  draftId.value = id;
  keep("open-draft", id);
}

export function addDraft(text = STARTER): void {
  const id = `${Date.now()}-${Math.random()}`;
  note(id, text);
  keep(FOLDER + id, text);
  switchDraft(id);
}

/** Opens a text from elsewhere, or goes to the draft that has it already. */
export function openDraft(given: string): void {
  const text = given.replace(/\r\n?/g, "\n");
  if (text.length > LONGEST_TEXT) throw new Error(TOO_LONG);
  if (text.includes("\0"))
    throw new Error("it is not text; save it as plain text or CSV, in UTF-8");
  if (text.trim() === "") throw new Error("it is empty");
  const same = [...drafts.value].find(([, draft]) => draft === text);
  if (same) switchDraft(same[0]);
  else addDraft(text);
}

function openAnyDraft(): void {
  const newest = [...drafts.value.keys()].at(-1);
  if (newest) switchDraft(newest);
  else addDraft();
}

export function deleteDraft(): void {
  keep(FOLDER + draftId.value, null);
  drafts.value = new Map([...drafts.value].filter(([id]) => id !== draftId.value));
  openAnyDraft();
}

// Two tabs follow each other, so that neither saves an old text over the other's work.
onKeptElsewhere(FOLDER, note);
if (!drafts.value.has(draftId.value)) openAnyDraft();
