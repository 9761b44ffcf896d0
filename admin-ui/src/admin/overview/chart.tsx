import { BarElement, CategoryScale, Chart, type ChartOptions, LinearScale, Tooltip } from "chart.js";
import { type ReactNode, useSyncExternalStore } from "react";
import { Bar } from "react-chartjs-2";
import { navigate } from "../../shell/navigate.ts";
import { type Activity, bucketLabel, callsHref, SERIES } from "./activity.ts";

Chart.register(BarElement, CategoryScale, LinearScale, Tooltip);

function onSchemeChange(redraw: () => void): () => void {
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", redraw);
  return () => scheme.removeEventListener("change", redraw);
}

/** A canvas cannot use the style sheet's variables, so it is given their values. */
const token = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

export default function CallsChart({ activity: { buckets, span } }: { activity: Activity }): ReactNode {
  const muted = useSyncExternalStore(onSchemeChange, () => token("muted"));
  const font = { family: token("font"), size: 12 };
  const axis = { stacked: true, border: { display: false } };
  const options: ChartOptions<"bar"> = {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: "index", intersect: false },
    scales: {
      x: { ...axis, grid: { display: false }, ticks: { color: muted, font, maxRotation: 0, maxTicksLimit: 8 } },
      y: {
        ...axis,
        grid: { color: token("line"), drawTicks: false },
        ticks: { color: muted, font, padding: 8, precision: 0, maxTicksLimit: 5 },
      },
    },
    plugins: {
      tooltip: {
        titleFont: font,
        bodyFont: font,
        padding: 10,
        boxPadding: 4,
        boxWidth: 8,
        boxHeight: 8,
        multiKeyBackground: "transparent",
      },
    },
    onClick(_event, [bar]) {
      const bucket = bar && buckets[bar.index];
      if (bucket) navigate(callsHref(bucket));
    },
  };
  const datasets = SERIES.map(({ id, label }) => ({
    label,
    data: buckets.map((bucket) => bucket[id]),
    backgroundColor: token(`chart-${id}`),
    borderRadius: 2,
    maxBarThickness: 56,
    categoryPercentage: 0.82,
  }));
  return (
    <Bar
      aria-label="Calls over time. The same figures follow as a table."
      options={options}
      data={{ labels: buckets.map((bucket) => bucketLabel(span, bucket)), datasets }}
    />
  );
}
