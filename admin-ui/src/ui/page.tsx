import type { ReactNode } from "react";

interface Headed {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

function Heading({ description, actions, children }: Omit<Headed, "title">): ReactNode {
  return (
    <div className="heading">
      <div>
        {children}
        {description && <p>{description}</p>}
      </div>
      {actions && <div className="row wrap">{actions}</div>}
    </div>
  );
}

export function Page({ title, children, ...heading }: Headed): ReactNode {
  return (
    <div className="page">
      <title>{`${title} · Picket`}</title>
      <Heading {...heading}>
        <h1>
          <bdi>{title}</bdi>
        </h1>
      </Heading>
      {children}
    </div>
  );
}

export function Section({ title, children, ...heading }: Headed): ReactNode {
  return (
    <section className="stack" aria-label={title}>
      <Heading {...heading}>
        <h2>{title}</h2>
      </Heading>
      {children}
    </section>
  );
}

/** Labelled values. One that is null or false is left out. */
export function Facts({ items }: { items: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(items).flatMap(([label, value]) =>
        value === null || value === undefined || value === false
          ? []
          : [<dt key={label}>{label}</dt>, <dd key={`${label} value`}>{value}</dd>],
      )}
    </dl>
  );
}
