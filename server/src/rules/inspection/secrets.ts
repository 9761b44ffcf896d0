import type { Recogniser } from "./recogniser.ts";

/** A token does not begin in the middle of a word, though it may follow an escape such as `\n` or `%3D`. */
const WORD_START = String.raw`(?<![A-Za-z\d](?<!\\[nrt]|%[\dA-F]{2}))`;

/** Manuals show where a token goes with a run of one letter, or with words. */
const isPlaceholder = (token: string): boolean => /x{12}|X{12}|your[_-]|YOUR[_-]/.test(token);

const token = (kind: string, ...shapes: RegExp[]): Recogniser => ({
  kind,
  place: "long word",
  shape: new RegExp(`${WORD_START}(?:${shapes.map(({ source }) => source).join("|")})`, "g"),
  confirm: (candidate) => !isPlaceholder(candidate.slice(0, 60)),
});

/** A variable, a blank to fill in, or the mark that an earlier read left. */
const STAND_IN =
  /^(?:\$?\{.*\}|\$\(.*\)|\$[A-Z_]+|<.*|\[\w+\]|\[redacted:|%s|%\w+%|\*+|x+|\.+|(?:your_?)?(?:password|pass|pwd|PASSWORD))$/;
const isPassword = (candidate: string): boolean => !STAND_IN.test(candidate);

const PART_BEFORE = /(?:[^\s)];|=[^;\n)]*; |jdbc:.*|\b(?:host|port|dbname|user|username)=[^\s,]+[ &])[a-z]+ ?= ?$/i;
const PART_AFTER = /^[; ] ?(?:server|host|data source|database|dbname|user ?id|uid)=/i;

const KEY_LABEL = "[A-Z\\d ]{0,30}PRIVATE KEY(?: BLOCK)?";

export const SECRETS: Recogniser[] = [
  {
    kind: "private_key",
    place: { cue: "PRIVATE KEY", reach: 32_768 },
    // To the closing line, whatever quotes or indents the key. A key that was cut short ends with its last long word.
    shape: new RegExp(
      String.raw`-{1,5} ?BEGIN ${KEY_LABEL} ?-{1,5}(?=[^]{0,300}?[A-Za-z\d+/]{12})` +
        String.raw`(?:(?:(?!BEGIN [A-Z\d ]{0,30}KEY)[^]){1,30000}?END ${KEY_LABEL} ?-{0,5}` +
        String.raw`|(?:[^]{0,200}?[A-Za-z\d+/]{12}[A-Za-z\d+/=]*)(?:[^]{1,60}?[A-Za-z\d+/]{20}[A-Za-z\d+/=]*){0,500})`,
      "g",
    ),
  },
  {
    kind: "private_key",
    place: { cue: "Private-Lines", reach: 16_384 },
    shape: /Private-Lines: \d{1,3}\s[A-Za-z\d+/=\s]{20,16000}/g,
  },
  token("private_key", /AGE-SECRET-KEY-1[A-Z\d]{58}/),
  token("aws_key", /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Za-z\d])/),
  {
    kind: "aws_key",
    place: "long word",
    shape: /(?<![A-Za-z\d+/])[A-Za-z\d+/]{40}(?![A-Za-z\d+/=])/g,
    confirm: (candidate, { mentions }) =>
      /[a-z]/.test(candidate) &&
      /[A-Z]/.test(candidate) &&
      mentions(/secret[ _-]?(?:access[ _-]?)?key|aws[ _-]?secret|AKIA[A-Z\d]{16}/i),
  },
  token("google_key", /AIza[\w-]{35,}/, /GOCSPX-[\w-]{20,}/),
  token("google_token", /ya29\.[\w.-]{15,}[\w-]/, /1\/\/0[\w-]{30,}/),
  token("github_token", /gh[pousr]_[A-Za-z\d]{30,}/, /github_pat_\w{40,}/),
  token("slack_token", /(?:xox[abeoprs]|xapp)-\d[A-Za-z\d-]{14,}/, /hooks\.slack\.com\/[a-z]{8,9}\/T[A-Za-z\d/]{20,}/),
  token("stripe_key", /[rs]k_(?:live|test)_[A-Za-z\d]{16,}/, /whsec_[A-Za-z\d+/]{24,}={0,2}/),
  token("jwt", /(?<![\w-]{2}[_-])eyJ[\w-]{8,4000}\.(?:eyJ[\w-]{4,}|[\w-]{0,700}\.[\w-]{8,})(?:\.[\w-]+){0,3}/),
  token(
    "api_token",
    /sk-(?:ant|proj|svcacct|admin|or)-[\w-]{30,}|sk-[A-Za-z\d]{32,}/, // Anthropic, OpenAI and their like
    /gl(?:pat|dt|rt|ptt)-[\w-]{20,}(?:\.[\w-]+){0,2}/, // GitLab
    /npm_[A-Za-z\d]{36,}|pypi-AgE[\w-]{50,}|dckr_pat_[\w-]{27,}|hf_[A-Za-z\d]{34,}/, // registries
    /SG\.[\w-]{20,24}\.[\w-]{39,}|xkeysib-[\w-]{64,}|[a-f\d]{32}-us\d{1,2}\b/, // SendGrid, Brevo, Mailchimp
    /SK[a-f\d]{32}\b/, // Twilio
    /shp(?:at|ca|pa|ss)_[A-Za-z\d]{32,}|sq0(?:atp|csp)-[\w-]{22,}/, // Shopify, Square
    /do[opr]_v1_[a-f\d]{64}|dapi[a-f\d]{32}|hv[bsr]\.[\w-]{24,}/, // DigitalOcean, Databricks, Vault
    /[\w~.-]{3}\dQ~[\w~.-]{31,34}/, // Microsoft Entra
    /ATATT3[\w=-]{100,}|lin_api_[A-Za-z\d]{32,}|ntn_[A-Za-z\d]{40,}|figd_[\w-]{40,}/, // Atlassian, Linear, Notion, Figma
    /ops_eyJ[\w+/=-]{100,}|dp\.(?:pt|st|sa)\.[\w.-]{40,}|tskey-[a-z]{3,8}-[\w-]{20,}/, // 1Password, Doppler, Tailscale
    /glsa_\w{41}|glc_[A-Za-z\d+/=]{32,}|sntry[su]_[\w+/=]{60,}|PMAK-[a-f\d-]{59}/, // Grafana, Sentry, Postman
    /gsk_[A-Za-z\d]{48,}|xai-[A-Za-z\d]{60,}|pat-(?:na|eu)\d-[a-f\d-]{36}/, // Groq, xAI, HubSpot
  ),
  {
    kind: "password",
    place: { cue: "://", reach: 600 },
    shape:
      /:\/\/[^\s:/?#"<>]{0,128}:(?!\d{1,5}[/?#,])(?<value>[^\s"<>@]{1,256}(?:@[^\s"<>@,;|]{0,64}){0,3})(?=@[\w[%])/dg,
    confirm: isPassword,
  },
  {
    kind: "password",
    place: { cue: "=", reach: 300 },
    shape:
      /(?:password|pwd|accountkey|accesskey) ?= ?(?<value>'[^'\n]{1,256}'|"[^"\n;,]{1,256}"|\{[^}\n]{1,256}\}(?=;)|[^\s;"'][^\s;"]{0,255})/dgi,
    // Without the other parts of a connection string, this is a line of code or of a manual.
    confirm: (candidate, { before, after }) =>
      isPassword(candidate.replace(/^["'{](.*)["'}]$/, "$1")) && (PART_BEFORE.test(before) || PART_AFTER.test(after)),
  },
];
