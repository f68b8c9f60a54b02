import type { VNode } from "preact";
import "./bars.css";

export interface BarRow {
  readonly name: string;
  /** How much of the bar is filled, from 0 to 1. */
  readonly share: number;
  readonly figure: string;
}

/** A bar chart that a screen reader finds as a plain table. */
export function Bars(props: { readonly title: string; readonly rows: readonly BarRow[] }): VNode {
  return (
    <table class="bars">
      <caption>{props.title}</caption>
      <tbody>
        {props.rows.map(({ name, share, figure }) => (
          <tr key={name}>
            <th scope="row">
              <span class="name">{name}</span>
            </th>
            <td>
              <span class="track">
                <span style={{ width: `${share * 100}%` }} />
              </span>
              <span class="figure">{figure}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
