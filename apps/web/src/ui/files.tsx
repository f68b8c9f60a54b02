import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** Takes files that are dropped anywhere on the page, which the browser would otherwise open. */
export function useDroppedFiles(take: (...files: File[]) => unknown): boolean {
  const [isOver, setIsOver] = useState(false);
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const types = ["dragover", "dragleave", "drop"] as const;
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setIsOver(event.type === "dragover");
      const { files } = event.dataTransfer;
      if (event.type === "drop" && files.length > 0) latest.current(...files);
    }
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, []);
  return isOver;
}

interface FilePickerProps {
  readonly label: string;
  readonly takesMany?: boolean;
  readonly onPick: (...files: File[]) => unknown;
}

export function FilePicker(props: FilePickerProps): VNode {
  function pick(event: Event): void {
    const input = event.currentTarget as HTMLInputElement;
    if (input.files?.length) props.onPick(...input.files);
    // So that picking the same file again is a change too.
    input.value = "";
  }
  return (
    <label class="button">
      {props.label}
      <input type="file" class="unseen" multiple={props.takesMany} onChange={pick} />
    </label>
  );
}
