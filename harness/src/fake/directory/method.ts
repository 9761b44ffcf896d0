import { customerIdOf } from "../../world/ids.ts";
import { ApiError } from "../http/api-error.ts";
import { type ApiContext, type ApiMethod, type ApiRoute, apiMethod } from "../http/api-method.ts";

export const customerOf = ({ store }: ApiContext): string => customerIdOf(store.state.domains[0] ?? "");

export const notFound = (key: string): ApiError => new ApiError("notFound", { message: `Resource Not Found: ${key}` });

/** The Admin SDK leaves out a list that is empty. */
export const unlessEmpty = <Item>(items: Item[] | undefined): Item[] | undefined => (items?.length ? items : undefined);

/** The domain that a list is narrowed to, if any. One of `customer` and `domain` is required. */
export function listedDomain({ query, store }: ApiContext): string | undefined {
  const domain = query.get("domain")?.toLowerCase();
  if (!domain && !query.has("customer")) throw new ApiError("badRequest");
  if (domain && !store.state.domains.includes(domain)) throw new ApiError("notFound", { message: "Domain not found." });
  if (query.has("query")) throw new ApiError("notImplemented", { message: "The fake Google has no directory search." });
  return domain;
}

/** A read that only an admin may make, under the scope of any of `resources`. */
export function directoryMethod(resources: string[], api: Omit<ApiMethod, "scopes" | "method">): ApiRoute {
  return apiMethod({
    ...api,
    method: "GET",
    path: `/admin/directory/v1/${api.path}`,
    scopes: resources.flatMap((name) => [`admin.directory.${name}`, `admin.directory.${name}.readonly`]),
    answer(context) {
      if (!context.account.admin) throw new ApiError("forbidden");
      const customer = context.params.customer ?? context.query.get("customer") ?? "my_customer";
      if (customer !== "my_customer" && customer !== customerOf(context)) throw new ApiError("badRequest");
      return api.answer(context);
    },
  });
}
