import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Tag, TagGroup, TagList } from "react-aria-components/TagGroup";
import { Button } from "./button.tsx";
import type { Option } from "./choices.tsx";
import { Name } from "./text.tsx";

export function RemovableTags({
  label,
  tags,
  onRemove,
}: {
  label: string;
  tags: Option[];
  onRemove(id: string): void;
}): ReactNode {
  if (tags.length === 0) return null;
  return (
    <TagGroup aria-label={label} onRemove={([id]) => onRemove(String(id))}>
      <TagList className="tags" items={tags}>
        {(tag) => (
          <Tag className="tag" textValue={tag.label}>
            <Name>{tag.label}</Name>
            <Button slot="remove" variant="quiet" icon={X} />
          </Tag>
        )}
      </TagList>
    </TagGroup>
  );
}
