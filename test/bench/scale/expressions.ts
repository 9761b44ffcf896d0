import { DRIVES } from "./company.ts";

// SQL expressions that make up values inside Postgres, so that millions of rows never pass through Node.

export const list = (entries: string[]) => `(array['${entries.join("','")}'])`;
/** A whole number below `size`; a greater `skew` favours the first ones more. */
export const draw = (size: number, skew = 1) => `floor(power(random(), ${skew}) * ${size})::int`;
/** An index, by the shares at which each next one begins. */
export const share = (...starts: number[]) => `width_bucket(random(), '{${starts}}'::float8[])`;
export const json = (value: unknown) => `$json$${JSON.stringify(value)}$json$::json`;
export const userId = (n: string) => `'1' || lpad((${n}::bigint * 7919 % 1000003)::text, 20, '0')`;
export const fileId = (n: string) => `'1' || md5('file' || (${n}))`;
/** People use a few drives near their OU's, and a few partners. */
export const PLACE = `case source when 1 then 'example.com' when 2 then '0A' || lpad(((unit + ${draw(4, 2)}) % ${DRIVES})::text, 17, '0')
  when 3 then 'partner' || ${draw(300, 3)} || '.example' end`;
