/** The one place where the page tells of a failure, or of something done out of sight. */
import { signal } from "@preact/signals";

export const notice = signal<{ text: string; isFailure?: boolean } | null>(null);

/** Runs `work`. If that fails, it shows "Cannot `purpose`" with the cause. */
export async function attempt(purpose: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    notice.value = { text: `Cannot ${purpose}: ${cause}`, isFailure: true };
  }
}

export function Notice() {
  return (
    <div role="alert">
      {notice.value && (
        <p class={notice.value.isFailure ? "notice failure" : "notice"}>
          <span>{notice.value.text}</span>
          <button onClick={() => (notice.value = null)}>Dismiss</button>
        </p>
      )}
    </div>
  );
}
