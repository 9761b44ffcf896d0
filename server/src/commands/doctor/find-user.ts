import { and, type Db, eq, ne, users } from "@picket/db";
import { RequestError } from "../../platform/request-error.ts";

/** The id of the person whom `--user` names. */
export async function findUser(db: Db, email: string): Promise<string> {
  const [user] = await db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.email, email), ne(users.status, "deleted")));
  if (user) return user.id;
  throw new RequestError("not_found", `${email} is not in the directory. Give the person's primary address.`);
}
