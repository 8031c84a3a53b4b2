/** Runs one survey off the page's thread. The page cancels it by ending the worker. */
import { type Question, runSurvey, type Survey } from "./survey";

const REPORT_EVERY_MS = 100;

onmessage = ({ data: question }: MessageEvent<Question>) => {
  let due = 0;
  try {
    runSurvey(question, (survey) => {
      if (survey.progress && performance.now() < due) return;
      due = performance.now() + REPORT_EVERY_MS;
      postMessage(survey);
    });
  } catch (error) {
    postMessage({ bots: [], curve: [], failure: String(error) } satisfies Survey);
  }
};
