// An alert's text goes to a chat, where <users/all> mentions and any web address links. So it is made of Picket's own
// words, numbers and people's addresses. The names of files, agents and tokens, and even their ids, stay out of it.

/** Whatever a directory holds, only the characters of an ordinary address get through. */
export function safeEmail(email: string | null): string {
  return email && /^[\p{L}\p{N}][\p{L}\p{N}._'+-]*@[\p{L}\p{N}.-]+$/u.test(email) ? email : "someone";
}

export const adminNamed = (actor: string | null): string =>
  actor?.startsWith("token:") ? "an admin token" : safeEmail(actor);

export const files = (count: number): string => `${count.toLocaleString("en")} ${count === 1 ? "file" : "files"}`;
