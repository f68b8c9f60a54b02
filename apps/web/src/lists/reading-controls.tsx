import { ENCODINGS, MENDS, ROLES, type Role, SPLITS } from "@hangman/lists/types";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { Checkbox } from "../ui/checkbox.tsx";
import { Select } from "../ui/fields.tsx";
import type { ListPreview, Wishes } from "../workers/list-reader.ts";

export interface ReadingProps {
  readonly list: ListPreview;
  readonly wishes: Wishes;
  readonly onWish: (changes: Wishes) => void;
}

function Grid({ list, wishes, onWish }: ReadingProps): VNode {
  const { firstRows: rows, rowCount } = list;
  const columns = wishes.columns ?? list.columns;
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const used = [...Array(width).keys()].filter((column) => rows.some(({ cells }) => cells[column]));
  const withRole = (column: number, role: Role): Role[] =>
    Array.from({ length: Math.max(width, columns.length) }, (_, at) =>
      at === column ? role : (columns[at] ?? "skip"),
    );
  return (
    <div class="scroller list-grid">
      <table aria-label={say("preview-rows")}>
        <thead>
          <tr>
            <th>{say("preview-use")}</th>
            {used.map((column, place) => (
              <th key={column}>
                <Select
                  label={say("preview-column", { number: place + 1 })}
                  value={columns[column] ?? "skip"}
                  options={ROLES.map((role) => [role, say("preview-role", { role })])}
                  onChange={(role) => onWish({ columns: withRole(column, role) })}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ at, key, cells, isTicked, isHeader }) => (
            <tr key={at} class={isTicked && !isHeader ? undefined : "unused"}>
              <td>
                <input
                  type="checkbox"
                  aria-label={say("preview-use-row", { text: cells.find(Boolean) ?? "" })}
                  checked={!isHeader && (wishes.ticks?.[key] ?? isTicked)}
                  disabled={isHeader && list.isFixed}
                  onChange={({ currentTarget: { checked } }) =>
                    onWish(
                      isHeader ? { header: false } : { ticks: { ...wishes.ticks, [key]: checked } },
                    )
                  }
                />
              </td>
              {used.map((column) => (
                <td key={column}>{cells[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rowCount > rows.length && (
        <small>{say("new-list-more", { count: rowCount - rows.length })}</small>
      )}
    </div>
  );
}

/** The file as a grid, and every way to overrule how it is read. */
export function ReadingControls(props: ReadingProps): VNode {
  const { list, wishes, onWish } = props;
  // Roles belong to the columns that they were chosen for.
  const anew = { columns: undefined, header: undefined, odd: undefined };
  return (
    <>
      {list.sheets.length > 1 && (
        <Select
          label={say("preview-sheet")}
          value={list.sheet}
          options={list.sheets.map((name) => [name, name])}
          onChange={(sheet) => onWish({ ...anew, sheet })}
        />
      )}
      {list.encoding && (
        <Select
          label={say("preview-encoding")}
          value={list.encoding}
          options={[...new Set([...ENCODINGS, list.encoding])].map((name) => [name, name])}
          onChange={(encoding) => onWish({ encoding })}
        />
      )}
      {list.split && (
        <Select
          label={say("preview-split")}
          value={wishes.split ?? list.split}
          options={SPLITS.map((split) => [split, say("preview-split-name", { split })])}
          onChange={(split) => onWish({ ...anew, split })}
        />
      )}
      {wishes.odd && (
        <Select
          label={say("preview-odd")}
          value={wishes.odd}
          options={MENDS.map((way) => [way, say("way-name", { way, name: "" })])}
          onChange={(odd) => onWish({ odd })}
        />
      )}
      {!list.isFixed && (
        <Checkbox
          label={say("preview-header")}
          checked={wishes.header ?? list.hasHeader}
          onChange={(header) => onWish({ header })}
        />
      )}
      <Grid {...props} />
    </>
  );
}
