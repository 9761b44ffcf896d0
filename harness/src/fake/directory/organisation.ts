import type { admin_directory_v1 as sdk } from "googleapis/build/src/apis/admin/directory_v1.js";
import { ApiError } from "../http/api-error.ts";
import type { ApiContext, ApiRoute } from "../http/api-method.ts";
import type { OrgUnit } from "../state/state.ts";
import { customerOf, directoryMethod, unlessEmpty } from "./method.ts";
import { customerMasks, domainListMasks, orgUnitListMasks, orgUnitMasks } from "./shapes.ts";

function orgUnitResource({ store: { people } }: ApiContext, { id, name, parentId }: OrgUnit): sdk.Schema$OrgUnit {
  return {
    kind: "admin#directory#orgUnit",
    name,
    orgUnitId: id,
    orgUnitPath: people.pathOf(id),
    parentOrgUnitId: parentId,
    parentOrgUnitPath: parentId && people.pathOf(parentId),
  };
}

function orgUnitAt({ store }: ApiContext, key: string): OrgUnit {
  const unit = store.people.orgUnit(key.startsWith("id:") ? key : key.replace(/^\/*/, "/"));
  if (!unit) throw new ApiError("notFound", { message: "Org unit not found" });
  return unit;
}

export const organisationRoutes: ApiRoute[] = [
  directoryMethod(["orgunit"], {
    kind: "directory.orgunits.list",
    path: "customer/:customer/orgunits",
    parameters: "orgUnitPath type",
    masks: orgUnitListMasks,
    answer(context) {
      const { query, store } = context;
      const type = query.get("type") ?? "children";
      if (!["children", "all", "allIncludingParent"].includes(type))
        throw new ApiError("invalid", { location: "type" });
      const top = orgUnitAt(context, query.get("orgUnitPath") ?? "/");
      const below = store.people.pathOf(top.id).replace(/\/?$/, "/");
      const units = [...store.state.orgUnits.values()].filter((unit) => {
        if (unit === top) return type === "allIncludingParent";
        return type === "children" ? unit.parentId === top.id : store.people.pathOf(unit.id).startsWith(below);
      });
      // No order is promised, so children come before their parents.
      const organizationUnits = unlessEmpty(units.reverse().map((unit) => orgUnitResource(context, unit)));
      return context.send({ kind: "admin#directory#org_units", organizationUnits } satisfies sdk.Schema$OrgUnits);
    },
  }),
  directoryMethod(["orgunit"], {
    kind: "directory.orgunits.get",
    path: "customer/:customer/orgunits/:path+",
    parameters: "",
    masks: orgUnitMasks,
    answer(context) {
      // Google reads a `+` in this path as a space.
      const unit = orgUnitAt(context, (context.params.path ?? "").replaceAll("+", " "));
      return context.send(orgUnitResource(context, unit));
    },
  }),
  directoryMethod(["domain"], {
    kind: "directory.domains.list",
    path: "customer/:customer/domains",
    parameters: "",
    masks: domainListMasks,
    answer({ store, send }) {
      const domains = store.state.domains.map(
        (domainName, index): sdk.Schema$Domains => ({
          kind: "admin#directory#domain",
          domainName,
          isPrimary: index === 0,
          verified: true,
        }),
      );
      return send({ kind: "admin#directory#domains", domains } satisfies sdk.Schema$Domains2);
    },
  }),
  directoryMethod(["customer"], {
    kind: "directory.customers.get",
    path: "customers/:customer",
    parameters: "",
    masks: customerMasks,
    answer(context) {
      const [id, customerDomain] = [customerOf(context), context.store.state.domains[0]];
      return context.send({ kind: "admin#directory#customer", id, customerDomain } satisfies sdk.Schema$Customer);
    },
  }),
];
