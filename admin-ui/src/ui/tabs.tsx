import type { ReactNode } from "react";
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from "react-aria-components/Tabs";
import { useUrlState } from "../shell/use-url-state.ts";

interface TabsProps {
  label: string;
  /** A tab that is false is left out. */
  tabs: ({ id: string; label: string; content: ReactNode } | false)[];
}

/** The open tab is kept in the URL, as `tab`. */
export function Tabs({ label, tabs }: TabsProps): ReactNode {
  const [url, setUrl] = useUrlState();
  const shown = tabs.filter((tab) => tab !== false);
  const open = shown.find(({ id }) => id === url.tab) ?? shown[0];
  return (
    <AriaTabs className="stack" selectedKey={open?.id} onSelectionChange={(tab) => setUrl({ tab: String(tab) })}>
      <TabList aria-label={label} className="tabs">
        {shown.map((tab) => (
          <Tab key={tab.id} id={tab.id}>
            {tab.label}
          </Tab>
        ))}
      </TabList>
      {shown.map((tab) => (
        <TabPanel key={tab.id} id={tab.id} className="stack">
          {tab.content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
