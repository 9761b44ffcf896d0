import { Ellipsis, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from "react-aria-components/Menu";
import { Button } from "./button.tsx";

export interface Command {
  label: string;
  icon: LucideIcon;
  danger?: boolean;
  run(): void;
}

/** `children` is the button that opens it. A command that is false is left out. */
export function Menu({ commands, children }: { commands: (Command | false)[]; children: ReactNode }): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement="bottom end" offset={4}>
        <AriaMenu>
          {commands
            .filter((command) => command !== false)
            .map(({ label, icon: Icon, danger, run }) => (
              <MenuItem key={label} className={danger ? "item danger" : "item"} textValue={label} onAction={run}>
                <Icon />
                {label}
              </MenuItem>
            ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

export function MoreMenu({ about, commands }: { about: string; commands: (Command | false)[] }): ReactNode {
  return (
    <Menu commands={commands}>
      <Button variant="quiet" icon={Ellipsis} aria-label={`Actions for ${about}`} />
    </Menu>
  );
}
