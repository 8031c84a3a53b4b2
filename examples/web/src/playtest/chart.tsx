/** The win rate against the move limit, in a band that shows its interval. */
import {
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import { useEffect, useRef } from "preact/hooks";
import type { Rate, Survey } from "./survey";

Chart.register(Filler, LinearScale, LineController, LineElement, PointElement, Tooltip);
Object.assign(Chart.defaults, { color: "#b3aee6", borderColor: "#ffffff18" });
Chart.defaults.font.family = "Lato, sans-serif";

export const percent = (share: number) => `${Math.round(share * 100)}%`;

function createChart(canvas: HTMLCanvasElement): Chart<"line"> {
  const axis = (text: string) =>
    ({ type: "linear", min: 0, title: { display: true, text } }) as const;
  return new Chart(canvas, {
    type: "line",
    data: { datasets: [] },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      elements: { point: { radius: 0, hoverRadius: 0 } },
      scales: {
        x: { ...axis("Move limit"), suggestedMax: 10, ticks: { precision: 0 } },
        y: {
          ...axis("Win rate"),
          max: 1,
          ticks: { stepSize: 0.25, callback: (share) => percent(Number(share)) },
        },
      },
      plugins: {
        tooltip: {
          displayColors: false,
          callbacks: {
            title: ([point]) => `${point?.label} moves`,
            label: ({ dataset, parsed }) => `${dataset.label} ${percent(parsed.y ?? 0)}`,
          },
        },
      },
    },
  });
}

export function LimitChart({ survey: { curve, suggestion } }: { survey: Survey }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<"line">>(null);
  useEffect(() => {
    chart.current = createChart(canvas.current!);
    return () => chart.current?.destroy();
  }, []);

  const words = curve.map(({ limit, rate }) => `${percent(rate)} at ${limit}`).join(", ");
  useEffect(() => {
    const line = (figure: keyof Rate) =>
      curve.map((point) => ({ x: point.limit, y: point[figure] }));
    const isSuggested = curve.map(({ limit }) => limit === suggestion?.moveLimit);
    chart.current!.data.datasets = [
      {
        label: "Wins",
        data: line("rate"),
        borderColor: "#4cc3ff",
        pointRadius: isSuggested.map((is) => (is ? 6 : 2)),
        pointBackgroundColor: isSuggested.map((is) => (is ? "#ffc93c" : "#4cc3ff")),
        pointBorderWidth: 0,
      },
      { label: "At least", data: line("low"), borderWidth: 0 },
      {
        label: "At most",
        data: line("high"),
        borderWidth: 0,
        fill: "-1",
        backgroundColor: "#4cc3ff30",
      },
    ];
    chart.current!.update();
  }, [words, suggestion?.moveLimit]);

  return (
    <div class="chart">
      <canvas ref={canvas} role="img" aria-label={`Win rate against move limit: ${words}`} />
    </div>
  );
}
